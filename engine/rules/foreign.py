"""Recognises the families of other programs, which neither Golly nor LifeViewer runs, so as to refuse them by name."""

import re

_LIST = r"[0-9a-z-]*?"  # of counts, perhaps with letters
_RANGE = r"r[0-9]+,"
_SPELLINGS = {
    "BSFKL": rf"b[0-9]*[/_]?s[0-9]*[/_]?f[0-9]*[/_]?k[0-9]*[/_]?l[0-9]*[hv]?|{_RANGE}.*,f[0-9,-]*,k[0-9,-]*,l.*",
    "Regenerating Generations": r"(r[0-9]+,)?g[0-9]+[/,]l[0-9]+[/,].*[/,]rb.*",
    "Extended Generations": (
        rf"{_LIST}[/_]{_LIST}[/_][dg]?[0-9]+(-[0-9]+)+[hv]?|b[0-9]*s[0-9]*[dg][0-9]+(-[0-9]+)+[hv]?"
        rf"|{_RANGE}.*,g[0-9]+(-[0-9]+)*(,n.*)?"
    ),
    "Deficient": rf"(?=[bs0-9/]){_LIST}[/_]{_LIST}[/_]d[01]?[hv]?|b[0-9][0-9a-r-]*s[0-9a-z-]*d[01]?|{_RANGE}d[01],.*",
    "Integer": rf"{_RANGE}i[0-9]+,.*",
    "Cyclic": r"r[0-9]+/t[0-9]+/c[0-9]+/n[mn](/gh)?",
    "range-2 isotropic": r"[^/]*/.*[/n](fc|fe|k|c2|c3|v2)",
    "naive": r".*[/,]nq[a-z]+",
    "wide Wolfram": rf"{_RANGE}[ck][0-9]+,[tw][0-9]+",
    "three-dimensional": r"3d[0-9,.]*/[0-9,.]*[fcehv]?",
}
_LONGEST = 300


def foreign_family(text: str) -> str | None:
    """Returns the name of the family that a rule string, which we cannot read, seems to be of."""
    name = "".join(text.partition(":")[0].split()).lower()[:_LONGEST]
    return next((family for family, spelling in _SPELLINGS.items() if re.fullmatch(spelling, name)), None)

"""Lists the formats by name and by suffix."""

import os
from pathlib import Path
from typing import NamedTuple

from engine.errors import PatternError

GZIP_SUFFIX = ".gz"


class Format(NamedTuple):
    name: str
    title: str
    suffixes: tuple[str, ...] = ()
    """Those that choose it when saving. A format that is only read has none."""


RLE = Format("rle", "RLE", (".rle",))
MACROCELL = Format("macrocell", "macrocell", (".mc",))
PLAINTEXT = Format("plaintext", "plaintext", (".cells",))
LIFE_106 = Format("life106", "Life 1.06", (".lif", ".life"))
LIFE_105 = Format("life105", "Life 1.05")
MCELL = Format("mcell", "MCell")
APGCODE = Format("apgcode", "apgcode")
SOUP_LINK = Format("soup", "Catagolue soup")
SHIP_RECORD = Format("ship", "ship record")
DBLIFE = Format("dblife", "dblife")
PICTURE = Format("picture", "picture")

WRITABLE_FORMATS = (RLE, MACROCELL, PLAINTEXT, LIFE_106)


def find_format(path: str | os.PathLike[str]) -> Format | None:
    name = Path(path).name.lower().removesuffix(GZIP_SUFFIX)
    return next((candidate for candidate in WRITABLE_FORMATS if name.endswith(candidate.suffixes)), None)


def format_for(path: str | os.PathLike[str]) -> Format:
    """Returns the format that saving under this name means."""
    if found := find_format(path):
        return found
    suffixes = ", ".join(candidate.suffixes[0] for candidate in WRITABLE_FORMATS)
    raise PatternError(
        f"the name {Path(path).name!r} does not say which format to write: "
        f"end it with one of {suffixes}, and add {GZIP_SUFFIX} to compress it"
    )

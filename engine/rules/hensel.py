"""Hensel's letters, which name the arrangements of a number of neighbours up to rotation and reflection."""

from functools import cache

from engine.rules.neighbourhood import CLOCKWISE, Neighbourhood, entries_with_count

# One example of each arrangement. Neighbours are numbered clockwise from north.
_EXAMPLES = {
    1: "c1 e0",
    2: "a01 c13 e02 i04 k03 n15",
    3: "a012 c135 e024 i017 j016 k025 n013 q015 r014 y035",
    4: "a0123 c1357 e0246 i0134 j0146 k0136 n0137 q0125 r0124 t0147 w0156 y0135 z0145",
}
LETTERS = "aceijknqrtwyz"


@cache
def arrangements(count: int) -> dict[str, int]:
    """The table entries of each letter that may follow `count`, in alphabetical order."""
    found = {}
    for example in _EXAMPLES.get(min(count, 8 - count), "").split():
        places = {int(digit) for digit in example[1:]}
        if count > 4:
            places = set(range(8)) - places
        images = {
            sum(CLOCKWISE[(mirror * place + turn) % 8] for place in places)
            for mirror in (1, -1)
            for turn in range(0, 8, 2)
        }
        found[example[0]] = sum(1 << index for index in images)
    return found


def spell(entries: int, neighbourhood: Neighbourhood) -> str:
    """The canonical list of counts and letters for a set of births or survivals."""
    return "".join(_spell_count(entries, neighbourhood, count) for count in range(neighbourhood.size + 1))


def _spell_count(entries: int, neighbourhood: Neighbourhood, count: int) -> str:
    every = entries_with_count(neighbourhood, count)
    if not entries & every:
        return ""
    if entries & every == every:
        return str(count)
    present = "".join(letter for letter, group in arrangements(count).items() if entries & group)
    absent = "-" + "".join(letter for letter in arrangements(count) if letter not in present)
    return f"{count}{absent if len(absent) < len(present) else present}"

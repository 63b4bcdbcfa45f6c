"""Holds Hensel's letters and their hexagonal kin, which name arrangements of neighbours up to symmetry."""

from functools import cache

from engine.rules.neighbourhood import CENTRE, CLOCKWISE, TABLE_SIZE, Neighbourhood, entries_with_count

# One example of each arrangement. Neighbours are numbered clockwise from north.
_EXAMPLES = {
    Neighbourhood.MOORE: {
        1: "c1 e0",
        2: "a01 c13 e02 i04 k03 n15",
        3: "a012 c135 e024 i017 j016 k025 n013 q015 r014 y035",
        4: "a0123 c1357 e0246 i0134 j0146 k0136 n0137 q0125 r0124 t0147 w0156 y0135 z0145",
    },
    Neighbourhood.HEXAGONAL: {2: "m02 o01 p03", 3: "m013 o012 p024"},  # meta, ortho and para, as on a benzene ring
    Neighbourhood.VON_NEUMANN: {},
    Neighbourhood.TRIPOD: {},
}
LETTERS = "aceijkmnopqrtwyz"


@cache
def arrangements(count: int, neighbourhood: Neighbourhood) -> dict[str, int]:
    """Returns the table entries of each letter that may follow `count`, in alphabetical order."""
    ring, size = [bit for bit in CLOCKWISE if bit & neighbourhood.mask], neighbourhood.size
    smallest_turn = 2 if neighbourhood is Neighbourhood.MOORE else 1
    felt = neighbourhood.mask | CENTRE
    found = {}
    for example in _EXAMPLES[neighbourhood].get(min(count, size - count), "").split():
        places = {int(digit) for digit in example[1:]}
        if 2 * count > size:
            places = set(range(size)) - places
        images = {
            sum(ring[(mirror * place + turn) % size] for place in places)
            for mirror in (1, -1)
            for turn in range(0, size, smallest_turn)
        }
        found[example[0]] = sum(1 << index for index in range(TABLE_SIZE) if (index & felt) in images)
    return found


def spell(entries: int, neighbourhood: Neighbourhood) -> str:
    """Returns the canonical list of counts and letters for a set of births or survivals."""
    return "".join(_spell_count(entries, neighbourhood, count) for count in range(neighbourhood.size + 1))


def _spell_count(entries: int, neighbourhood: Neighbourhood, count: int) -> str:
    every = entries_with_count(neighbourhood, count)
    if not entries & every:
        return ""
    if entries & every == every:
        return str(count)
    letters = arrangements(count, neighbourhood)
    present = "".join(letter for letter, group in letters.items() if entries & group)
    absent = "-" + "".join(letter for letter in letters if letter not in present)
    # In a tie, Golly lists the letters, and lifelib, which alone has the hexagonal ones, uses the minus sign.
    spellings = (absent, present) if neighbourhood is Neighbourhood.HEXAGONAL else (present, absent)
    return f"{count}{min(spellings, key=len)}"

"""How a soup is judged. The fast path and the careful one share these terms, so either gives the same verdict."""

from enum import StrEnum

LOOK = 120  # generations between two looks at a soup: a multiple of nearly every period that arises by itself
MOST_LOOKS = 500
MOST_CELLS = 20_000
SAMPLES = 10  # soups that are kept for each object


class CutOff(StrEnum):
    """Why a soup was given up. Its objects are not counted."""

    EXPLODES = "explodes"  # it had more than MOST_CELLS at a look
    GROWS = "grows"  # steadily as a gun does, or far and wide as a puffer or a replicator does
    UNSETTLED = "unsettled"  # it was still active at the last look

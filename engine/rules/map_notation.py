"""Reads and spells MAP rules, which give every entry of a table in base64."""

import base64

from engine.rules.neighbourhood import CENTRE, NE, NW, SE, SW, TABLE_SIZE, E, N, Neighbourhood, S, W

NEIGHBOURHOOD_BY_LENGTH = {86: Neighbourhood.MOORE, 22: Neighbourhood.HEXAGONAL, 6: Neighbourhood.VON_NEUMANN}


def _cell_order(neighbourhood: Neighbourhood, two_state: bool) -> tuple[int, ...]:
    """Returns the cells that make up an entry's number, most significant first."""
    if neighbourhood is Neighbourhood.VON_NEUMANN:
        return N, W, CENTRE, E, S
    if neighbourhood is Neighbourhood.MOORE:
        return NW, N, NE, W, CENTRE, E, SW, S, SE
    # Golly's engines disagree here, and each published pattern follows the one that ran it.
    return (S, SE, W, CENTRE, E, NW, N) if two_state else (NW, N, W, CENTRE, E, S, SE)


def _bit_of(index: int, order: tuple[int, ...]) -> int:
    """Returns where a table index lies in the decoded data, counting from its least significant bit."""
    entry = sum(1 << place for place, cell in enumerate(reversed(order)) if index & cell)
    return (1 << len(order)) - 1 - entry


def decode(characters: str, two_state: bool) -> int:
    order = _cell_order(NEIGHBOURHOOD_BY_LENGTH[len(characters)], two_state)
    data = int.from_bytes(base64.b64decode(characters + "=="))
    return sum(1 << index for index in range(TABLE_SIZE) if data >> _bit_of(index, order) & 1)


def encode(table: int, neighbourhood: Neighbourhood, two_state: bool) -> str:
    order = _cell_order(neighbourhood, two_state)
    data = sum({1 << _bit_of(index, order) for index in range(TABLE_SIZE) if table >> index & 1})
    return base64.b64encode(data.to_bytes((1 << len(order)) // 8)).decode().rstrip("=")

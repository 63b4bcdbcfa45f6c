"""Gives the rules of MCell's games, as a rule string or else as a table that is written here."""

import base64
import hashlib
import itertools
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from engine.errors import PatternError, UnsupportedRuleError
from engine.rules import MAX_STATES

_MOORE = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")  # as a table lists them
_VON_NEUMANN = ("N", "E", "S", "W")
_READING_ORDER = ("NW", "N", "NE", "W", "ME", "E", "SW", "S", "SE")  # as a MAP string does
_WEIGHT_NAMES = {"NN": "N", "EE": "E", "SS": "S", "WW": "W"} | {name: name for name in ("NW", "NE", "SW", "SE", "ME")}
_COUNTS_IN_A_ROW = 10
_HISTORICAL_LIFE = "1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2"
_MARKS_IN_LIFE_HISTORY = {3: 5, 5: 3, 8: 4}  # of the longer tables that add marked cells to HistoricalLife

Lives = Callable[[frozenset[str]], bool]  # given which of the nine cells are alive, whether the centre will be
Row = Sequence[int | str]  # of a table: the centre, its neighbours and the new state. A name is any of a set of states.


class Game(NamedTuple):
    spelling: str
    rule_file: str | None = None
    renumbering: Mapping[int, int] = {}
    """This has the rule's state for each of the file's that differs."""


def game_of(family: str, rule: str) -> Game:
    """Returns the rule of a game. `rule` is the text of the #RULE lines."""
    if family.lower() in ("", "life", "generations", "larger than life"):
        return Game(rule or "Life")
    if family.lower() not in _GAMES:
        raise _unsupported(family, rule, "Glidery does not support that family of MCell's")
    table = rule.replace(" ", "").rstrip(",")
    if family.lower() == "rules table" and f"{table},".startswith(f"{_HISTORICAL_LIFE},"):
        return Game("LifeHistory", renumbering={} if table == _HISTORICAL_LIFE else _MARKS_IN_LIFE_HISTORY)
    notation, convert = _GAMES[family.lower()]
    if not (fields := re.fullmatch(notation, rule.replace(" ", ""), re.IGNORECASE)):
        raise PatternError(f"{rule[:80]!r} is not a rule of MCell's family {family}")
    return convert(*fields.groups())


def _unsupported(family: str, rule: str, reason: str) -> UnsupportedRuleError:
    name = f"{family[:40]} {rule[:80]}".strip()
    return UnsupportedRuleError(f"the rule {name!r} cannot be run: {reason}")


def _vote(totals: str) -> Game:
    """Returns the rule in which a cell lives when its block of nine, itself included, has one of the totals."""
    return Game(f"B{totals.replace('9', '')}/S{''.join(str(int(total) - 1) for total in totals.replace('0', ''))}")


def _weighted_life(text: str) -> Game:
    fields = [(name.upper(), int(number)) for name, number in re.findall(r"([A-Za-z]+)(-?[0-9]+)", text)]
    weights = {_WEIGHT_NAMES[name]: number for name, number in fields if name in _WEIGHT_NAMES}

    def lives(alive: frozenset[str]) -> bool:
        return ("RS" if "ME" in alive else "RB", sum(weights.get(cell, 0) for cell in alive)) in fields

    return _with_decay(lives, dict(fields).get("HI", 0))


def _general_binary(states: str, shape: str, survival: str, birth: str) -> Game:
    """Returns the rule whose lists have an a or a b for each arrangement of neighbours. North is the lowest bit."""
    neighbours = _MOORE if shape.upper() == "M" else _VON_NEUMANN

    def expanded(runs: str) -> str:
        return "".join(letter * int(count or 1) for count, letter in re.findall("([0-9]*)([ab])", runs.lower()))

    survives, is_born = expanded(survival), expanded(birth)

    def lives(alive: frozenset[str]) -> bool:
        arrangement = sum(1 << bit for bit, cell in enumerate(neighbours) if cell in alive)
        return (survives if "ME" in alive else is_born).startswith("b", arrangement)

    return _with_decay(lives, int(states))


def _with_decay(lives: Lives, states: int) -> Game:
    """Returns the rule for `lives`. Beyond two states, a cell that does not survive fades as in Generations."""
    if states <= 2 and not lives(frozenset()):
        blocks = (frozenset(itertools.compress(_READING_ORDER, bits)) for bits in itertools.product((0, 1), repeat=9))
        outcomes = int("".join(str(int(lives(block))) for block in blocks), 2)
        return Game("MAP" + base64.b64encode(outcomes.to_bytes(64)).decode())
    states = _checked(max(2, states))
    rows: list[Row] = [
        (centre, *(1 if bit else "quiet" for bit in bits), 1)
        for centre, *bits in itertools.product((0, 1), repeat=9)
        if lives(frozenset(itertools.compress(("ME", *_MOORE), (centre, *bits))))
    ]
    rows += [(state, *["any"] * len(_MOORE), (state + 1) % states) for state in range(1, states)]
    return _table(states, _MOORE, "none", rows, quiet=[0, *range(2, states)])


def _neumann_binary(states: str, outcomes: str) -> Game:
    """Returns the rule that has a digit for each state of the centre, N, E, S and W. The last changes fastest."""
    blocks = itertools.product(range(int(states)), repeat=5)
    rows = [(*block, int(outcome)) for block, outcome in zip(blocks, outcomes + "0" * 1024, strict=False)]
    return _table(int(states), _VON_NEUMANN, "none", rows)


def _rules_table(shape: str, counts_centre: str, odd_states_fire: str, outcomes: str) -> Game:
    """Returns the rule in which each state has ten outcomes, for 0 to 9 firing cells. Final zeros may be left out."""
    table = [int(outcome) for outcome in outcomes.strip(",").split(",")]
    states = _checked(max(2, max(table) + 1, -(-len(table) // _COUNTS_IN_A_ROW)))
    table += [0] * (states * _COUNTS_IN_A_ROW - len(table))
    neighbours = _MOORE if shape == "1" else _VON_NEUMANN
    firing = range(1, states if odd_states_fire == "1" else 2, 2)

    def row(state: int, count: int) -> Row:
        total = count + (counts_centre == "1" and state in firing)
        around = ["firing"] * count + ["quiet"] * (len(neighbours) - count)
        return state, *around, table[state * _COUNTS_IN_A_ROW + total]

    rows = [row(state, count) for state in range(states) for count in range(len(neighbours) + 1)]
    return _table(states, neighbours, "permute", rows, firing=firing, quiet=sorted(set(range(states)) - set(firing)))


def _cyclic(reach: str, threshold: str, colours: str, shape: str, greenberg_hastings: str | None) -> Game:
    """Returns the rule in which a cell takes the next colour if enough neighbours have it. Under GH, only 0 waits."""
    r, needed, states, is_moore = int(reach), int(threshold), _checked(int(colours)), shape.upper() == "M"
    if greenberg_hastings:
        most = 4 * r * (r + 1) if is_moore else 2 * r * (r + 1)
        return Game(f"R{r},C{states},S,B{needed}-{most},N{shape.upper()}")
    if r != 1:
        raise _unsupported("Cyclic CA", f"R{r}/T{needed}/C{states}", "Glidery runs that family only at range 1")
    neighbours = _MOORE if is_moore else _VON_NEUMANN
    others = ["any"] * (len(neighbours) - needed)
    rows: list[Row] = [
        (state, *[(state + 1) % states] * needed, *others, (state + 1) % states) for state in range(states)
    ]
    return _table(states, neighbours, "permute", rows if needed <= len(neighbours) else [])


def _checked(states: int) -> int:
    if not 2 <= states <= MAX_STATES:
        raise PatternError(f"a rule has 2 to {MAX_STATES} states, not {states}")
    return states


def _table(states: int, neighbours: Sequence[str], symmetries: str, rows: Iterable[Row], **sets: Iterable[int]) -> Game:
    """Writes a rule table. A variable that is used twice in a row is bound, so each place has its own copy of a set."""
    lines = [
        f"n_states:{states}",
        f"neighborhood:{'Moore' if neighbours == _MOORE else 'vonNeumann'}",
        f"symmetries:{symmetries}",
    ]
    for name, members in {"any": range(states), **sets}.items():
        lines += (f"var {name}{place}={{{','.join(map(str, members))}}}" for place in range(1, len(neighbours) + 1))
    for row in rows:
        lines.append(",".join(f"{entry}{place if isinstance(entry, str) else ''}" for place, entry in enumerate(row)))
    table = "\n".join(lines)
    name = f"MCell_{hashlib.sha256(table.encode()).hexdigest()[:8]}"
    return Game(name, f"@RULE {name}\n@TABLE\n{table}\n")


_RUNS = "((?:[0-9]{0,3}[ab]){0,256})"
_GAMES: dict[str, tuple[str, Callable[..., Game]]] = {
    "vote for life": ("([0-9]*)", _vote),
    "weighted life": ("((?:[A-Z]{2}-?[0-9]{1,6},?){1,1000})", _weighted_life),
    "general binary": (f"C([0-9]{{1,3}}),N([MN]),S{_RUNS},B{_RUNS}", _general_binary),
    "neumann binary": ("([234])([0-3]+)", _neumann_binary),
    "rules table": ("([12]),([01]),([01])((?:,[0-9]{1,3})+),?", _rules_table),
    "cyclic ca": ("R([0-9]{1,3})/T([0-9]{1,6})/C([0-9]{1,3})/N([MN])(/GH)?", _cyclic),
}

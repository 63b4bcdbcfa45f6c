"""Reads the spellings of Larger than Life and HROT. docs/larger-than-life.md lists them."""

import re
from dataclasses import replace
from typing import NamedTuple

from engine.errors import UnsupportedRuleError
from engine.rules.larger.shapes import CUSTOM, GAUSSIAN, LETTERS, MOORE, TRIANGULAR, WEIGHTED, Shape
from engine.rules.larger.transition import Larger, Runs, merged
from engine.rules.rule import Rule
from engine.rules.scanner import DIGITS, RuleSyntaxError, Scanner
from engine.rules.topology import MAX_SIDE, Grid, Topology
from engine.rules.transition import MAX_STATES

MAX_LENGTH = 1999
MAX_RANGE = 500
_MAX_RANGE_BY_LETTER = {TRIANGULAR: 250, GAUSSIAN: 50}
_HEX_DIGITS = DIGITS + "abcdef"

_FIELDS = re.compile(r"r[0-9]+,", re.IGNORECASE)
_FIVE_NUMBERS = re.compile(r"[0-9]+(,[0-9]+){4}")
_CATAGOLUE = re.compile(r"(g[0-9]+)?r[0-9]+b([0-9]+t[0-9]|[0-9a-f]+s[0-9a-f]+z?(:|$))", re.IGNORECASE)


class _Run(NamedTuple):
    """Holds some counts as they were written. `at` is an index for errors."""

    first: int
    last: int
    at: int


def is_larger(text: str) -> bool:
    """Returns whether it starts like one of these rules. It may yet be malformed."""
    characters = "".join(text.split())
    return any(form.match(characters) for form in (_FIELDS, _FIVE_NUMBERS, _CATAGOLUE))


def parse_larger(text: str) -> Rule:
    """Takes the grid too. Raises RuleSyntaxError, or UnsupportedRuleError for B0 with more than two states."""
    if len(text) > MAX_LENGTH:
        raise RuleSyntaxError(f"a rule has at most {MAX_LENGTH} characters", text[:40] + "...", 40)
    scanner = Scanner(text)
    if _FIELDS.match(scanner.characters):
        transition = _read_fields(scanner)
    elif scanner.sees(DIGITS):
        transition = _read_five_numbers(scanner)
    else:
        transition = _read_catagolue(scanner)
    topology = _read_grid(scanner, least_side=2 * transition.shape.half_width)
    scanner.expect_end()
    if transition.states > 2 and transition.background(1):
        raise UnsupportedRuleError(f"the rule {text.strip()!r} cannot be run: with B0 it can have only two states")
    return Rule(transition, topology)


# ---- The notations


def _read_fields(scanner: Scanner) -> Larger:
    """Reads R5,C0,M1,S34..58,B34..45,NM or R5,C0,S33-57,B34-45."""
    _expect(scanner, "R")
    range_ = _read_range(scanner)
    _expect(scanner, ",C")
    states = _read_states(scanner)
    counts_middle = None
    if _skip(scanner, ",M"):
        counts_middle = bool(_read_number(scanner, "M", 0, 1))
        _expect(scanner, ",S")
        survivals = [_read_limits(scanner, "..")]
        _expect(scanner, ",B")
        births = [_read_limits(scanner, "..")]
        _expect(scanner, ",N")
        shape = _read_shape(scanner, range_)
    else:
        _expect(scanner, ",S")
        survivals = _read_list(scanner)
        _expect(scanner, ",B")
        births = _read_list(scanner)
        shape = _read_shape(scanner, range_) if _skip(scanner, ",N") else Shape(MOORE, range_)
    has_state_weights = shape.letter == WEIGHTED and _skip(scanner, ",")
    state_weights = _read_state_weights(scanner, states) if has_state_weights else ()
    if has_state_weights and not shape.suffix:  # Glidery once wrote the lattice's letter before them
        shape = replace(shape, suffix=scanner.take("hl").upper())
    return _checked(scanner, shape, births, survivals, states, counts_middle, state_weights)


def _read_five_numbers(scanner: Scanner) -> Larger:
    """Reads 5,34,45,34,58."""
    shape = Shape(MOORE, _read_range(scanner))
    _expect(scanner, ",")
    births = _read_limits(scanner, ",")
    _expect(scanner, ",")
    return _checked(scanner, shape, [births], [_read_limits(scanner, ",")], states=2, counts_middle=True)


def _read_catagolue(scanner: Scanner) -> Larger:
    """Reads r5b34t45s34t58 or r2b000014s00002cz, after g3 if there are three states."""
    states = _read_states(scanner) if _skip(scanner, "g") else 2
    _expect(scanner, "r")
    shape = Shape(MOORE, _read_range(scanner))
    _expect(scanner, "b")
    if re.match("[0-9]+t", scanner.rest, re.IGNORECASE):
        limits = _read_limits(scanner, "t")
        _expect(scanner, "s")
        return _checked(scanner, shape, [limits], [_read_limits(scanner, "t")], states, counts_middle=True)
    births = _read_bits(scanner, shape.range)
    _expect(scanner, "s")
    survivals = _read_bits(scanner, shape.range)
    if _skip(scanner, "z"):
        survivals.append(_Run(0, 0, scanner.index))
    return _checked(scanner, shape, births, survivals, states, counts_middle=None)


def _checked(
    scanner: Scanner,
    shape: Shape,
    births: list[_Run],
    survivals: list[_Run],
    states: int,
    counts_middle: bool | None,
    state_weights: tuple[int, ...] = (),
) -> Larger:
    greatest = shape.positive_weight * max(state_weights, default=1) + bool(counts_middle)
    for run in (*survivals, *births):
        if run.last > greatest:
            raise scanner.error(f"no count can be over {greatest} in this neighbourhood", run.at)
    if counts_middle and survivals[0].first == 0:
        raise scanner.error("a live cell counts itself here, so survival starts at 1 or more", survivals[0].at)
    return Larger(shape, _runs(births), _runs(survivals), states, counts_middle, state_weights)


def _runs(written: list[_Run]) -> Runs:
    return merged((run.first, run.last) for run in written)


# ---- Their parts


def _read_range(scanner: Scanner) -> int:
    return _read_number(scanner, "the range", 1, MAX_RANGE)


def _read_states(scanner: Scanner) -> int:
    return max(2, _read_number(scanner, "the number of states", 0, MAX_STATES))


def _read_limits(scanner: Scanner, separator: str, may_be_single: bool = False) -> _Run:
    start = scanner.index
    first = last = scanner.number("a count")
    if not may_be_single or scanner.sees(separator):
        _expect(scanner, separator)
        last = scanner.number("a count")
    if last < first:
        raise scanner.error(f"the lower limit comes first: {last}{separator}{first}", start)
    return _Run(first, last, start)


def _read_list(scanner: Scanner) -> list[_Run]:
    runs = []
    while scanner.sees(DIGITS):
        runs.append(_read_limits(scanner, "-", may_be_single=True))
        if re.match(",[0-9]", scanner.rest):
            _expect(scanner, ",")
    return runs


def _read_bits(scanner: Scanner, range_: int) -> list[_Run]:
    """Reads a hexadecimal number whose lowest bit stands for a count of 1."""
    start = scanner.index
    bits = int(_read_hex(scanner, [range_ * (range_ + 1)], f"at range {range_}, a set of counts"), 16)
    return [_Run(bit + 1, bit + 1, start) for bit in range(bits.bit_length()) if (bits >> bit) & 1]


def _read_shape(scanner: Scanner, range_: int) -> Shape:
    letter = scanner.take("".join(LETTERS).lower()).upper()
    if not letter:
        raise scanner.error(f"N is followed by a neighbourhood, one of {' '.join(LETTERS)}")
    if range_ > (most := _MAX_RANGE_BY_LETTER.get(letter, MAX_RANGE)):
        raise scanner.error(f"with N{letter}, the range is at most {most}", 1)
    if letter not in (CUSTOM, WEIGHTED):
        return Shape(letter, range_)
    places = (2 * range_ + 1) ** 2
    lengths = [(places - 1) // 4] if letter == CUSTOM else [places, 2 * places]
    digits = _read_hex(scanner, lengths, f"at range {range_}, N{letter}")
    return Shape(letter, range_, digits, suffix=scanner.take("hl").upper())


def _read_state_weights(scanner: Scanner, states: int) -> tuple[int, ...]:
    return tuple(int(digit, 16) for digit in _read_hex(scanner, [states], "the list of the states' weights"))


def _read_grid(scanner: Scanner, least_side: int) -> Topology:
    if not _skip(scanner, ":") or not scanner.rest:
        return Topology()
    letter = scanner.take("pt")
    if not letter:
        raise scanner.error("a Larger than Life rule's grid is P (plane) or T (torus)")
    if not scanner.rest:
        return Topology()
    width = _read_number(scanner, "the grid's width", 0, MAX_SIDE)
    height = _read_number(scanner, "the grid's height", 0, MAX_SIDE) if _skip(scanner, ",") else width
    return Topology(Grid(letter.upper()), max(width, least_side), max(height, least_side))


# ---- Characters


def _skip(scanner: Scanner, expected: str) -> bool:
    """Consumes it if it comes next, in either case."""
    following = scanner.rest[: len(expected)]
    is_next = following.isascii() and following.lower() == expected.lower()
    scanner.index += len(expected) if is_next else 0
    return is_next


def _expect(scanner: Scanner, expected: str) -> None:
    if not _skip(scanner, expected):
        raise scanner.error(f"{expected!r} should come next")


def _read_number(scanner: Scanner, what: str, least: int, most: int) -> int:
    start = scanner.index
    number = scanner.number(what)
    if not least <= number <= most:
        raise scanner.error(f"{what} must be from {least} to {most:,}", start)
    return number


def _read_hex(scanner: Scanner, lengths: list[int], what: str) -> str:
    start = scanner.index
    digits = "".join(iter(lambda: scanner.take(_HEX_DIGITS), ""))
    if len(digits) not in lengths:
        allowed = " or ".join(f"{length:,}" for length in lengths)
        raise scanner.error(f"{what} takes {allowed} hexadecimal digits, not {len(digits):,}", start)
    return digits.upper()

"""Finds the library's name for an object, in any phase and orientation. All of the library is in Conway's Life."""

from dataclasses import replace
from functools import cache

from engine.formats import read_text
from engine.library.catalogue import Entry, built_in
from engine.objects import apgcode
from engine.objects.cells import MAX_SPAN, Cells
from engine.objects.growth import Growth, find_early_growth
from engine.objects.identity import Identity
from engine.objects.orbit import Orbit
from engine.objects.sparse_rule import SparseRule, sparse_rule_of
from engine.rules import LIFE, Rule
from engine.symmetry import SQUARE_SYMMETRIES
from engine.system.interrupt import Interrupt
from engine.system.work import Resources, Work

MOST_NAMED_CELLS = 50_000  # of a gun or a puffer, with what it has made
WIDEST_ENTRY = 256  # no pattern of the library is wider
_SMALL_WORK = Work(Interrupt(), Resources(memory=16 << 20, threads=1))  # to read one of them


def describe_orbit(orbit: Orbit) -> Identity:
    transition = orbit.sparse.rule.transition
    is_catalogued = transition.fades or (transition.two_state_base is not None and orbit.start.states.max() == 1)
    code = orbit.code if is_catalogued and orbit.code.startswith("x") else None
    entry = built_in().with_apgcode(code) if code and is_life(orbit.sparse.rule) else None
    name = entry.name if entry else None
    return Identity(orbit.kind, orbit.seen_period, orbit.displacement, code, name, orbit.heat, growth=0)


def name_of_shape(sparse: SparseRule, cells: Cells) -> str | None:
    """Returns the name of a pattern that does not repeat, such as the R-pentomino, which has it only as it stands."""
    entries = [entry for entry in built_in().entries if entry.population == len(cells) and not entry.apgcode]
    if not entries or not is_life(sparse.rule) or cells.states.max() > 1 or max(cells.bounds[2:]) > WIDEST_ENTRY:
        return None
    spelling = _spelling(cells)
    return next((entry.name for entry in entries if _spelling(_cells_of(entry)) == spelling), None)


def name_of_growth(growth: Growth, work: Work) -> str | None:
    """Returns the name of the gun or puffer with the very same engine, whatever it has made so far."""
    pattern, (x, y, width, height) = growth.state.pattern, growth.state.pattern.extent
    if not is_life(growth.state.rule) or pattern.population > MOST_NAMED_CELLS or max(width, height) > MAX_SPAN:
        return None
    growth = replace(growth, state=replace(growth.state, pattern=pattern.translated(-x, -y)))
    alike = (entry for entry in built_in().entries if (entry.kind, entry.period) == (growth.kind, growth.firing_period))
    return next((entry.name for entry in alike if _has_engine_of(entry, growth, work)), None)


def _has_engine_of(entry: Entry, growth: Growth, work: Work) -> bool:
    known = find_early_growth(sparse_rule_of(LIFE), _cells_of(entry), 0, work)
    if known is None:
        return False
    engine, start = known.engine_at(0, work), growth.state
    turned = [engine.transformed(symmetry) for symmetry in SQUARE_SYMMETRIES]
    phases = sparse_rule_of(start.rule).run(growth.cells, start.generation, growth.period, work)
    for generation, cells in enumerate(phases, start.generation + 1):
        if any(True for wanted in turned for _ in cells.offsets_of(wanted)):
            return len(growth.engine_at(generation, work)) == len(engine)
    return False


def is_life(rule: Rule) -> bool:
    base = rule.transition.two_state_base
    return base is not None and base.acts_as(LIFE.transition)


def _spelling(cells: Cells) -> str:
    return apgcode.canonical([cells], LIFE.transition)


@cache
def _cells_of(entry: Entry) -> Cells:
    return Cells.from_pattern(read_text(entry.text, _SMALL_WORK).state.pattern)

"""Holds what the finders are asked and what they reply, as plain values. Importing it loads no compiled code."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum, auto

from engine.errors import Message, PatternError, UnsupportedRuleError
from engine.geometry import Rect
from engine.pattern import Pattern
from engine.rules import Rule
from engine.state import State
from engine.symmetry import Symmetry

MOST_CELLS = 250_000  # in all the generations of a problem together
MOST_GENERATIONS = 1000

FLIP_X, FLIP_Y, _HALF_TURN = (-1, 0, 0, 1), (1, 0, 0, -1), (-1, 0, 0, -1)
# For each name, the moves other than the identity that leave an answer as it is.
SYMMETRIES: dict[str | None, tuple[Symmetry, ...]] = {
    None: (),
    "x": (FLIP_X,),
    "y": (FLIP_Y,),
    "xy": (FLIP_X, FLIP_Y, _HALF_TURN),
    "diagonal": ((0, 1, 1, 0),),
    "half turn": (_HALF_TURN,),
    "quarter turn": ((0, -1, 1, 0), _HALF_TURN, (0, 1, -1, 0)),
}


@dataclass(frozen=True)
class Problem:
    """Holds what all problems have. In each Pattern, a cell of any state counts: see `live_cells`.

    The answer lies in `area`. Cells of `on` must be alive, those of `off` must be dead, and the others are free.
    `generation` is when that is so. `unlike` has earlier answers, which the next must differ from.
    """

    rule: Rule
    area: Rect
    on: Pattern = field(default_factory=Pattern.empty)
    off: Pattern | None = None
    generation: int = 0
    least: bool = False
    unlike: tuple[Pattern, ...] = ()


@dataclass(frozen=True)
class PeriodicProblem(Problem):
    """Asks for cells that are not empty, have exactly this period, and stay in the area in every phase.

    An answer is no shifted copy of a phase of one in `unlike`, nor a turned one unless some cells are known.
    `surroundings` has live cells outside the area, which must stay as they are beside the answer.
    A still life must also take part in the `reactions`. Each has the cells that differ from it, in one generation after
    another. A reaction is left out if it changes a cell of the area that is neither in `on` nor in `off`.
    """

    period: int = 1
    displacement: tuple[int, int] = (0, 0)
    symmetry: str | None = None
    surroundings: Pattern = field(default_factory=Pattern.empty)
    reactions: tuple[tuple[Pattern, ...], ...] = ()

    @property
    def kept_reactions(self) -> list[tuple[Pattern, ...]]:
        if (self.period, *self.displacement) != (1, 0, 0) or not self.reactions:
            return []
        known = self.on | self.off if self.off else self.on
        return [each for each in self.reactions if not Pattern.union(each).cropped(self.area) - known]


@dataclass(frozen=True)
class ParentProblem(Problem):
    """Asks for cells that become `on` after so many generations. If `off` is None, they become nothing else."""

    generations: int = 1

    @property
    def parent_generation(self) -> int:
        """Returns when the parent is. Before 0 it is 0 or 1, whichever takes the same steps."""
        earlier = self.generation - self.generations
        return max(earlier, earlier % self.rule.beat)


@dataclass(frozen=True)
class Painted:
    """Holds the cells that a user has painted as alive, as dead and as free. No cell is in two of them."""

    on: Pattern = field(default_factory=Pattern.empty)
    off: Pattern = field(default_factory=Pattern.empty)
    free: Pattern = field(default_factory=Pattern.empty)

    def over(self, on: Pattern, off: Pattern, area: Rect) -> tuple[Pattern, Pattern]:
        """Returns the cells of an area that must be alive and dead, given those that must be so unless painted."""
        painted = self.on | self.off | self.free
        return ((on - painted) | self.on).cropped(area), ((off - painted) | self.off).cropped(area)


class Verdict(Enum):
    FOUND = auto()  # an answer, though a smaller one may exist
    LEAST = auto()  # the last answer again, now that no smaller one can exist
    NONE_IN_AREA = auto()  # it is proved that the area has no answer, or no other
    GARDEN_OF_EDEN = auto()  # it is proved that the target has no parent of any size


@dataclass(frozen=True)
class Finding:
    """Holds a verdict, and its answer if it has one. The answer's cells are all in state 1."""

    verdict: Verdict
    answer: State | None = None


def live_cells(pattern: Pattern, rule: Rule) -> Pattern:
    """Returns the live cells in state 1, without the trails and marks of History and Super."""
    if rule.states == 2:
        return pattern
    return pattern.with_states([int(rule.transition.is_alive(state)) for state in range(rule.states)])


def rule_refusal(rule: Rule) -> str | None:
    """Says why these finders cannot work in a rule, if they cannot."""
    base = rule.transition.two_state_base
    if base is None:
        return Message("the finders need a rule of two states, or its History or Super")
    if base.reach > 1:
        return Message("the finders need a rule in which a cell feels only the eight around it")
    if not base.keeps_space_empty:
        return Message("the finders need a rule in which empty space stays empty")
    return None


def live_rule(rule: Rule) -> Rule:
    """Returns the two-state rule that the live cells follow, or refuses."""
    if refusal := rule_refusal(rule):
        raise UnsupportedRuleError(refusal)
    return Rule(rule.transition.two_state_base or rule.transition, rule.topology)


def check(problem: PeriodicProblem | ParentProblem) -> None:
    """Raises PatternError for a problem that is malformed or too large. It is quick enough for the GUI thread."""
    live_rule(problem.rule)
    if min(problem.area.width, problem.area.height) < 1:
        raise PatternError(Message("the area to search is empty"))
    steps = problem.period if isinstance(problem, PeriodicProblem) else problem.generations
    if not 1 <= steps <= MOST_GENERATIONS:
        raise PatternError(Message("the finders work over 1 to {most} generations", most=MOST_GENERATIONS))
    if isinstance(problem, PeriodicProblem):
        _check_periodic(problem)
    check_size(problem.area.grown(1 if isinstance(problem, PeriodicProblem) else steps), steps)


def check_size(box: Rect, generations: int) -> None:
    if box.width * box.height * generations > MOST_CELLS:
        template = Message(
            "the problem is too large: its area, with a border, times its generations is over {most} cells",
            most=f"{MOST_CELLS:,}",
        )
        raise PatternError(template)


def _check_periodic(problem: PeriodicProblem) -> None:
    area, grid = problem.area, problem.rule.topology
    if problem.symmetry not in SYMMETRIES:
        names = ", ".join(f'"{name}"' for name in SYMMETRIES if name)
        raise PatternError(
            Message("a symmetry is one of {names}, not {name}", names=names, name=repr(problem.symmetry))
        )
    if problem.symmetry == "quarter turn" and (area.width - area.height) % 2:
        raise PatternError(Message("a quarter turn needs an area whose sides are both odd or both even"))
    if problem.period % 2 and live_rule(problem.rule).transition.flashes:
        raise PatternError(Message("every period is even in a rule whose background flashes"))
    if any(problem.displacement):
        path = area.union(area.translated(*problem.displacement)).grown(1)
        if grid.clip(path) != path:
            raise PatternError(Message("a ship needs an area that is clear of the bounded grid's edges"))

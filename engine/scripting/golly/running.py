"""Holds the functions for time, rules and algorithms."""

from engine.formats.limits import MAX_BITS, too_large
from engine.pattern import Pattern
from engine.rules import Rule
from engine.rules.transition import MAX_STATES
from engine.scripting.golly.group import Group, number_in, spelt, visible
from engine.scripting.model.algorithms import ALGORITHMS, Algorithm, Stepping, algorithm_for
from engine.scripting.model.cell_lists import NO_CELLS
from engine.scripting.model.grid import FrozenCells
from engine.scripting.model.settings import CURSORS
from engine.scripting.model.view import View
from engine.scripting.model.workspace import LayerStack

LEAST_BASE, GREATEST_BASE = 2, 2 * 10**9
LEAST_EXPONENT = -4
LIFE_FILE = "Life"  # Golly has a rule file of this name, so it reads back as it was set


class RunningFunctions(Group):
    @visible
    def new(self, title: str) -> None:
        """Empties the layer. It keeps its rule, and its name if the title is ""."""
        space, sheet = self._space, self._space.sheet
        sheet.start_again(FrozenCells(NO_CELLS, space.grid.rule))
        sheet.stepping = Stepping.default(sheet.stepping.algorithm)
        sheet.selection, sheet.comments, sheet.path = None, (), ""
        space.layer.name = title or space.layer.name
        space.layer.look(View())
        space.settings.cursor = CURSORS[0]

    @visible
    def run(self, generations: int) -> None:
        """Runs so many generations."""
        self._space.run(generations)

    @visible
    def step(self) -> None:
        """Runs base^exponent generations."""
        _, base, exponent = self._space.sheet.stepping
        if exponent > MAX_BITS:
            raise RuntimeError(too_large("the step"))
        self._space.run(base ** max(exponent, 0))

    def getbase(self) -> int:
        """Returns the base of a step."""
        return self._space.sheet.stepping.base

    def setbase(self, base: int) -> None:
        """Sets the base of a step."""
        sheet = self._space.sheet
        sheet.stepping = sheet.stepping._replace(base=min(max(base, LEAST_BASE), GREATEST_BASE))

    def getstep(self) -> int:
        """Returns the exponent of a step."""
        return self._space.sheet.stepping.exponent

    def setstep(self, exponent: int) -> None:
        """Sets the exponent of a step."""
        sheet = self._space.sheet
        sheet.stepping = sheet.stepping._replace(exponent=max(exponent, LEAST_EXPONENT))

    def getgen(self, separator: str = "") -> str:
        """Returns the generation, as text."""
        return spelt(self._space.grid.generation, separator)

    @visible
    def setgen(self, text: str) -> None:
        """Renumbers the generation. With a leading + or -, it is relative."""
        sheet, grid = self._space.sheet, self._space.grid
        generation = max(0, number_in(text) + (grid.generation if text.startswith(("+", "-")) else 0))
        if generation != grid.generation:
            sheet.jump_to(FrozenCells(grid.snapshot().contents, grid.rule, generation))

    @visible
    def reset(self) -> None:
        """Goes back to the starting generation."""
        sheet, layer = self._space.sheet, self._space.layer
        if start := sheet.start:
            if start.snapshot.rule != sheet.grid.rule:
                sheet.rule_name, sheet.colours = None, {}
            sheet.restore(start.snapshot, sheet.past.reset())
            sheet.start, sheet.stepping, sheet.selection, layer.name = None, start.stepping, start.selection, start.name
            if self._space.settings.options["restoreview"]:
                layer.look(start.view)

    def getrule(self) -> str:
        """Returns the canonical rule string."""
        rule, name = self._space.grid.rule, self._space.sheet.rule_name
        return f"{name}{rule.topology}" if name else str(rule)

    @visible
    def setrule(self, text: str) -> None:
        """Changes the rule. States that it lacks become its highest."""
        space, sheet = self._space, self._space.sheet
        change_rule(space, space.parse_rule(text or "B3/S23"))
        sheet.rule_name = LIFE_FILE if text.partition(":")[0] == LIFE_FILE else None
        algorithm = algorithm_for(self.getrule(), sheet.stepping.algorithm)
        if algorithm != sheet.stepping.algorithm:
            sheet.stepping = Stepping.default(algorithm)

    def numstates(self) -> int:
        """Returns how many states the rule has."""
        return self._space.grid.states

    def getwidth(self) -> int:
        """Returns the width of a bounded grid, or 0."""
        return self._space.grid.rule.topology.width

    def getheight(self) -> int:
        """Returns the height of a bounded grid, or 0."""
        return self._space.grid.rule.topology.height

    def getgridtype(self) -> str:
        """Returns Square, Hexagonal, Triangular or von Neumann."""
        transition = self._space.grid.rule.transition
        if not transition.lattice.has_square_cells:
            return transition.lattice.name
        is_diamond = all(abs(dx) + abs(dy) <= transition.reach for dx, dy in transition.neighbours)
        return "von Neumann" if is_diamond and transition.neighbours else "Square"

    def numalgos(self) -> int:
        """Returns how many algorithms Golly has."""
        return len(ALGORITHMS)

    def getalgo(self, index: int | None = None) -> str:
        """Returns the name of an algorithm, by default the current one."""
        if index is None:
            return self._space.sheet.stepping.algorithm.name
        if not 0 <= index < len(ALGORITHMS):
            raise RuntimeError(f"there is no algorithm {index}")
        return ALGORITHMS[index].name

    @visible
    def setalgo(self, name: str) -> None:
        """Changes the algorithm, which imposes a rule of its own if it lacks the current one."""
        names = {algorithm.name: algorithm for algorithm in ALGORITHMS}
        names["RuleTable"] = names["RuleTree"] = ALGORITHMS[-1]  # as older scripts know it
        if name not in names:
            raise RuntimeError(f"there is no algorithm called {name!r}")
        change_algorithm(self._space, names[name])


def change_algorithm(workspace: LayerStack, algorithm: Algorithm) -> None:
    sheet = workspace.sheet
    if algorithm != sheet.stepping.algorithm:
        if algorithm_for(sheet.grid.rule, algorithm) != algorithm:
            change_rule(workspace, workspace.parse_rule(algorithm.own_rule))
        sheet.stepping, sheet.rule_name = Stepping.default(algorithm), None


def change_rule(workspace: LayerStack, rule: Rule) -> None:
    sheet, grid = workspace.sheet, workspace.grid
    if rule == grid.rule:
        return
    contents, box = grid.snapshot().contents, grid.bounds()
    if box and (rule.states < grid.states or rule.topology.clip(box) != box):
        contents = capped(rule.topology.cropped(grid.pattern()), rule)
    grid.restore(FrozenCells(contents, rule, grid.generation))
    sheet.selection = sheet.selection and rule.topology.clip(sheet.selection)
    sheet.colours = {}


def capped(pattern: Pattern, rule: Rule) -> Pattern:
    """Returns the pattern with each state that the rule lacks changed to its highest."""
    if pattern.max_state < rule.states:
        return pattern
    return pattern.with_states([min(state, rule.states - 1) for state in range(MAX_STATES)])

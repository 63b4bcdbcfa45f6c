"""Makes the Model of a still life, an oscillator or a ship."""

from collections.abc import Iterator

import numpy as np

from engine.finders.spacetime.frame import Frame, Integers
from engine.finders.spacetime.model import Builder, Model
from engine.finders.spacetime.problems import FLIP_X, FLIP_Y, SYMMETRIES, PeriodicProblem, live_rule
from engine.finders.spacetime.running import phases_of
from engine.finders.spacetime.tables import ALIVE, DEAD, Mask
from engine.pattern import Pattern
from engine.rules import Rule
from engine.symmetry import IDENTITY, Symmetry
from engine.system.work import Work

SHIFTS = ((1, 0), (0, 1))
# An answer is compared with its copies only so far, since a tie seldom lasts longer.
COMPARED_ROWS, MOST_COMPARED, MOST_DELAYS = 2, 200, 16


def model_of(problem: PeriodicProblem, work: Work) -> Model | None:
    """Returns the Model, or None if it is plain that there is no answer."""
    bounds = problem.on.bounds
    if (bounds and not problem.area.covers(bounds)) or max(map(abs, problem.displacement)) > problem.period:
        return None
    return _Cycle(problem, work).model()


def shorter_cycles(problem: PeriodicProblem) -> Iterator[tuple[int, int, int]]:
    """Yields (period, dx, dy) for each cycle that an answer must not have. Every shorter one divides one of them."""
    period, (dx, dy) = problem.period, problem.displacement
    flashes = live_rule(problem.rule).transition.flashes
    for times in range(2, period + 1):
        divides = not (period % times or dx % times or dy % times)
        if divides and all(times % factor for factor in range(2, times)) and not (flashes and (period // times) % 2):
            yield period // times, dx // times, dy // times


class _Cycle:
    def __init__(self, problem: PeriodicProblem, work: Work) -> None:
        self.problem, self.work, self.rule = problem, work, live_rule(problem.rule)
        area = problem.area
        box = area.grown(2 if problem.surroundings or problem.reactions else 1).union(
            area.translated(*problem.displacement)
        )
        self.frame = frame = Frame(self.rule, box, problem.period)
        self.builder, self.area = Builder(frame, work), frame.inside(area)
        self.on, self.off = frame.cells_of(problem.on), frame.cells_of(problem.off) & self.area
        self.around = frame.cells_of(problem.surroundings) & ~self.area
        self.moves = SYMMETRIES[problem.symmetry]
        self.is_blank = not (self.on.any() or self.off.any() or self.around.any())
        self.is_uniform = self.rule.lattice.is_uniform and not frame.meets_edge
        is_kept = self.is_uniform and not self.around.any()
        self.keeps_symmetry = is_kept and all(map(self.rule.transition.has_symmetry, self.moves))
        self.images = np.array([self._image(move) for move in (IDENTITY, *self.moves)])
        self.anchors: list[Mask] = []

    def model(self) -> Model | None:
        if self.on.sum() < self.problem.on.population or (start := self._start()) is None:
            return None
        later = (self._phase(self.keeps_symmetry) for _ in range(1, self.problem.period))
        layers = [start, *later]
        self._require_steps(layers)
        self._require_exact_period(layers)
        self._require_anchors(layers)
        for reaction in self.problem.kept_reactions:
            self._require_reaction(reaction, start)
        for earlier in self.problem.unlike:
            self._forbid_copies(earlier, start)
        ranks = self._ranks()
        self._require_first_copy(layers, ranks)
        return self.builder.finish(np.where(self.area, start, DEAD), ranks)

    def _image(self, move: Symmetry) -> Integers:
        """Returns the number of each cell's image. A move is about the area's middle, but a swap about its corner."""
        (xx, xy, yx, yy), area, box = move, self.problem.area, self.frame.box
        across, down = (0, 0) if self.problem.symmetry == "diagonal" else (area.width - 1, area.height - 1)
        twice_x, twice_y = 2 * (area.x - box.x) + across, 2 * (area.y - box.y) + down
        xs, ys = 2 * self.frame.xs - twice_x, 2 * self.frame.ys - twice_y
        return self.frame.numbers((xx * xs + xy * ys + twice_x) // 2, (yx * xs + yy * ys + twice_y) // 2)

    def _start(self) -> Integers | None:
        on, allowed = self.on[self.images].any(axis=0), (self.area & ~self.off)[self.images].all(axis=0)
        return None if (on & ~allowed).any() else self._symmetric_layer(allowed & ~on, on)

    def _phase(self, is_symmetric: bool) -> Integers:
        if is_symmetric:
            return self._symmetric_layer(self.area[self.images].all(axis=0), None)
        return self.builder.layer(self.area, self.around)

    def _symmetric_layer(self, free: Mask, alive: Mask | None) -> Integers:
        first = self.images.min(axis=0)
        layer = self.builder.layer(free & (first == self.images[0]), alive)[first]
        return np.where(self.around, ALIVE, layer)

    def _at(self, layers: list[Integers], time: int) -> Integers:
        """Returns the layer of any generation of the first two cycles."""
        period = self.problem.period
        if time < period:
            return layers[time]
        own = np.where(self.area, layers[time - period], DEAD)
        return np.where(self.around, ALIVE, self.frame.moved(own, *self.problem.displacement))

    def _require_steps(self, layers: list[Integers]) -> None:
        problem, frame, (dx, dy) = self.problem, self.frame, self.problem.displacement
        cells = frame.feeling(self.area) | frame.inside(problem.area.translated(dx, dy))
        if self.keeps_symmetry and not (dx or dy):
            cells &= self.images.min(axis=0) == self.images[0]
        elif self.keeps_symmetry and all(_keeps(move, dx, dy) for move in self.moves):
            cells &= (self.images.min(axis=0) == self.images[0]) | ~cells[self.images].all(axis=0)
        # Where the rule differs by place or time, the next cycle may take other steps.
        for cycle in range(1 if self.rule.transition.is_unchanged_by(dx, dy, problem.period) else 2):
            for time, layer in enumerate(layers):
                tables = frame.tables(problem.generation + cycle * problem.period + time, cycle * dx, cycle * dy)
                self.builder.step(layer, self._at(layers, time + 1), cells, tables)

    def _require_reaction(self, reaction: tuple[Pattern, ...], start: Integers) -> None:
        frame, changes = self.frame, list(map(self.frame.cells_of, reaction))
        layers, felt = [np.where(changed, DEAD + ALIVE - start, start) for changed in changes], frame.feeling(self.area)
        for time, changed in enumerate(changes[:-1]):
            tables = frame.tables(self.problem.generation + time)
            self.builder.step(layers[time], layers[time + 1], frame.feeling(changed) & felt, tables)

    def _require_exact_period(self, layers: list[Integers]) -> None:
        for period, dx, dy in shorter_cycles(self.problem):
            # One generation that comes back proves a cycle, unless it then takes other steps.
            times = range(1 if self.rule.transition.is_unchanged_by(dx, dy, period) else self.problem.period)
            here = [self._own(self.frame.moved(self._at(layers, time + period), -dx, -dy)) for time in times]
            there = [self._own(layers[time]) for time in times]
            for time in times:  # a cell that the shift takes out of the frame differs from the dead outside
                lost = self.frame.numbers(self.frame.xs - dx, self.frame.ys - dy) == self.frame.size
                here.append(self._own(self._at(layers, time + period))[lost])
                there.append(np.full(lost.sum(), DEAD))
            self.builder.differ(np.concatenate(here), np.concatenate(there))

    def _own(self, layer: Integers) -> Integers:
        return np.where(self.around, DEAD, layer)

    def _require_anchors(self, layers: list[Integers]) -> None:
        """Requires a live cell. An answer that could be shifted must touch the area's edge, which spares its copies."""
        frame = self.frame
        self.builder.differ(layers[0][self.area], DEAD)
        if not (self.is_blank and self.is_uniform):
            return
        front, side = SHIFTS if self._sweeps_across else SHIFTS[::-1]
        # A sweep tries dead cells first, so the copy that it comes to first lies against the far side.
        for shift, sign in ((front, 1), (side, -1)):
            if all(_keeps(move, *shift) for move in self.moves):
                along = sign * self._sweep_sign(shift) * (frame.xs if shift[0] else frame.ys)
                edge = self.area & np.append(along == along[self.area[:-1]].min(), False)
                self.builder.differ(np.concatenate([layer[edge] for layer in layers]), DEAD)
                self.anchors.append(edge)

    def _require_first_copy(self, layers: list[Integers], ranks: list[Integers]) -> None:
        """Requires that the sweep comes to an answer before its mirror image, and before its other phases."""
        problem, period = self.problem, self.problem.period
        if not (self.is_blank and self.is_uniform and self.keeps_symmetry):
            return
        flip, breadth = (FLIP_Y, problem.area.height) if self._sweeps_across else (FLIP_X, problem.area.width)
        can_flip = problem.symmetry != "diagonal" and _keeps(flip, *problem.displacement)
        moves = [IDENTITY, flip] if can_flip and self.rule.transition.has_symmetry(flip) else [IDENTITY]
        has_any_start = not (problem.least or any(problem.displacement)) and self.rule.beat == 1
        variables, inside = np.array(layers), np.flatnonzero(self.area)
        met = np.argsort(np.array(ranks)[:, inside], axis=None, kind="stable")
        times, places = np.divmod(met[: min(COMPARED_ROWS * breadth * period, MOST_COMPARED)], len(inside))
        for move in moves:
            images = self._image(move)[inside[places]]
            for delay in range(min(period, MOST_DELAYS) if has_any_start else 1):
                self.builder.precede(variables[times, inside[places]], variables[(times + delay) % period, images])

    @property
    def _sweeps_across(self) -> bool:
        """Says whether the sweep goes along x. It takes the longer side, of the part that symmetry leaves free."""
        problem, (dx, dy) = self.problem, self.problem.displacement
        width = problem.area.width / (2 if problem.symmetry in ("x", "xy") else 1)
        height = problem.area.height / (2 if problem.symmetry in ("y", "xy") else 1)
        return (width, abs(dx)) > (height, abs(dy))

    def _sweep_sign(self, shift: tuple[int, int]) -> int:
        """Returns -1 if the sweep goes against this axis, as it must to meet a ship's front first."""
        return -1 if self.problem.displacement[shift[1]] > 0 else 1

    def _ranks(self) -> list[Integers]:
        period, (dx, dy), frame = self.problem.period, self.problem.displacement, self.frame
        ranks = []
        for time in range(period):  # in the ship's own frame, and in periodths of a cell
            xs = self._sweep_sign(SHIFTS[0]) * (period * frame.xs - time * dx)
            ys = self._sweep_sign(SHIFTS[1]) * (period * frame.ys - time * dy)
            along, across = (xs, ys) if self._sweeps_across else (ys, xs)
            ranks.append(along * 4 * period * (frame.box.width + frame.box.height) + across)
        return ranks

    def _forbid_copies(self, earlier: Pattern, start: Integers) -> None:
        """Forbids each shift of each phase of an earlier answer, and each turn if no cell is known."""
        problem, transition = self.problem, self.rule.transition
        turns = {IDENTITY, *(_square_turns(self.rule) if self.is_blank and self.is_uniform else ())}
        beside = self.frame.pattern_of(self.around)
        phases = phases_of(earlier | beside, self.rule, problem.generation, problem.period - 1, self.work)
        shapes = {}
        for time, phase in enumerate(phases):
            self.work.check()
            cells = phase.cropped(problem.area) if beside else phase
            if cells.bounds and transition.is_unchanged_by(0, 0, time):
                rows = cells.to_array(cells.bounds) != 0
                for xx, xy, yx, yy in turns:
                    shape = (rows if xx else rows.T)[:: yx + yy, :: xx + xy]
                    shapes[shape.shape, shape.tobytes()] = shape
        for shape in shapes.values():
            self._forbid_shifts(shape, self._own(start))

    def _forbid_shifts(self, shape: Mask, start: Integers) -> None:
        box, (height, width), (ys, xs) = self.frame.box, shape.shape, np.nonzero(shape)
        offsets, known = ys * box.width + xs, int((start == ALIVE).sum())
        reach = self.problem.period - 1  # how far from an edge the first phase of an anchored answer can be
        edges = [np.flatnonzero(self._grown(edge, reach)) for edge in self.anchors]
        for top in range(box.height - height + 1):
            self.work.check()
            corners = top * box.width + np.arange(box.width - width + 1)
            placed = corners[:, None] + offsets
            fits = (start[placed] != DEAD).all(axis=1) & ((start[placed] == ALIVE).sum(axis=1) == known)
            for edge in edges:
                fits &= np.isin(placed, edge).any(axis=1)
            for numbers in placed[fits]:
                cells = np.zeros(len(start), np.bool_)
                cells[numbers] = True
                self.builder.differ_from(start, cells)

    def _grown(self, cells: Mask, times: int) -> Mask:
        for _ in range(times):
            self.work.check()
            cells = self.frame.feeling(cells)
        return cells


def _keeps(move: Symmetry, dx: int, dy: int) -> bool:
    xx, xy, yx, yy = move
    return (xx * dx + xy * dy, yx * dx + yy * dy) == (dx, dy)


def _square_turns(rule: Rule) -> Iterator[Symmetry]:
    """Yields the rule's symmetries that also take squares to squares."""
    return (move for move in rule.transition.symmetries if sum(map(abs, move)) == 2)

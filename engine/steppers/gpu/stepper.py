"""Holds the stepper that drives a field on the card, grows it ahead of the pattern, and copies checkpoints off it."""

import functools
import math
import time
from collections.abc import Callable
from dataclasses import replace

from engine.circuits import has_circuit
from engine.errors import EngineError, MemoryLimitError
from engine.geometry import Raster, Rect, Viewport
from engine.pattern import Pattern
from engine.rules import Rule
from engine.state import State
from engine.steppers.gpu import first_steps
from engine.steppers.gpu.device import Adapter
from engine.steppers.gpu.field import Field, Occupancy
from engine.steppers.gpu.layout import LEAF_SIDE, LEAST_MARGIN, SUPPORTED_GRIDS, Layout, ceiling
from engine.steppers.gpu.packing import pack, unpack
from engine.steppers.gpu.process import GpuProcess
from engine.system.interrupt import Interrupt
from engine.system.work import Resources

# A lost card costs the work since the last checkpoint. They come this often, unless they would slow the run.
CARD_CHECKPOINT_SECONDS = 1.0
CHECKPOINT_SHARE = 0.03
# Two copies are on the card, whose memory may be the machine's own. The rest are the checkpoint and copies in transit.
FIELDS_IN_MEMORY = 6
MOST_GENERATIONS_A_REQUEST = 1 << 20


def refusal(rule: Rule) -> str | None:
    if not has_circuit(rule):
        return f"a GPU runs only the rules that can be made of gates, and {rule} is not one"
    if not rule.transition.lattice.is_uniform:
        return f"a GPU leaves triangles and Margolus blocks to tiles: {rule}"
    if rule.topology.kind not in SUPPORTED_GRIDS:
        return f"a GPU leaves Klein bottles, cross-surfaces and spheres to tiles: {rule}"
    return None


def has_room(layout: Layout, adapter: Adapter, resources: Resources) -> bool:
    return layout.fits(min(adapter.max_buffer_bytes, resources.memory // FIELDS_IN_MEMORY), adapter.max_cells)


class GpuStepper:
    """Runs a pattern on a card, in a borrowed process. Any method may raise GpuLostError; `checkpoint` still works."""

    def __init__(self, state: State, resources: Resources, process: GpuProcess) -> None:
        if reason := refusal(state.rule):
            raise EngineError(reason)
        self._process, self._resources = process, resources
        self._rule = state.rule
        self.generation = state.generation
        self._adapter = process.call(Field.adapter)
        self.name = f"{process.back_end.engine} ({self._adapter.name})"
        self._keep(state)
        self._layout = self._layout_around(state.pattern.bounds)
        self._room = 0.0  # generations that are sure to stay within the field
        self._survey: Occupancy | None = None
        words = pack(state.pattern, self._layout, range(self._layout.leaf_rows))
        if state.pattern:
            self._start_field(words)
            first_steps.compare(process, self._layout, state, resources)
        self._start_field(words)
        self._put_off_checkpoint()

    def advance(self, generations: int, interrupt: Interrupt | None = None, seconds: float = math.inf) -> int:
        start, goal, deadline = self.generation, self.generation + generations, time.perf_counter() + seconds
        while self.generation < goal and not (interrupt and interrupt.requested):
            started = time.perf_counter()
            self._submit(goal - self.generation)
            self._until_checkpoint -= time.perf_counter() - started
            if self._until_checkpoint < 0:
                self._take_checkpoint()
                self._surveyed()  # to notice if all has died
            if time.perf_counter() >= deadline:
                break
        return self.generation - start

    def patch(self, erase: Pattern, paint: Pattern) -> None:
        """Makes the edit on the card and in a checkpoint, so that losing the card cannot lose the edit."""
        before, paint = self.snapshot(), self._rule.topology.cropped(paint)
        after = (before.pattern - erase) | paint
        if paint.bounds and paint.bounds.intersection(self._layout.rect) != paint.bounds:
            self._move(after.bounds)
            changed = [self._layout.rect]
        else:
            changed = [part.bounds for part in (erase, paint) if part.bounds]
        if changed:
            self._upload(after, functools.reduce(Rect.union, changed))
        self._keep(replace(before, pattern=after))
        self._room, self._survey = 0, None

    def rasterise(self, viewport: Viewport) -> Raster:
        return Raster(viewport, self._process.call(Field.rasterise, viewport))

    def population(self) -> int:
        return self._surveyed().population

    def bounds(self) -> Rect | None:
        return self._surveyed().bounds

    def snapshot(self) -> State:
        self._take_checkpoint()
        return self.checkpoint()

    def checkpoint(self) -> State:
        """Returns the latest state that has been copied off the card."""
        return State(self._checkpoint(), self._rule, self._checkpoint_generation, self._comments)

    def close(self) -> None:
        if self._process.is_open:
            self._process.ask(Field.release)

    def _start_field(self, words: bytes) -> None:
        self._process.call(Field.start, self._layout)
        started = time.perf_counter()
        self._process.call(Field.write, 0, words)
        self._copying_seconds = time.perf_counter() - started  # for the whole field, either way

    def _submit(self, wanted: int) -> None:
        if self._room < min(wanted, LEAST_MARGIN // 4):
            self._make_room()
        if self._survey and not self._survey.population:
            self.generation += wanted
            return
        allowed = int(min(wanted, self._room, MOST_GENERATIONS_A_REQUEST))
        if added := self._process.call(Field.advance, allowed, self.generation & 1):
            self.generation, self._room, self._survey = self.generation + added, self._room - added, None

    def _make_room(self) -> None:
        bounds = self.bounds()
        if bounds is None:
            return
        is_wasteful = self._layout.nbytes > 2 * Layout.around(self._rule, bounds).nbytes
        if is_wasteful or self._layout.room(bounds) < LEAST_MARGIN // 2:
            self._move(bounds)
        self._room = self._layout.room(bounds)

    def _move(self, bounds: Rect | None) -> None:
        layout = self._layout_around(bounds)
        self._process.call(Field.move, layout)
        self._layout = layout

    def _layout_around(self, bounds: Rect | None) -> Layout:
        layout = Layout.around(self._rule, bounds)
        if not has_room(layout, self._adapter, self._resources):
            raise MemoryLimitError("the pattern is spread too widely for the GPU, which holds it as one rectangle")
        return layout

    def _upload(self, pattern: Pattern, changed: Rect) -> None:
        rect = self._layout.rect
        if within := changed.intersection(rect):
            leaf_rows = range((within.y - rect.y) // LEAF_SIDE, ceiling(within.bottom - rect.y, LEAF_SIDE))
            self._process.call(Field.write, leaf_rows.start, pack(pattern, self._layout, leaf_rows))

    def _surveyed(self) -> Occupancy:
        self._survey = self._survey or self._process.call(Field.survey)
        return self._survey

    def _keep(self, state: State) -> None:
        self._checkpoint: Callable[[], Pattern] = lambda: state.pattern
        self._checkpoint_generation, self._comments = state.generation, state.comments

    def _take_checkpoint(self) -> None:
        """Copies the words off the card. Their Pattern is built only on demand, as that is slow and seldom needed."""
        started = time.perf_counter()
        if self._checkpoint_generation != self.generation:
            self._checkpoint = functools.cache(functools.partial(unpack, self._process.call(Field.read), self._layout))
            self._checkpoint_generation = self.generation
            self._copying_seconds = time.perf_counter() - started
        self._put_off_checkpoint()

    def _put_off_checkpoint(self) -> None:
        self._until_checkpoint = max(CARD_CHECKPOINT_SECONDS, self._copying_seconds / CHECKPOINT_SHARE)

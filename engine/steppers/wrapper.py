"""Holds what the steppers share that leave their cells to another stepper, and only change how time passes."""

from engine.geometry import Raster, Rect, Viewport
from engine.pattern import Pattern
from engine.steppers.protocol import Planning, Stepper


class StepperWrapper:
    """A subclass adds `generation`, `advance` and `snapshot`."""

    def __init__(self, engine: Stepper) -> None:
        self._engine = engine

    @property
    def name(self) -> str:
        return self._engine.name

    def expect(self, generations: int) -> None:
        if isinstance(self._engine, Planning):
            self._engine.expect(generations)

    def patch(self, erase: Pattern, paint: Pattern) -> None:
        self._engine.patch(erase, paint)

    def rasterise(self, viewport: Viewport) -> Raster:
        return self._engine.rasterise(viewport)

    def population(self) -> int:
        return self._engine.population()

    def bounds(self) -> Rect | None:
        return self._engine.bounds()

    def close(self) -> None:
        self._engine.close()

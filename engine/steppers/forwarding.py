"""What is common to the steppers that choose among others."""

from engine.geometry import Raster, Rect, Viewport
from engine.state import State
from engine.steppers.protocol import Stepper


class ForwardingStepper:
    """Answers every question with the stepper that holds the pattern now."""

    _stepper: Stepper

    @property
    def name(self) -> str:
        return self._stepper.name

    @property
    def generation(self) -> int:
        return self._stepper.generation

    def rasterise(self, viewport: Viewport) -> Raster:
        return self._stepper.rasterise(viewport)

    def population(self) -> int:
        return self._stepper.population()

    def bounds(self) -> Rect | None:
        return self._stepper.bounds()

    def snapshot(self) -> State:
        return self._stepper.snapshot()

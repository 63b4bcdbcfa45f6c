"""HashLife, in batches. `recursion` explains the method, and engine.pattern.nodes the memory."""

from engine.steppers.hashlife.stepper import HashLifeStepper, refusal

__all__ = ["HashLifeStepper", "refusal"]

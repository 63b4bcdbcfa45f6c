"""HashLife, in batches. `recursion` explains the method, and engine.pattern.nodes the memory."""

from engine.steppers.hashlife.stepper import HashLifeStepper

__all__ = ["HashLifeStepper"]

"""How the one memory budget of the process is shared out."""

from typing import NamedTuple

from engine.steppers.protocol import Resources

PROGRAM_BYTES = 300 << 20  # Python, Qt, numba and the window, before there is any pattern
LEAST_SPARE_BYTES = 64 << 20


class Budget(NamedTuple):
    stepper: Resources
    job: Resources  # while no job runs, this is the room for snapshots and files on their way
    history: int


def share_out(resources: Resources) -> Budget:
    spare = max(resources.memory - PROGRAM_BYTES, LEAST_SPARE_BYTES)
    return Budget(Resources(spare // 2, resources.threads), Resources(spare // 4, resources.threads), spare // 4)

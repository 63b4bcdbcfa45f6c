"""Holds the generations at which a run waits for the window, which is how a show stops, pauses and loops."""

from bisect import bisect_left, bisect_right
from typing import NamedTuple

from engine.history import Keyframe, Timeline


class Gates(NamedTuple):
    """A run lands on each of the `generations`, whatever its speed, and waits there until it is let through."""

    generations: tuple[int, ...] = ()  # ascending
    keeps_edits: bool = False  # whether a run goes through the later edits, which it would otherwise drop

    def has_one_at(self, generation: int) -> bool:
        return bisect_left(self.generations, generation) < bisect_right(self.generations, generation)

    def has_one_from(self, generation: int) -> bool:
        return bool(self.generations) and self.generations[-1] >= generation

    def step_from(self, generation: int, step: int) -> int:
        """Returns a step, cut short if it would leap over a gate."""
        index = bisect_right(self.generations, generation)
        return min(step, self.generations[index] - generation) if index < len(self.generations) else step


def replayed_to(timeline: Timeline[Keyframe], generation: int, step: int) -> int:
    """Returns where a step along the timeline ends. It lands on the next edit, and leaps over a gap before that."""
    next_edit = timeline.after(generation)[0].generation
    goal = min(generation + step, next_edit)
    return goal if timeline.latest_offered(goal) == goal else next_edit

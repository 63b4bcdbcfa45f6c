"""Holds ants and turmites, which walk over coloured cells. The name of such a rule is its whole program."""

import colorsys
import re
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.rules import icons
from engine.rules.diagram import Offset
from engine.rules.transition import EMPTY_LOOK, MAX_STATES, Look, Role, Transition

HEADINGS = ("north", "east", "south", "west")
_COMES_FROM: tuple[Offset, ...] = ((0, 1), (-1, 0), (0, -1), (1, 0))  # for an ant that arrives with each heading
_TURN_LETTERS, _COMPASS_LETTERS = "NRUL", "NESW"

_ANT_COLOURS = (0xF0524F, 0x19B37A, 0xD946EF, 0xF59E2B)  # by internal state
_LEGS = ((0, 0, 0.62, -0.34, 0.05), (0, 0, 0.68, 0.12, 0.05), (0, 0.1, 0.6, 0.6, 0.05), (0, -0.5, 0.32, -0.88, 0.04))
_ANT = (
    icons.dot(0, -0.45, 0.22),
    icons.dot(0, -0.03, 0.17),
    (0, 0.36, 0, 0.56, 0.26),
    *((x, y, side * to_x, to_y, radius) for x, y, to_x, to_y, radius in _LEGS for side in (1, -1)),
)
_COUNTER = (icons.dot(0, 0, 0.62),)


class AntMove(NamedTuple):
    """Says what an ant does in one internal state, on one colour."""

    colour: int
    turns: tuple[int, ...]
    """A copy of the ant leaves after each of these numbers of right turns."""
    mood: int


class Ant(NamedTuple):
    mood: int
    """This is its internal state."""
    heading: int


@dataclass(frozen=True)
class Turmite(Transition):
    """This is an ant's rule. The first states are bare colours. Then come the ants: by colour, mood and heading.

    The ants of an absolute turmite have one heading, north, so that their turns are points of the compass.
    """

    name: str
    colours: int
    program: tuple[AntMove, ...]
    """They are indexed by mood, then by colour."""
    headings: int
    states: int
    neighbours = _COMES_FROM

    @property
    def moods(self) -> int:
        return len(self.program) // self.colours

    def next_state(self, centre: int, around: Sequence[int], generation: int) -> int:
        colour, ant = self._contents(centre)
        if ant:
            colour = self._instruction(colour, ant).colour
        arrivals = self._arrivals(around)
        return self._state_of(colour, arrivals[0]) if len(arrivals) == 1 else colour

    def _summarise(self, around: Sequence[int]) -> Hashable:
        arrivals = self._arrivals(around)
        return tuple(arrivals) if len(arrivals) < 2 else None

    def _arrivals(self, around: Sequence[int]) -> list[Ant]:
        arrivals = []
        for heading, (colour, ant) in enumerate(map(self._contents, around)):
            if ant and (heading - ant.heading) % 4 in (instruction := self._instruction(colour, ant)).turns:
                arrivals.append(Ant(instruction.mood, heading % self.headings))
        return arrivals

    def _instruction(self, colour: int, ant: Ant) -> AntMove:
        return self.program[ant.mood * self.colours + colour]

    def _contents(self, state: int) -> tuple[int, Ant | None]:
        if state < self.colours:
            return state, None
        colour_and_mood, heading = divmod(state - self.colours, self.headings)
        colour, mood = divmod(colour_and_mood, self.moods)
        return colour, Ant(mood, heading)

    def _state_of(self, colour: int, ant: Ant) -> int:
        return self.colours + (colour * self.moods + ant.mood) * self.headings + ant.heading

    def look(self, state: int) -> Look:
        colour, ant = self._contents(state)
        ground = _ground_colour(colour)
        if not ant:
            return Look(f"Colour {colour}", Role.ALIVE, ground) if colour else EMPTY_LOOK
        ink = _ANT_COLOURS[ant.mood % len(_ANT_COLOURS)]
        shape = icons.drawn(_ANT, ant.heading) if self.headings > 1 else icons.drawn(_COUNTER)
        facing = f" facing {HEADINGS[ant.heading]}" if self.headings > 1 else ""
        mood = f" in state {ant.mood}" if self.moods > 1 else ""
        icon = icons.painted(shape, ink, ground) if colour else icons.stencil(shape)
        return Look(f"Ant{mood}{facing}, on colour {colour}", Role.ALIVE, ink, icons=icon)

    def is_alive(self, state: int) -> bool:
        return state != 0

    def rank(self, state: int) -> int:
        """Ranks an ant above the ground."""
        return 2 if state >= self.colours else min(state, 1)

    def __str__(self) -> str:
        return self.name


def _ground_colour(colour: int) -> int:
    """Returns a muted colour, so that ants show on it. Steps of the golden angle keep any number of hues apart."""
    hue = (0.6 + 0.382 * (colour - 1)) % 1
    return int.from_bytes(bytes(round(255 * channel) for channel in colorsys.hsv_to_rgb(hue, 0.4, 0.7)))


def turmite_named(name: str) -> Turmite | None:
    """Returns the turmite, or None if the name does not spell a program of at most 256 states."""
    if found := re.fullmatch("LangtonsAnt_([LRUN]{2,})|Langtons-Ant", name):
        turns = [_TURN_LETTERS.index(letter) for letter in found[1] or "RL"]
        program = [AntMove((colour + 1) % len(turns), (turn,), 0) for colour, turn in enumerate(turns)]
    elif found := re.fullmatch("Turmite_((?:[0-9a-fA-F]{3})+)", name):
        program = [
            AntMove(int(colour, 16), tuple(turn for turn in range(4) if int(turns, 16) & (1 << turn)), int(mood, 16))
            for colour, turns, mood in re.findall("(.)(.)(.)", found[1])
        ]
    elif found := re.fullmatch("AbsoluteTurmite_((?:[0-9a-fA-F][NESW][0-9a-fA-F])+)", name):
        program = [
            AntMove(int(colour, 16), (_COMPASS_LETTERS.index(move),), int(mood, 16))
            for colour, move, mood in re.findall("(.)(.)(.)", found[1])
        ]
    else:
        return None
    return _turmite(name, program, headings=1 if name.startswith("Absolute") else 4)


def _turmite(name: str, program: list[AntMove], headings: int) -> Turmite | None:
    colours = max(instruction.colour for instruction in program) + 1
    moods, left_over = divmod(len(program), colours)
    states = colours + len(program) * headings
    if left_over or states > MAX_STATES or any(instruction.mood >= moods for instruction in program):
        return None
    return Turmite(name, colours, tuple(program), headings, states)

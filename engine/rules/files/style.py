"""Holds the colours, names and icons that a rule file gives to states."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from engine.colour import blend
from engine.rules.files.sections import Excerpt
from engine.rules.files.xpm import read_icons
from engine.rules.transition import Icon, Look

SECTIONS = ("COLORS", "NAMES", "ICONS")
_NUMBERS = re.compile(r"[0-9]{1,9}(?:[\s,]+[0-9]{1,9}){3,5}")
_NAME = re.compile(r"([0-9]{1,3})\s+(.+)")
_MAX_NAME_LENGTH = 200
_LEGACY_LINE = re.compile(r"^[^\S\n]*(?:color|gradient)[^\S\n]*=[^\S\n]*(.*\n?)", re.MULTILINE)


@dataclass(frozen=True)
class Style:
    colours: Mapping[int, int] = field(default_factory=dict)
    names: Mapping[int, str] = field(default_factory=dict)
    icons: tuple[tuple[Icon, ...], ...] = ()
    """They run from state 1 on. The last serves all the states that remain."""

    def applied(self, look: Look, state: int) -> Look:
        if state in self.colours:
            look = replace(look, colour=self.colours[state], opacity=1.0)
        if state in self.names:
            look = replace(look, name=self.names[state])
        if state and self.icons:
            look = replace(look, icons=self.icons[min(state, len(self.icons)) - 1])
        return look


def read_style(sections: Mapping[str, Excerpt], states: int) -> Style:
    colours, names, icons = (sections.get(heading, Excerpt("", "")) for heading in SECTIONS)
    return Style(_read_colours(colours, states), _read_names(names), read_icons(icons.text))


def gradient(first: int, last: int, state: int, states: int) -> int:
    """Returns the colour of `state`, where state 1 has the first colour and the highest state has the last."""
    return blend(first, last, (state - 1) / max(1, states - 2))


def legacy_colours(text: str) -> str:
    """Returns a .colors file as the body of a @COLORS section."""
    return "".join(_LEGACY_LINE.findall(text))


def _read_colours(excerpt: Excerpt, states: int) -> dict[int, int]:
    colours: dict[int, int] = {}
    ends = None
    for line in excerpt.lines():
        found = _NUMBERS.match(line.text)
        numbers = [int(number) for number in re.findall("[0-9]+", found[0])] if found else []
        if len(numbers) == 6:
            ends, colours = (_colour(numbers[:3]), _colour(numbers[3:])), {0: colours[0]} if 0 in colours else {}
        elif len(numbers) >= 4 and numbers[0] < states:
            colours[numbers[0]] = _colour(numbers[1:4])
    return ({state: gradient(*ends, state, states) for state in range(1, states)} if ends else {}) | colours


def _colour(channels: list[int]) -> int:
    return int.from_bytes(bytes(min(channel, 255) for channel in channels))


def _read_names(excerpt: Excerpt) -> dict[int, str]:
    names = filter(None, (_NAME.match(line.text) for line in excerpt.lines()))
    return {int(name[1]): name[2][:_MAX_NAME_LENGTH] for name in names}

"""Holds the colour and the icon of each state."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from math import log
from typing import NamedTuple

from engine.appearance.schemes import DARK, LIGHT, Form, Paper
from engine.colour import along, blend
from engine.lattice import SQUARES, Lattice
from engine.rules import MAX_STATES, Icon, Look, Rule
from engine.system.lazy import lazy_property

OPAQUE = 0xFF000000
FAINTEST_DENSITY = 0.5  # so that a lone cell stays visible
DENSEST = 128  # the value of a zoomed-out pixel from which it has the whole of the ink
AFTERGLOW = 40  # the generations for which a birth or a death shows
YOUTH_TONES, TRAIL_TONES = 160, 208  # a glowing pixel's value is one of these, plus the generations that it has left
LEAST_CONTRAST, AMPLE_CONTRAST = 0.12, 0.5  # in lightness, from 0 to 1
ANNOTATION_SHARE = 0.5  # of a ghost's opacity, for its trails and marks


class Inks(NamedTuple):
    """Holds a colour, as 0xAARRGGBB, for each of a raster's 256 values, and icons for the first of them."""

    colours: tuple[int, ...]
    icons: tuple[tuple[Icon, ...], ...] = ()
    form: Form = Form.SQUARE

    def icons_of(self, value: int) -> tuple[Icon, ...]:
        return self.icons[value] if value < len(self.icons) else ()


def with_opacity(colour: int, opacity: float) -> int:
    return (round(255 * opacity) << 24) | (colour & 0xFFFFFF)


@dataclass(frozen=True, eq=False)
class Appearance:
    paper: Paper
    colours: tuple[int, ...]  # 0xRRGGBB for each of the rule's states
    icons: tuple[tuple[Icon, ...], ...]  # likewise, or empty if no state has one
    annotations: frozenset[int]  # the states that are only trails or marks
    lattice: Lattice  # on which the cells are drawn
    blocks: Lattice = SQUARES  # the rule's own, whose blocks the grid's bold lines follow, if it has any

    @classmethod
    def of(
        cls,
        rule: Rule,
        paper: Paper = LIGHT,
        own_colours: Mapping[int, int] | None = None,
        *,
        hexagons: bool = True,
        icons: bool = True,
    ) -> Appearance:
        """Returns a rule's appearance. The user's `own_colours` come first, then the rule's, and then the paper's."""
        own = own_colours or {}
        looks = [rule.look(state) for state in range(rule.states)]
        paper, lattice = _paper_for(looks, paper, own), rule.lattice.drawn_as if hexagons else SQUARES
        has_icons = icons and any(look.icons for look in looks)
        if has_icons or lattice != SQUARES:
            paper = paper._replace(form=Form.SQUARE)
        if rule.states > 2 or own or any(look.colour is not None for look in looks):  # those colours have a meaning
            paper = paper._replace(youth=(), trail=())
        colours = [
            own.get(state, blend(paper.background, paper.ink if look.colour is None else look.colour, look.opacity))
            for state, look in enumerate(looks)
        ]
        return cls(
            paper,
            (paper.background, *colours[1:]),
            tuple(look.icons for look in looks) if has_icons else (),
            frozenset(state for state, look in enumerate(looks) if look.role.is_annotation),
            lattice,
            rule.lattice,
        )

    def inks(self, shows_states: bool = True) -> Inks:
        """Returns the inks for a raster whose pixels are states, or else densities."""
        return self._by_state if shows_states else self._by_density

    @property
    def glows(self) -> bool:
        """Returns whether cells show how lately they were born or have died, which takes an Afterglow."""
        return bool(self.paper.youth or self.paper.trail)

    def glowing_inks(self, shows_states: bool = True) -> Inks:
        """Returns the inks for the tones of an Afterglow."""
        return self._glowing[shows_states]

    def shade(self, strength: float) -> int:
        """Returns a colour between the background and the ink, as for the lines of a grid."""
        return blend(self.paper.background, self.paper.ink, strength)

    def grid_colours(self, strength: float = 1) -> tuple[int, int]:
        """Returns the colours of the grid's lines and of its bold ones. A `strength` of 1 is the usual contrast."""

        def line(given: int | None, share: float) -> int:
            return self.shade(share * strength) if given is None else blend(paper.background, given, min(1, strength))

        paper = self.paper
        thin = line(paper.grid, 0.07)
        return thin, line(paper.bold_grid, 0.14) if paper.bold_every else thin

    def ghost_inks(self, accent: int, opacity: float) -> Inks:
        """Returns the inks for cells that are not placed yet: clear for empty space, and the accent for live cells."""

        def ghostly(state: int, colour: int) -> int:
            share = ANNOTATION_SHARE if state in self.annotations else 1
            return with_opacity(accent if colour == self.paper.ink else colour, opacity * share)

        colours = _padded([0, *(ghostly(*each) for each in enumerate(self.colours) if each[0])])
        return self._by_state._replace(colours=colours)

    @lazy_property
    def _by_state(self) -> Inks:
        return Inks(_padded([OPAQUE | colour for colour in self.colours]), self.icons, self.paper.form)

    @lazy_property
    def _by_density(self) -> Inks:
        background, live = self.paper.background, self.colours[1] if len(self.colours) == 2 else self.paper.ink
        shares = (FAINTEST_DENSITY + (1 - FAINTEST_DENSITY) * min(1, value / DENSEST) ** 0.5 for value in range(1, 256))
        return Inks(tuple(OPAQUE | blend(background, live, share) for share in (0, *shares)))

    @lazy_property
    def _glowing(self) -> tuple[Inks, ...]:
        paper, glowing = self.paper, []
        for plain in (self._by_density, self._by_state):
            colours = list(plain.colours)
            for left in range(1, AFTERGLOW + 1):
                # Most cells live only a few generations, so each doubling of the time gets an equal step.
                share = log(AFTERGLOW + 1 - left, AFTERGLOW + 1)
                colours[YOUTH_TONES + left] = OPAQUE | along((*paper.youth, paper.ink), share)
                colours[TRAIL_TONES + left] = OPAQUE | along((*paper.trail, paper.background), share)
            glowing.append(plain._replace(colours=tuple(colours)))
        return tuple(glowing)


def _paper_for(looks: list[Look], paper: Paper, own: Mapping[int, int]) -> Paper:
    """Returns the paper with the rule's own background. Failing that, pale colours get a dark one."""
    background = own.get(0, looks[0].colour)
    if background is not None:
        inks = (paper.ink, LIGHT.ink, DARK.ink)
        ink = max(inks, key=lambda ink: min(contrast(ink, background), AMPLE_CONTRAST))
        return paper._replace(background=background, ink=ink)
    given = [look.colour for state, look in enumerate(looks) if look.colour is not None and state not in own]
    is_lost = any(contrast(colour, paper.background) < LEAST_CONTRAST for colour in given)
    is_light = _lightness(paper.background) > 0.5
    return paper._replace(background=DARK.background, ink=DARK.ink) if is_lost and is_light else paper


def _lightness(colour: int) -> float:
    red, green, blue = colour.to_bytes(3)
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


def contrast(first: int, second: int) -> float:
    """Returns from 0, for two colours that are equally light, to 1."""
    return abs(_lightness(first) - _lightness(second))


def _padded(colours: list[int]) -> tuple[int, ...]:
    """Returns 256 colours, since just after a change of rule a raster may have states that the rule lacks."""
    return (*colours, *[colours[1]] * (MAX_STATES - len(colours)))

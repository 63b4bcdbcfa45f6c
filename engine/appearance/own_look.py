"""Holds the look that one pattern asks for."""

from typing import NamedTuple

from engine.appearance.schemes import Paper


class OwnLook(NamedTuple):
    """Says how a pattern wants to be drawn. None leaves that choice to the user."""

    paper: Paper | None = None
    state_colours: tuple[tuple[int, int], ...] = ()  # pairs of a state and its 0xRRGGBB
    has_grid: bool | None = None
    bold_every: int | None = None  # see `Paper`

    def laid_over(self, users_paper: Paper) -> Paper:
        paper = self.paper or users_paper
        return paper if self.bold_every is None else paper._replace(bold_every=self.bold_every)

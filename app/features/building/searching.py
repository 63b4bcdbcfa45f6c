"""Holds the job that tells the ship from the target, finds their collisions, and reports them in batches."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from app.canvas.guide import Landing
from app.features.building.page import Against
from app.model.scene import Scene
from app.outcomes.batches import tell_in_batches
from app.text import grouped, short, translate
from engine.building import collisions
from engine.edits import trails
from engine.edits.trails import without
from engine.errors import PatternError
from engine.geometry import Rect
from engine.pattern import Pattern
from engine.system.work import Work


class Aim(NamedTuple):
    """Says what to aim at what. Without a floating ship, the selection is the ship."""

    floating: Landing | None
    against: Against
    in_sight: Rect
    all_directions: bool


class Situation(NamedTuple):
    ground: Pattern  # the document without the ship
    revision: int
    generation: int
    against: Against
    note: str


def find_collisions(
    scene: Scene,
    aim: Aim,
    begin: Callable[[Situation], object],
    tell: Callable[[list[collisions.Collision]], object],
    work: Work,
) -> None:
    state, rule = scene.state, scene.state.rule
    if aim.floating:
        ship, ground = aim.floating.ghost.under(rule).pattern.translated(*aim.floating.offset), state.pattern
    else:
        ship = trails.solid(scene.selected, rule)
        collisions.check_size(ship)  # before a huge one is taken out of the pattern
        ground = without(state.pattern, ship, rule)
    against, target = _target(scene, aim, ground)
    search = collisions.CollisionSearch(ship, replace(state, pattern=target), work, all_directions=aim.all_directions)
    notes = []
    if search.times:
        first, last = (short(state.generation + search.times[at]) for at in (0, -1))
        notes.append(
            translate("Collisions", "The ship is tried arriving at generations {first} to {last}.").format(
                first=first, last=last
            )
        )
    if search.is_cut_short:
        notes.append(
            translate("Collisions", "Only the first {count} collisions are tried.").format(
                count=grouped(collisions.MOST_COLLISIONS)
            )
        )
    if rule.topology.bounded:
        notes.append(translate("Collisions", "The grid's edges are ignored."))
    begin(Situation(ground, scene.revision, state.generation, against, " ".join(notes)))
    tell_in_batches(search, tell)


def _target(scene: Scene, aim: Aim, ground: Pattern) -> tuple[Against, Pattern]:
    """Returns the kind of target and its cells. Where everything is too much, it takes the cells in sight."""
    if aim.against is Against.SELECTION:
        if not (aim.floating and scene.selection):
            raise PatternError(
                translate("Collisions", "Select the target first. Then paste the ship, and do not place it yet.")
            )
        return aim.against, scene.selection.inside(ground)
    for against, cells in ((Against.EVERYTHING, ground), (Against.IN_SIGHT, ground.cropped(aim.in_sight))):
        if against.value >= aim.against.value and collisions.is_small_enough(trails.solid(cells, scene.state.rule)):
            return against, cells
    text = translate("Collisions", "There are too many cells in sight. Zoom in, or select a target of up to {count}.")
    raise PatternError(text.format(count=grouped(collisions.MOST_CELLS)))

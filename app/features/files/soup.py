"""Starts a tab again with a random soup that fills the view."""

import math
import random
from dataclasses import replace

from app.features.files import density
from app.model.camera import Camera
from app.runtime.documents import Documents
from app.text import translate
from engine.geometry import Rect
from engine.rules import Rule, Topology
from engine.soups.random_fill import SEEDS, Soup
from engine.state import State
from engine.system.work import Work

CELL_PIXELS = 8
LEAST_CELL_PIXELS = 3  # at which a bounded grid is still shown whole
MOST_CELLS_IN_VIEW = 40_000  # a larger screen gets larger cells


def start_soup(documents: Documents) -> None:
    document, seed = documents.current, random.randrange(SEEDS)
    camera = _camera_for_soup(document.camera, document.rule.topology)

    def make(rule: Rule, work: Work) -> State:
        area = rule.topology.clip(camera.visible) or camera.visible
        soup = Soup(seed, density.lively_percent(rule, work))
        text = translate("Soup", "A random soup: {width} by {height} cells, filled to {percent}% from the seed {seed}.")
        comment = text.format(width=area.width, height=area.height, percent=soup.percent, seed=seed)
        return State(soup.pattern(area, rule, work), rule, 0, (comment,))

    if document.admits_change():
        title = documents.unused_name(translate("Soup", "Random soup"), document)
        document.start_again(translate("Commands", "New random soup"), title, make)
        document.steering.adjust(camera)


def _camera_for_soup(camera: Camera, grid: Topology) -> Camera:
    """Returns the camera at the origin, with cells that are easy to see. It shows a small bounded grid whole."""
    if grid.width and grid.height:
        fitted = camera.fitted(Rect(grid.left, grid.top, grid.width, grid.height))
        if fitted.cell_size >= LEAST_CELL_PIXELS:
            return fitted
    pixels = max(CELL_PIXELS, math.sqrt(camera.width * camera.height / MOST_CELLS_IN_VIEW))
    return replace(camera, zoom=math.log2(round(pixels * camera.ratio))).centred_on(0, 0)

"""Holds what a worker is asked to do. An executor pickles these by name, so a worker needs only Glidery installed."""

import time
from typing import NamedTuple

from engine.soup_search import sifter
from engine.soup_search.haul import Haul
from engine.soup_search.recipe import SoupRecipe


class Sifted(NamedTuple):
    haul: Haul
    seconds: float


def prepare(recipe: SoupRecipe) -> None:
    sifter.sifter_for(recipe)


def sift(recipe: SoupRecipe, soups: range, seconds: float) -> Sifted:
    """Runs as many of the first soups as there is time for, and at least one."""
    ready = sifter.sifter_for(recipe)
    started = time.perf_counter()
    return Sifted(ready.sift(recipe, soups, seconds), time.perf_counter() - started)

"""Offers common objects of Life by name: block, glider, eater and the rest of [base] in objects.txt."""

from engine.scripting.glife_data import objects as _objects
from glife import *  # noqa: F403 (scripts expect each submodule to pass everything on)
from glife import pattern

globals().update({name: pattern(cells) for name, cells in _objects("base").items()})

"""Offers the glider gun of period 24, and whatever else is in [gun24] in objects.txt."""

from engine.scripting.glife_data import objects as _objects
from glife.base import *  # noqa: F403
from glife.base import pattern

globals().update({name: pattern(cells) for name, cells in _objects("gun24").items()})

"""Offers the glider gun of period 256, and whatever else is in [gun256] in objects.txt."""

from engine.scripting.glife_data import objects as _objects
from glife.herschel import *  # noqa: F403
from glife.herschel import pattern

globals().update({name: pattern(cells) for name, cells in _objects("gun256").items()})

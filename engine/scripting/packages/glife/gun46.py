"""Offers the glider gun of period 46, and whatever else is in [gun46] in objects.txt."""

from engine.scripting.glife_data import objects as _objects
from glife.base import *  # noqa: F403
from glife.base import pattern

globals().update({name: pattern(cells) for name, cells in _objects("gun46").items()})

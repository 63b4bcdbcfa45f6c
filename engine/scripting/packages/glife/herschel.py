"""Offers Herschel conduits by their delay, hc64 to hc190. Each one's `transform` says where it takes `herschel`."""

from engine.scripting.glife_data import objects as _objects
from engine.scripting.glife_data import transforms as _transforms
from glife.base import *  # noqa: F403
from glife.base import pattern

globals().update({name: pattern(cells) for name, cells in _objects("herschel").items()})
for _name, (_x, _y, *_matrix) in _transforms().items():
    globals()[_name].transform = _x, _y, tuple(_matrix)

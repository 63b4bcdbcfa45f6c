# A lone module cannot carry py.typed, so this tells type checkers where the annotations of glidery.py are.
from engine.errors import PatternError as PatternError
from engine.errors import UnsupportedRuleError as UnsupportedRuleError
from engine.finding import find_catalysts as find_catalysts
from engine.finding import find_parent as find_parent
from engine.finding import find_periodic as find_periodic
from engine.soup_search.public import search as search
from engine.universe import Universe as Universe
from engine.universe import census as census
from engine.universe import from_array as from_array
from engine.universe import from_cells as from_cells
from engine.universe import identify as identify
from engine.universe import load as load
from engine.universe import load_all as load_all
from engine.universe import loads as loads

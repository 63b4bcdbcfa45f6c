"""Rule strings, and the transitions and grids that they stand for. Importing this needs neither numpy nor numba."""

from engine.rules.names import PRESETS, Preset, name_of
from engine.rules.neighbourhood import Neighbourhood
from engine.rules.parser import LIFE, parse_rule
from engine.rules.rule import MAX_STATES, Family, Rule
from engine.rules.scanner import RuleSyntaxError
from engine.rules.topology import MAX_SIDE, Grid, Topology

__all__ = [
    "LIFE",
    "MAX_SIDE",
    "MAX_STATES",
    "PRESETS",
    "Family",
    "Grid",
    "Neighbourhood",
    "Preset",
    "Rule",
    "RuleSyntaxError",
    "Topology",
    "name_of",
    "parse_rule",
]

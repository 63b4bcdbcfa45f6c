"""Holds rule strings, and the transitions and grids that they stand for. Importing it loads no numpy or numba."""

from engine.rules.files.loading import MissingRuleError
from engine.rules.files.sections import RuleFileError
from engine.rules.files.sources import MAX_RULE_FILE_BYTES, EmbeddedRules, RuleFolder, RuleSource, user_rules_folder
from engine.rules.files.user_rules import NameTakenError, UserRules, rule_file_names
from engine.rules.names import PRESETS, Preset, name_of
from engine.rules.neighbourhood import Neighbourhood
from engine.rules.parser import LIFE, parse_rule
from engine.rules.rule import Rule
from engine.rules.scanner import RuleSyntaxError
from engine.rules.topology import MAX_SIDE, Grid, Topology
from engine.rules.transition import MAX_STATES, Icon, Look, Role, Transition

"""Holds rules that people know by name."""

import re
from typing import NamedTuple

from engine.rules.rule import Rule
from engine.rules.topology import Topology


class Preset(NamedTuple):
    name: str
    rule: str
    """It is in canonical form."""
    aliases: tuple[str, ...] = ()


PRESETS = (
    Preset("Life", "B3/S23", ("Conway", "Conway's Life", "Conway Life", "Game of Life", "Conway's Game of Life")),
    Preset("LifeHistory", "LifeHistory", ("HistoricalLife",)),
    Preset("LifeSuper", "LifeSuper"),
    Preset("LifeInvestigator", "LifeInvestigator"),
    Preset("HighLife", "B36/S23"),
    Preset("Day & Night", "B3678/S34678", ("DayNight",)),
    Preset("Seeds", "B2/S"),
    Preset("Life without Death", "B3/S012345678", ("LwoD", "Flakes", "Inkspot")),
    Preset("2x2", "B36/S125"),
    Preset("34 Life", "B34/S34"),
    Preset("Amoeba", "B357/S1358"),
    Preset("Anneal", "B4678/S35678", ("Twisted Majority",)),
    Preset("AntiLife", "B0123478/S01234678"),
    Preset("Assimilation", "B345/S4567"),
    Preset("Coagulations", "B378/S235678"),
    Preset("Coral", "B3/S45678"),
    Preset("Diamoeba", "B35678/S5678"),
    Preset("DotLife", "B3/S023"),
    Preset("DryLife", "B37/S23"),
    Preset("EightLife", "B3/S238", ("Pulsar Life",)),
    Preset("Flock", "B3/S12"),
    Preset("Fredkin", "B1357/S02468"),
    Preset("Gnarl", "B1/S1"),
    Preset("HoneyLife", "B38/S238"),
    Preset("InverseLife", "B0123478/S34678"),
    Preset("Live Free or Die", "B2/S0"),
    Preset("Long Life", "B345/S5"),
    Preset("LowDeath", "B368/S238"),
    Preset("LowLife", "B3/S13"),
    Preset("Maze", "B3/S12345"),
    Preset("Mazectric", "B3/S1234"),
    Preset("Morley", "B368/S245", ("Move",)),
    Preset("Pedestrian Life", "B38/S23"),
    Preset("Pseudo Life", "B357/S238"),
    Preset("Replicator", "B1357/S1357"),
    Preset("Serviettes", "B234/S", ("Persian Rug",)),
    Preset("Stains", "B3678/S235678"),
    Preset("Vote", "B5678/S45678"),
    Preset("Walled Cities", "B45678/S2345"),
    Preset("Just Friends", "B2-a/S12"),
    Preset("tlife", "B3/S2-i34q"),
    Preset("tHighLife", "B36/S2-i34q"),
    Preset("tDryLife", "B37/S2-i34q"),
    Preset("LeapLife", "B2n3/S23-q"),
    Preset("Salad", "B2i34c/S2-i3"),
    Preset("Snowflakes", "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e"),
    Preset("Hexagonal Life", "B2/S34H", ("HexLife",)),
    Preset("Brian's Brain", "/2/3"),
    Preset("Star Wars", "345/2/4"),
    Preset("Banners", "2367/3457/5"),
    Preset("Bloomerang", "234/34678/24"),
    Preset("Burst", "0235678/3468/9"),
    Preset("Caterpillars", "124567/378/4"),
    Preset("Ebb & Flow", "012478/36/18"),
    Preset("Fireworks", "2/13/21"),
    Preset("Frogs", "12/34/3"),
    Preset("Lava", "12345/45678/8"),
    Preset("Lines", "012345/458/3"),
    Preset("Meteor Guns", "01245678/3/8"),
    Preset("Nova", "45678/2478/25"),
    Preset("SediMental", "45678/25678/4"),
    Preset("Spirals", "2/234/5"),
    Preset("Sticks", "3456/2/6"),
    Preset("Transers", "345/26/5"),
    Preset("Bosco's Rule", "R5,C0,M1,S34..58,B34..45,NM", ("Bosco", "Bugs")),
    Preset("Bugsmovie", "R10,C0,M1,S123..212,B123..170,NM"),
    Preset("Globe", "R8,C0,M0,S163..223,B74..252,NM"),
    Preset("Majority", "R4,C0,M1,S41..81,B41..81,NM"),
    Preset("Waffle", "R7,C0,M1,S100..200,B75..170,NM"),
    Preset("Rule 30", "W30"),
    Preset("Rule 90", "W90"),
    Preset("Rule 110", "W110"),
    Preset("WireWorld", "WireWorld"),
    Preset("Langton's Ant", "Langtons-Ant"),
    Preset("JvN29", "JvN29"),
    Preset("Nobili32", "Nobili32", ("JvN-32",)),
    Preset("Hutton32", "Hutton32", ("modJvN-32",)),
)

# These are not offered as presets. Each is close to the name of another rule.
_RARE_NAMES = {"Conway--": "B3/S2-ei3", "Ebb & Flow II": "012468/37/18"}
# LifeViewer takes these names for other rules than the presets do, and a name in a pattern's file is there for it.
_LIFEVIEWERS_NAMES = {
    "Bugs": "B3567/S15678",
    "Hex Life": "B2o3m56/S2-p4oH",
    "HexLife": "B3o/S234-o6H",
    "InverseLife": "B012345678/S34678",
    "Majority": "B45678/S5678",
}
_LONGEST_NAME = 100
_NAME_AND_REST = re.compile(r"(.*?)((?:History|Super|Investigator)?\s*(?::.*)?)", re.IGNORECASE | re.DOTALL)
_APOSTROPHE = re.compile(r"['\N{RIGHT SINGLE QUOTATION MARK}]")
_BETWEEN_WORDS = re.compile(r"(?<=[^\s_-])[\s_-]+(?=[^\s_-])")  # a hyphen at either end is a part of the name


def _key(name: str, gap: str = "") -> str:
    return _BETWEEN_WORDS.sub(gap, _APOSTROPHE.sub("", name.lower().replace("&", "and")).strip())


_RULE_BY_NAME = {name: preset.rule for preset in PRESETS for name in (preset.name, *preset.aliases)} | _RARE_NAMES
_RULE_BY_KEY = {_key(name): rule for name, rule in _RULE_BY_NAME.items()}
_LIFEVIEWERS_BY_KEY = {_key(name, " "): rule for name, rule in _LIFEVIEWERS_NAMES.items()}
_NAME_BY_RULE = {preset.rule: preset.name for preset in PRESETS}


def rule_named(name: str) -> str | None:
    """Returns the rule string that `name` stands for, whatever its case and whatever parts its words."""
    return _RULE_BY_KEY.get(_key(name))


def as_lifeviewer_reads(spelling: str) -> str | None:
    """Returns the spelling with its name written out, if LifeViewer takes that name for another rule than we do."""
    if len(spelling) > _LONGEST_NAME or not (parts := _NAME_AND_REST.fullmatch(spelling)):
        return None
    name, rest = parts.groups()
    rule = _LIFEVIEWERS_BY_KEY.get(_key(name, " ")) or _LIFEVIEWERS_BY_KEY.get(_key(name))
    return rule and f"{rule}{rest}"


def name_of(rule: Rule) -> str | None:
    """Returns the rule's common name, on whichever grid."""
    return _NAME_BY_RULE.get(str(rule.with_topology(Topology())))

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
    Preset("LifeInvestigator", "LifeInvestigator", ("StateInvestigator",)),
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
    Preset("Billiard Ball Machine", "M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15", ("BBM",)),
    Preset("Bounce Gas", "M0,8,4,3,2,5,9,14,1,6,10,13,12,11,7,15"),
    Preset("Critters", "M15,14,13,3,11,5,6,1,7,9,10,2,12,4,8,0"),
    Preset("HPP Gas", "M0,8,4,12,2,10,9,14,1,6,5,13,3,11,7,15"),
    Preset("Rotations", "M0,2,8,12,1,10,9,11,4,6,5,14,3,7,13,15"),
    Preset("Sand", "M0,4,8,12,4,12,12,13,8,12,12,14,12,13,14,15"),
    Preset("Single Rotation", "M0,2,8,3,1,5,6,7,4,9,10,11,12,13,14,15", ("MargSingRot",)),
    Preset("String Thing", "M0,1,2,12,4,10,9,7,8,6,5,11,3,13,14,15"),
    Preset("Swap on Diagonal", "M0,8,4,12,2,10,6,14,1,9,5,13,3,11,7,15", ("SwapOnDiag",)),
    Preset("Tron", "M15,1,2,3,4,5,6,7,8,9,10,11,12,13,14,0"),
    Preset("PCA 1", "2PCA4,0,4,8,3,1,10,6,7,2,9,5,11,12,13,14,15", ("Model 1",)),
    Preset("PCA 2", "2PCA4,0,2,4,3,8,10,6,7,1,9,5,11,12,13,14,15"),
    Preset("PCA 4", "2PCA4,0,2,4,12,8,5,9,7,1,6,10,11,3,13,14,15"),
    Preset("PCA 5", "2PCA4,0,4,8,3,1,10,6,11,2,9,5,13,12,14,7,15", ("Model 2",)),
    Preset("Life 3445", "B45/S34L"),
    Preset("Life 4644", "B4/S456L"),
    Preset("AlternLife", "B13/S012345678|B/S15"),
    Preset("Phoenix", "B24/S|B35/S"),
    Preset("Rule 30", "W30"),
    Preset("Rule 90", "W90"),
    Preset("Rule 110", "W110"),
    Preset("WireWorld", "WireWorld"),
    Preset("Langton's Ant", "Langtons-Ant"),
    Preset("JvN29", "JvN29"),
    Preset("Nobili32", "Nobili32", ("JvN-32",)),
    Preset("Hutton32", "Hutton32", ("modJvN-32",)),
)

# These are not offered as presets.
_RARE_NAMES = {"Conway--": "B3/S2-ei3", "Ebb & Flow II": "012468/37/18", "none": "none"}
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

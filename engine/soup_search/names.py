"""Gives words for what a search finds, from an apgcode alone."""

import re
from urllib.parse import quote

from engine.library.catalogue import built_in
from engine.objects.identity import Kind
from engine.rules import LIFE, Rule
from engine.soup_search.recipe import SoupRecipe
from engine.soups.symmetries import MIRRORED_C1

_PREFIX = re.compile(r"(?:x|ov_)([spq])([0-9]{1,9})")
_SPELLINGS = {
    r"B([\w-]*)/S([\w-]*)": r"b\1s\2",
    r"([\w-]*)/([\w-]*)/([0-9]+)([HV]?)": r"g\3b\2s\1\4",
    r"R(\d+),C0,M1,S(\d+)\.\.(\d+),B(\d+)\.\.(\d+),NM": r"r\1b\4t\5s\2t\3",
}
_KINDS = {"s": Kind.STILL_LIFE, "p": Kind.OSCILLATOR, "q": Kind.SPACESHIP}


def name_of(code: str, rule: Rule) -> str | None:
    """Returns the library's name for an object, if it has one. The library is all in Conway's Life."""
    entry = built_in().with_apgcode(code) if rule.transition.acts_as(LIFE.transition) else None
    return entry.name if entry else None


def kind_and_size(code: str) -> tuple[str, int]:
    """Returns an object's kind, and its size: a still life's population, and anything else's period."""
    prefix = _PREFIX.match(code)
    return (_KINDS[prefix[1]], int(prefix[2])) if prefix else (Kind.UNKNOWN, 0)


def soup_link(recipe: SoupRecipe, soup: int) -> str:
    """Returns a link that Glidery opens without fetching anything. It names Catagolue only if that has the soup."""
    parts = (quote(part, safe="+") for part in (recipe.symmetry, recipe.soup_id(soup), _catagolues_name(recipe.rule)))
    site = "" if recipe.symmetry == MIRRORED_C1 else "https://catagolue.hatsya.com"
    return f"{site}/hashsoup/{'/'.join(parts).replace('..', '%2E%2E')}"  # two dots would end a link in prose


def _catagolues_name(rule: str) -> str:
    """Returns the spelling itself for a rule that Catagolue has no name for."""
    for spelling, name in _SPELLINGS.items():
        if found := re.fullmatch(spelling, rule):
            return found.expand(name).lower()
    return rule

"""Gives a pattern to the reader of its format, and collects what that has learnt."""

from collections.abc import Callable
from functools import partial
from typing import IO

from engine.formats import catalogue
from engine.formats.catalogue import Format
from engine.formats.comments import title_in
from engine.formats.finding.detection import Detected
from engine.formats.loaded import Loaded
from engine.formats.readers import apgcode, life105, life106, macrocell, mcell, picture, plaintext, rle
from engine.formats.readers.draft import Draft
from engine.formats.rule_files import RuleChoice
from engine.formats.text import Text
from engine.pattern import Pattern
from engine.system.work import Work

Reader = Callable[[Draft], Pattern]

_READERS: dict[Format, Reader] = {
    catalogue.RLE: rle.read,
    catalogue.MACROCELL: macrocell.read,
    catalogue.PLAINTEXT: plaintext.read,
    catalogue.LIFE_105: life105.read,
    catalogue.LIFE_106: life106.read,
    catalogue.MCELL: mcell.read,
    catalogue.APGCODE: apgcode.read,
    catalogue.SOUP_LINK: apgcode.read_soup,
    catalogue.SHIP_RECORD: rle.read_ship_record,
    catalogue.DBLIFE: plaintext.read_dblife,
}


def read_picture(stream: IO[bytes], rules: RuleChoice, work: Work) -> Loaded:
    return read(Detected(catalogue.PICTURE, Text(bytearray())), rules, work, partial(picture.read, stream=stream))


def read(found: Detected, rules: RuleChoice, work: Work, reader: Reader | None = None) -> Loaded:
    draft, reader = Draft(found, rules, work), reader or _READERS[found.format]
    state = draft.finish(reader(draft))
    bounds = state.pattern.bounds
    return Loaded(
        state,
        tuple(draft.warnings),
        found.format.name,
        writable=bool(found.format.suffixes),
        box=draft.box.union(bounds) if draft.box and bounds else draft.box or bounds,
        names_rule=draft.names_rule,
        name=title_in(state.comments) or draft.name,
    )

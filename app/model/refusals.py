"""The engine's commonest refusals and warnings, and the system's, in the user's language.

The engine has no Qt and speaks English, so its messages are recognised by their wording. The others stay as they are.
"""

import functools
import re

from PySide6.QtCore import QT_TRANSLATE_NOOP

from app.text import translate

PLACEHOLDER = re.compile(r"\{(\w+)\}")
LONGEST_MESSAGE = 1000  # of those that are worth matching

# The first that fits is used. A part that is called `cause` is itself translated.
OF_THE_ENGINE = (
    QT_TRANSLATE_NOOP("Refusals", "line {number}: {cause}"),
    QT_TRANSLATE_NOOP("Refusals", "{name} in the archive: {cause}"),
    QT_TRANSLATE_NOOP("Refusals", "{file}, line {number}: {cause}"),
    QT_TRANSLATE_NOOP("Refusals", "{cause} (character {number} of the rule {rule})"),
    QT_TRANSLATE_NOOP("Refusals", "the file is empty"),
    QT_TRANSLATE_NOOP("Refusals", "this is binary data, not a pattern"),
    QT_TRANSLATE_NOOP("Refusals", "the archive holds no pattern"),
    QT_TRANSLATE_NOOP("Refusals", "the gzip data ends early: the file was cut short"),
    QT_TRANSLATE_NOOP("Refusals", "the zip archive is damaged or was cut short ({detail})"),
    QT_TRANSLATE_NOOP("Refusals", "the picture is damaged or was cut short"),
    QT_TRANSLATE_NOOP(
        "Refusals", "no pattern was found in the text: it is not {kinds}, an apgcode or a link to {site}"
    ),
    QT_TRANSLATE_NOOP("Refusals", "the file is too large: the limit is {size} MB of text, after decompression"),
    QT_TRANSLATE_NOOP("Refusals", "the header should read {header}"),
    QT_TRANSLATE_NOOP("Refusals", "unexpected character {character} in the cell data"),
    QT_TRANSLATE_NOOP("Refusals", "unexpected character {character} in a macrocell node"),
    QT_TRANSLATE_NOOP("Refusals", "unexpected character {character} in the apgcode"),
    QT_TRANSLATE_NOOP("Refusals", "unexpected character {character}"),
    QT_TRANSLATE_NOOP("Refusals", "the pattern ends in the middle of a run: a count has no symbol after it"),
    QT_TRANSLATE_NOOP("Refusals", "the macrocell file is incomplete: it has no single root node"),
    QT_TRANSLATE_NOOP("Refusals", "the closing ! is missing, so the pattern may have been cut short"),
    QT_TRANSLATE_NOOP("Refusals", "cell states were converted to those of the rule {rule}"),
    QT_TRANSLATE_NOOP("Refusals", "an apgcode of several layers needs its rule, as in xq1_03_3/g3b2s"),
    QT_TRANSLATE_NOOP("Refusals", "the apgcode's layers do not spell the states of the rule {rule}"),
    QT_TRANSLATE_NOOP("Refusals", "{name} names two rules, and was read as LifeViewer reads it: {rule}"),
    QT_TRANSLATE_NOOP("Refusals", "another search is running in {folder}; stop or pause that one first"),
    QT_TRANSLATE_NOOP("Refusals", "something else has changed {file}, so this search is in {folder}"),
    QT_TRANSLATE_NOOP("Refusals", "the rule is empty"),
    QT_TRANSLATE_NOOP("Refusals", "a rule needs birth and survival counts, as in B3/S23"),
    QT_TRANSLATE_NOOP("Refusals", "neighbour count {count} is out of range: a cell has 8 neighbours"),
    QT_TRANSLATE_NOOP("Refusals", "letter {letter} is not valid after count {count}"),
    QT_TRANSLATE_NOOP("Refusals", "unknown rule {rule}: it is not built in, and {file} is not in {places}"),
    QT_TRANSLATE_NOOP("Refusals", "the {format} format cannot hold {what}; save it as {other} instead"),
    QT_TRANSLATE_NOOP("Refusals", "{cause} does not fit in the {size} MB allowed"),
    QT_TRANSLATE_NOOP("Refusals", "the pattern"),
    QT_TRANSLATE_NOOP("Refusals", "the file's text"),
    QT_TRANSLATE_NOOP("Refusals", "the list of the pattern's objects"),
    QT_TRANSLATE_NOOP("Refusals", "Objects can be told apart among up to {count} cells. Select a smaller part."),
    QT_TRANSLATE_NOOP("Refusals", "objects cannot be told apart in this rule, because {cause}"),
    QT_TRANSLATE_NOOP("Refusals", "a cell feels more than the eight around it"),
    QT_TRANSLATE_NOOP("Refusals", "empty space does not stay empty"),
    QT_TRANSLATE_NOOP("Refusals", "its table is too large"),
)
OF_THE_SYSTEM = (
    QT_TRANSLATE_NOOP("Refusals", "No such file or directory"),
    QT_TRANSLATE_NOOP("Refusals", "Permission denied"),
    QT_TRANSLATE_NOOP("Refusals", "No space left on device"),
    QT_TRANSLATE_NOOP("Refusals", "Read-only file system"),
    QT_TRANSLATE_NOOP("Refusals", "Is a directory"),
)


def translated(message: str) -> str:
    for wording in map(str, (*OF_THE_ENGINE, *OF_THE_SYSTEM)) if len(message) <= LONGEST_MESSAGE else ():
        if match := _expression(wording).fullmatch(message):
            parts = {name: translated(part) if name == "cause" else part for name, part in match.groupdict().items()}
            return translate("Refusals", wording).format(**parts)
    return message


@functools.cache
def _expression(wording: str) -> re.Pattern[str]:
    pieces = PLACEHOLDER.split(wording)  # words and names, in turn
    return re.compile("".join(f"(?P<{piece}>.+?)" if i % 2 else re.escape(piece) for i, piece in enumerate(pieces)))

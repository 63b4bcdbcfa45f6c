"""Measures text with Pillow, for the pictures that are made without Qt."""

from __future__ import annotations

import io
import unicodedata
from contextlib import suppress
from functools import cache, lru_cache

from PIL import ImageFont

from engine.annotations.shapes import Text
from engine.system.folders import RESOURCES

OUR_FONT = RESOURCES / "fonts" / "DejaVuSans.ttf"
FONT_FAMILIES = "DejaVu Sans, Verdana, sans-serif"  # the two are about equally wide
# For the scripts that ours lacks, such as Chinese and Thai. Pillow looks for them in the system's folders.
SYSTEM_FONTS = (
    *("NotoSansCJK-Regular.ttc", "wqy-microhei.ttc", "wqy-zenhei.ttc", "DroidSansFallbackFull.ttf", "FreeSerif.ttf"),
    *("Arial Unicode.ttf", "Hiragino Sans GB.ttc", "AppleSDGothicNeo.ttc"),
    *("msyh.ttc", "YuGothR.ttc", "malgun.ttf", "LeelawUI.ttf", "Nirmala.ttf", "Nirmala.ttc", "seguisym.ttf"),
)
LINE_HEIGHT, BASELINE = 1.2, 0.95  # in heights of the text; the baseline is counted from the top of its line
LONGEST_LINE = 4096  # characters; a picture leaves out the rest
_MEASURED_HEIGHT = 64
_NO_CHARACTER = "\U0010ffff"


def font_for(line: str, height: float) -> ImageFont.FreeTypeFont:
    return _sized(_typeface_for(line), height)


def box_of(text: Text) -> tuple[float, float, float, float]:
    """Returns the left, top, width and height of a text before it is turned, counted from the text's own place."""
    lines = _lines_of(text)
    return text.box(max(map(_width_of, lines)) * text.height, len(lines) * LINE_HEIGHT * text.height)


def baselines(text: Text) -> list[tuple[float, str]]:
    """Returns each line of a text, after the height of its baseline below the text's own place."""
    lines = _lines_of(text)
    return [(((row - len(lines) / 2) * LINE_HEIGHT + BASELINE) * text.height, line) for row, line in enumerate(lines)]


def _lines_of(text: Text) -> list[str]:
    """Returns the lines with their accents joined to their letters, and with nothing that XML forbids."""
    lines = [unicodedata.normalize("NFC", line[:LONGEST_LINE]) for line in text.text.split("\n")]
    return [line if line.isprintable() else "".join(filter(_can_be_written, line)) for line in lines]


def _can_be_written(character: str) -> bool:
    return unicodedata.category(character) not in ("Cc", "Cs") and character not in "\ufffe\uffff"


@lru_cache(maxsize=4096)
def _width_of(line: str) -> float:
    """Returns a line's width in its own heights. A letter that no font here has gets room for another viewer's."""
    typeface = _typeface_for(line)
    known = "".join(character for character in line if _has(typeface, character))
    return typeface.getlength(known) / _MEASURED_HEIGHT + len(line) - len(known)


@lru_cache(maxsize=4096)
def _typeface_for(line: str) -> ImageFont.FreeTypeFont:
    def missing(typeface: ImageFont.FreeTypeFont) -> int:
        return sum(not _has(typeface, character) for character in line)

    return min([_our_typeface(), *_system_typefaces()], key=missing) if missing(_our_typeface()) else _our_typeface()


@lru_cache(maxsize=1 << 14)
def _has(typeface: ImageFont.FreeTypeFont, character: str) -> bool:
    return character.isascii() or bytes(typeface.getmask(character)) != bytes(typeface.getmask(_NO_CHARACTER))


@lru_cache(maxsize=16)
def _sized(typeface: ImageFont.FreeTypeFont, height: float) -> ImageFont.FreeTypeFont:
    return typeface.font_variant(size=height)


@cache
def _our_typeface() -> ImageFont.FreeTypeFont:
    # On Windows, FreeType cannot open a path that is not ASCII.
    return ImageFont.truetype(io.BytesIO(OUR_FONT.read_bytes()), _MEASURED_HEIGHT)


@cache
def _system_typefaces() -> list[ImageFont.FreeTypeFont]:
    typefaces = []
    for name in SYSTEM_FONTS:
        with suppress(OSError):
            typefaces.append(ImageFont.truetype(name, _MEASURED_HEIGHT))
    return typefaces

"""Translates text, and writes numbers as people read them."""

import math
import sys

from PySide6.QtCore import QCoreApplication, QLocale

from engine.library.words import bare

LONGEST_EXACT = 15  # digits


def translate(context: str, text: str) -> str:
    """Translates text. pyside6-lupdate finds its calls by its name, so both arguments must be literals.

    It misses a call inside an f-string.
    """
    return QCoreApplication.translate(context, text)


def with_native_keys(text: str) -> str:
    """Returns the text with this system's names for keys. On a Mac, Qt gives the Command key the part of Ctrl."""
    return text.replace("Ctrl", "Cmd").replace("Alt", "Option") if sys.platform == "darwin" else text


def holds_words(text: str, query: str) -> bool:
    """Returns whether each word of the query is somewhere in the text, whatever its case and its accents."""
    text = bare(text)
    return all(word in text for word in bare(query).split())


def grouped(number: int) -> str:
    return f"{number:,}".replace(",", QLocale().groupSeparator() if QLocale() != QLocale.c() else ",")


def short(number: int) -> str:
    """Returns a number in groups of digits while that can be read, and then like 2.112e29."""
    digits = str(abs(number))
    if len(digits) <= LONGEST_EXACT:
        return grouped(number)
    return f"{'-' if number < 0 else ''}{digits[0]}{QLocale().decimalPoint()}{digits[1:4]}e{len(digits) - 1}"


def power_or_short(number: int) -> str:
    """Returns what `short` does, except that a large power of two reads 2^40."""
    return f"2^{int(math.log2(number))}" if number > 1 << 20 and number.bit_count() == 1 else short(number)

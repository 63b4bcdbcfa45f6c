"""Reads numbers as people type them, in the window and on the command line."""

import argparse
import re
from contextlib import suppress
from fractions import Fraction

from engine.formats import limits

_PLAIN = re.compile(r"[0-9]+(_[0-9]+)*|[0-9]{1,3}(,[0-9]{3})+")
_SCIENTIFIC = re.compile(r"([0-9]+(?:\.[0-9]+)?)[eE]\+?([0-9]+)")
_POWER = re.compile(r"([0-9]+)(?:\^|\*\*)([0-9]+)")
_AXIS_OR_BRACKET = re.compile(r"[xXyY]\s*[=:]?|[][();]")


def count(text: str) -> int:
    """Reads a whole number such as 1000, 1e9 or 2^100."""
    too_large = argparse.ArgumentTypeError(limits.too_large("the number"))
    text = text.strip()
    if len(text) > 2 * limits.MAX_DIGITS:
        raise too_large
    if _PLAIN.fullmatch(text):
        factor, base, exponent = Fraction(int(text.replace(",", ""))), 1, 1
    elif found := _SCIENTIFIC.fullmatch(text):
        factor, base, exponent = Fraction(found[1]), 10, int(found[2])
    elif found := _POWER.fullmatch(text):
        factor, base, exponent = Fraction(1), int(found[1]), int(found[2])
    else:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number such as 1000, 1e9 or 2^100")
    if (base.bit_length() - 1) * exponent > limits.MAX_BITS or (
        value := factor * base**exponent
    ) >= limits.NUMBER_LIMIT:
        raise too_large
    if value.denominator != 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number")
    return int(value)


def count_or_none(text: str) -> int | None:
    with suppress(argparse.ArgumentTypeError):
        return count(text)
    return None


def positive_count(text: str) -> int:
    if number := count(text):
        return number
    raise argparse.ArgumentTypeError("it must be at least 1")


def place(text: str) -> tuple[int, int] | None:
    """Reads two signed counts, as in "3 -4", "3,-4", "(3, -4)" or "x = -1,335, y = 2^40"."""
    bare = _AXIS_OR_BRACKET.sub(" ", text.replace("\N{MINUS SIGN}", "-"))
    words = [word.strip(",") for word in bare.split() if word.strip(",")]
    words = words[0].split(",") if len(words) == 1 else words
    try:
        x, y = (-count(word[1:]) if word.startswith("-") else count(word.removeprefix("+")) for word in words)
    except (ValueError, argparse.ArgumentTypeError):
        return None
    return x, y

"""Brings text to the form in which it is searched."""

import re
import unicodedata

_WORD = re.compile(r"[^\W_]+")
_MOST_JOINED = 4  # words


def bare(text: str) -> str:
    """Returns the text in lower case, and without its accents."""
    letters = unicodedata.normalize("NFD", text.casefold().replace("đ", "d"))
    return letters if letters.isascii() else "".join(each for each in letters if not unicodedata.combining(each))


def words_of(text: str) -> list[str]:
    return _WORD.findall(bare(text))


def spaced(text: str) -> str:
    """Returns each distinct word after a space, so that the start of a word is found by a plain search for text."""
    return "".join(f" {word}" for word in dict.fromkeys(words_of(text)))


def run_together(words: list[str]) -> str:
    """Returns each word after a space, and joined to those that follow it. So "rpentomino" and "koks" are found."""
    return "".join(f" {''.join(words[start : start + _MOST_JOINED])}" for start in range(len(words)))

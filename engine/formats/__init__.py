"""Reads pattern files by their content, and writes them by their suffix.

Importing this is cheap, so the window may: numpy, numba and Pillow are loaded by the first read or write.
"""

from engine.formats.atomic import write_atomically
from engine.formats.catalogue import WRITABLE_FORMATS, Format, format_for
from engine.formats.errors import CannotHoldError, RuleFileOnlyError, SeveralPatternsError
from engine.formats.loaded import FoundPattern, Loaded
from engine.formats.reading import read_all, read_bytes, read_file, read_stream, read_text
from engine.formats.writing import check_rule_fits, clipboard_text, write_file, write_text

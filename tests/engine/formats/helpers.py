import json
from pathlib import Path

from engine.formats import read_bytes, read_text

SAMPLES = Path(__file__).with_name("samples")
# The answers of Golly and lifelib for each sample, or the cause for which it must be refused.
ANSWERS = json.loads(Path(__file__).with_name("samples.json").read_text())
GLIDER = [(0, 2, 1), (1, 0, 1), (1, 2, 1), (2, 1, 1), (2, 2, 1)]


def read(content, **options):
    return read_text(content, **options) if isinstance(content, str) else read_bytes(content, **options)


def cells(loaded):
    return sorted(loaded.state.pattern.cells())


def shape(pattern):
    """The cells, counted from the top-left corner of their bounds."""
    return sorted((x - pattern.bounds.x, y - pattern.bounds.y, state) for x, y, state in pattern.cells())

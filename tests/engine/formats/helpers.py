import io
import json
import zipfile
from pathlib import Path

from engine.formats import read_bytes, read_file, read_text, write_file, write_text
from engine.system.interrupt import Interrupt
from engine.system.work import Resources, Work, ignore_progress

SAMPLES = Path(__file__).with_name("samples")
# The answers of Golly and lifelib for each sample, or the cause for which it must be refused.
ANSWERS = json.loads(Path(__file__).with_name("samples.json").read_text())
GLIDER = [(0, 2, 1), (1, 0, 1), (1, 2, 1), (2, 1, 1), (2, 2, 1)]


def read(content, **options):
    reader = read_text if isinstance(content, str) else read_file if isinstance(content, Path) else read_bytes
    return reader(content, Work.alone(), **options)


def save(state, path):
    return write_file(state, path, Work.alone())


def spell(state, format_name):
    return write_text(state, format_name, Work.alone())


def allowing(memory, progress=ignore_progress):
    return Work(Interrupt(), Resources(memory), progress)


def zipped(members, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def cells(loaded):
    return sorted(loaded.state.pattern.cells())


def shape(pattern):
    """The cells, counted from the top-left corner of their bounds."""
    return sorted((x - pattern.bounds.x, y - pattern.bounds.y, state) for x, y, state in pattern.cells())

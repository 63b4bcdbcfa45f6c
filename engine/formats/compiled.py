"""Each format's reader and writer. Importing this loads numba, so the package does so only when it must."""

from collections.abc import Callable

from engine.formats import apgcode, life105, life106, macrocell, macrocell_writer, mcell, plaintext, rle, rle_writer
from engine.formats.catalogue import APGCODE, LIFE_105, LIFE_106, MACROCELL, MCELL, PLAINTEXT, RLE, Format
from engine.formats.detection import Detected
from engine.formats.draft import Draft
from engine.pattern import Pattern
from engine.rules import Rule
from engine.state import State

_READERS: dict[Format, Callable[[Draft], Pattern]] = {
    RLE: rle.read,
    MACROCELL: macrocell.read,
    PLAINTEXT: plaintext.read,
    LIFE_105: life105.read,
    LIFE_106: life106.read,
    MCELL: mcell.read,
    APGCODE: apgcode.read,
}
_WRITERS: dict[Format, Callable[[State], memoryview]] = {
    RLE: rle_writer.write,
    MACROCELL: macrocell_writer.write,
    PLAINTEXT: plaintext.write,
    LIFE_106: life106.write,
}


def read(found: Detected, rule: Rule | None) -> tuple[State, tuple[str, ...]]:
    draft = Draft(found.text, found.marker, rule)
    state = draft.finish(_READERS[found.format](draft))
    return state, tuple(draft.warnings)


def write(state: State, chosen: Format) -> memoryview:
    return _WRITERS[chosen](state)

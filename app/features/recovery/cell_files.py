"""Writes and reads a State, with its rule's table but without its comments. None of this is for the GUI thread.

A small one is a macrocell file, which other programs can open too. As text, a large one would be eight times its size
and take as many times longer, so it is its arrays as they are.
"""

import secrets
import zipfile
from dataclasses import replace
from pathlib import Path

import numpy as np

from app.features.recovery.record import ARRAYS_SUFFIX, MACROCELL_SUFFIX, DamagedError
from engine.formats import read_file, read_text, write_file, write_text
from engine.formats.atomic import replacing
from engine.pattern import Pattern
from engine.pattern.nodes import LEAF_SIDE
from engine.state import State
from engine.system.work import Work

MOST_SQUARES_AS_TEXT = 1 << 13
_DAMAGE = (FileNotFoundError, ValueError, LookupError, TypeError, EOFError, NotImplementedError, zipfile.BadZipFile)


def write(state: State, folder: Path, work: Work) -> str:
    """Returns the name of the new file."""
    state, stem, tree = replace(state, comments=()), secrets.token_hex(6), state.pattern.to_levels()
    sizes = [len(level) for level in tree.branches]
    if len(tree.bitmaps) + sum(sizes) <= MOST_SQUARES_AS_TEXT:
        write_file(state, folder / (stem + MACROCELL_SUFFIX), work)
        return stem + MACROCELL_SUFFIX
    head = write_text(replace(state, pattern=Pattern.empty()), "macrocell", work)
    with replacing(folder / (stem + ARRAYS_SUFFIX)) as file:
        np.savez(
            file,
            head=np.frombuffer(head.encode(), np.uint8),
            corner=[str(tree.x), str(tree.y)],
            bitmaps=tree.bitmaps,
            children=np.concatenate(tree.branches),
            sizes=sizes,
        )
    return stem + ARRAYS_SUFFIX


def read(path: Path, work: Work) -> State:
    try:
        return _read_arrays(path, work) if path.name.endswith(ARRAYS_SUFFIX) else read_file(path, work).state
    except _DAMAGE as fault:
        raise DamagedError(str(fault)) from fault


def _read_arrays(path: Path, work: Work) -> State:
    with path.open("rb") as file, np.load(file) as arrays:
        state = read_text(arrays["head"].tobytes().decode(), work).state
        (x, y), bitmaps, children = map(int, arrays["corner"]), arrays["bitmaps"], arrays["children"]
        branches = np.split(children, np.cumsum(arrays["sizes"])[:-1])
    kinds = bitmaps.dtype, bitmaps.shape[2:], children.dtype, children.shape[1:]
    if kinds != (np.uint16, (LEAF_SIDE,), np.uint32, (4,)):
        raise ValueError("its arrays have the wrong shape")
    work.check()
    pattern = Pattern.from_levels(bitmaps, branches, x, y)
    if pattern.max_state >= state.rule.states:
        raise ValueError("it has a state that its rule lacks")
    return replace(state, pattern=pattern)

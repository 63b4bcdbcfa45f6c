import errno
import os
import random
import stat
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from engine.errors import PatternError
from engine.formats import CannotHoldError, clipboard_text, limits, write_atomically, write_file
from engine.formats.atomic import remove_leftovers
from engine.formats.writers import strips
from engine.geometry import Rect
from engine.pattern import Pattern
from engine.rules import LIFE, parse_rule
from engine.state import State
from engine.system.work import Work
from tests.engine import random_universes
from tests.engine.alone import advance
from tests.engine.formats.helpers import GLIDER, allowing, read, save, shape, spell

FORMATS = ["rle", "macrocell", "plaintext", "life106"]
RULES = ["Life", "B2-a/S12", "B03/S23", "B2/S34H", "LifeHistory", "23/3/2", "345/2/4", "23/23/60", "/2/256"]


def glider(**changes):
    return replace(State(Pattern.from_cells(GLIDER), LIFE), **changes)


def random_state(seed, rule):
    """Up to three patches, sparse or solid, near the origin or very far from it."""
    chance = np.random.default_rng(seed)
    pattern = Pattern.empty()
    for _ in range(seed % 4):
        size = chance.integers(1, 70, 2)
        states = chance.integers(1, rule.states, size if seed % 2 else (size[0], 1))
        patch = states * (chance.random(size) < chance.choice([0.02, 0.4, 1]))
        pattern |= Pattern.from_array(patch, *chance.integers(-150, 150, 2).tolist())
    x, y = (int(chance.integers(-9, 9)) << int(chance.choice([0, 30, 61, 200])) for _ in range(2))
    return State(pattern.translated(x, y), rule, seed**seed - 1, ("Name: Soup", "", f"Seed {seed}"))


@pytest.mark.parametrize("suffix", [".rle", ".mc.gz"])
@pytest.mark.parametrize("rule", RULES)
def test_rle_and_macrocell_keep_everything(tmp_path, rule, suffix):
    for seed in range(12):
        state = random_state(seed, parse_rule(rule))
        assert save(state, tmp_path / f"soup{suffix}") == ()
        loaded = read(tmp_path / f"soup{suffix}")
        assert (loaded.state, loaded.warnings, loaded.writable) == (state, (), True)


@pytest.mark.parametrize("seed", range(16))
def test_plaintext_keeps_the_shape_and_life_106_the_place(seed):
    state = random_state(seed, LIFE)
    picture, listed = (read(spell(state, name)).state for name in ("plaintext", "life106"))
    assert (shape(picture.pattern), picture.comments) == (shape(state.pattern), state.comments)
    assert listed == replace(state, generation=0)


@pytest.mark.parametrize("family", random_universes.FAMILIES)
def test_a_run_that_is_saved_halfway_ends_as_the_reference_does(family):
    start = random_universes.random_state(random.Random(family), family, 2**70)
    state = start
    for name in ("rle", "macrocell"):
        state = read(spell(advance(state, 3, "tiles"), name)).state
    assert state == advance(start, 6, "reference")


def test_rle_is_written_in_the_usual_form():
    state = glider(generation=7, comments=("Name: Glider", "Author: Guy", "It flies."))
    assert spell(replace(state, pattern=state.pattern.translated(-1, 4)), "rle") == (
        "#CXRLE Pos=-1,4 Gen=7\n#N Glider\n#O Guy\n#C It flies.\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"
    )
    assert spell(glider(pattern=Pattern.empty()), "rle").endswith("x = 0, y = 0, rule = B3/S23\n!\n")
    multistate = State(Pattern.from_cells([(1, 0, 24), (2, 0, 25), (0, 3, 255), (1, 3, 255)]), parse_rule("/2/256"))
    assert spell(multistate, "rle").endswith("\n.XpA3$2yO!\n")


def test_labels_stay_on_their_cells_when_the_box_changes():
    state = read('#CXRLE Pos=10,20\n#C [[ LABEL 1 2 4 "here" ]]\nx = 3, y = 3\nbo$2bo$3o!').state
    grown = replace(state, pattern=state.pattern | Pattern.from_cells([(0, 0)]))
    assert 'LABEL 1 2 4 "here"' in spell(state, "rle")
    assert 'LABEL 11 22 4 "here"' in spell(grown, "rle")
    assert read(spell(grown, "rle")).state == grown


def test_rle_is_wrapped_between_tokens():
    lines = spell(random_state(7, parse_rule("/2/256")), "rle").splitlines()[5:]
    assert len(lines) > 9
    assert all(len(line) <= 70 and line[-1] not in "0123456789pqrstuvwxy" for line in lines)


@pytest.mark.parametrize("name", FORMATS)
def test_no_comment_becomes_data(name):
    comments = (
        *("x = 1, y = 1, rule = B2/S", "2o$2o!", "OOO", "5 5", "4 1 1 1 1", "[M2]", "#Life 1.05", "#MCell", "#P 9 9"),
        *("XRLE Pos=9,9 Gen=9", "#CXRLE Gen=9", "R B2/S", "& more", "!", "[code]2o![/code]", "```", "Name:  odd"),
        *("  indented", "caf\xe9 \x85 \u2028 \x0c \0 \U0001f680", "o" * 30_000 + " end"),
    )
    state = glider(comments=comments)
    assert read(spell(state, name)).state == state
    broken = read(spell(glider(comments=("a\n5o!\r7 7\r\nOO",)), name)).state
    assert broken == glider(comments=("a", "5o!", "7 7", "OO"))


@pytest.mark.parametrize(
    ("name", "changes", "what", "offer"),
    [
        ("plaintext", {"rule": parse_rule("HighLife")}, "the rule B36/S23", ".rle"),
        ("life106", {"rule": parse_rule("Life:T9")}, "the rule B3/S23:T9,9", ".rle"),
        ("plaintext", {"pattern": Pattern.from_cells([(0, 0), (10**6, 10**6)])}, "512 MB", ".rle"),
        ("life106", {"pattern": Pattern.rectangle(Rect(0, 0, 10**4, 10**4))}, "512 MB", ".rle"),
        ("plaintext", {"pattern": Pattern.rectangle(Rect(0, 0, 2**40, 2**40))}, "200 million", ".mc"),
        ("rle", {"pattern": Pattern.rectangle(Rect(0, 0, 20_000, 20_000))}, "200 million", ".mc"),
        ("rle", {"pattern": Pattern.from_cells([(0, 0), (2**99, 0)])}, "across", ".mc"),
    ],
)
def test_a_format_says_what_it_cannot_hold_and_which_can(name, changes, what, offer):
    with pytest.raises(CannotHoldError, match=what) as refusal:
        spell(glider(**changes), name)
    assert refusal.value.alternative.suffixes[0] == offer
    assert offer in str(refusal.value)


def test_losing_the_position_or_generation_is_reported(tmp_path):
    moved = glider(pattern=Pattern.from_cells([(3, 3)]), generation=5)
    assert "position or the generation" in save(moved, tmp_path / "a.cells")[0]
    assert "keep the generation" in save(moved, tmp_path / "a.lif")[0]
    assert save(glider(), tmp_path / "a.cells") == ()


@pytest.mark.parametrize("name", ["rle", "macrocell"])
def test_what_is_written_at_the_limit_can_be_read(name):
    edge = limits.NUMBER_LIMIT - 1
    state = glider(pattern=Pattern.from_cells([(edge, -edge)]), generation=edge)
    assert read(spell(state, name)).state == state
    for beyond in (replace(state, generation=edge + 1), replace(state, pattern=state.pattern.translated(1, 0))):
        with pytest.raises(PatternError, match=r"2\^4096"):
            spell(beyond, name)


def test_the_clipboard_gets_macrocell_only_where_rle_would_be_huge():
    huge = glider(pattern=Pattern.rectangle(Rect(3, 3, 10**9, 10**9)))
    for state, name in ((glider(), "rle"), (huge, "macrocell")):
        loaded = read(clipboard_text(state, Work.alone()))
        assert (loaded.state, loaded.format) == (state, name)


@pytest.mark.parametrize(
    ("pattern", "text"),
    [
        (Pattern.from_cells(GLIDER).translated(1, 1), "x = 6, y = 5, rule = B3/S23\n$2bo$3bo$b3o!\n"),
        (Pattern.empty(), "x = 6, y = 5, rule = B3/S23\n!\n"),
    ],
)
def test_a_copy_keeps_the_margins_of_its_box(pattern, text):
    box = Rect(0, 0, 6, 5)
    assert clipboard_text(glider(pattern=pattern), Work.alone(), box) == text
    assert (read(text).state.pattern, read(text).box) == (pattern, box)


@pytest.mark.parametrize("rule", ["Life", "23/23/60"])
@pytest.mark.parametrize("name", ["a.rle", "a.mc"])
def test_a_save_in_many_pieces_and_little_memory_is_whole(monkeypatch, tmp_path, name, rule):
    monkeypatch.setattr(strips, "_SQUARES_AT_ONCE", 50)
    rule = parse_rule(rule)
    cells = np.random.default_rng(1).integers(0, rule.states, (600, 704))
    state = State(Pattern.from_array(np.tile(cells, (1, 2)), -333, 71), rule)
    write_file(state, tmp_path / name, allowing(100_000))
    assert read(tmp_path / name).state == state


def test_a_macrocell_file_has_no_node_twice():
    lines = spell(glider(pattern=Pattern.rectangle(Rect(-77, 5, 10**9, 10**7))), "macrocell").splitlines()
    assert len(set(lines)) == len(lines) < 400


def test_an_unknown_suffix_lists_the_known_ones(tmp_path):
    with pytest.raises(PatternError, match=r"\.rle, \.mc"):
        save(glider(), tmp_path / "glider.txt")
    assert not list(tmp_path.iterdir())


def test_a_failed_save_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def full_disk(_descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    path = tmp_path / "a.rle"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match=r"space.*a\.rle"):
        save(glider(), path)
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


def test_a_read_only_file_system_is_reported_as_such(tmp_path, monkeypatch):
    def read_only(*_arguments):
        raise OSError(errno.EROFS, os.strerror(errno.EROFS))

    (path := tmp_path / "a.rle").write_text("old")
    with monkeypatch.context() as patch, pytest.raises(OSError, match="Read-only file system"):
        patch.setattr(os, "access", lambda *_: False)
        patch.setattr(os, "open", read_only)
        patch.setattr(Path, "open", read_only)
        write_atomically(path, b"new")


KILLED_SAVE = """
import os, sys
from engine.formats import atomic
if sys.argv[2] == "named":
    vars(os).pop("O_TMPFILE", None)
with atomic.replacing(sys.argv[1]) as file:
    file.write(b"half")
    os._exit(0)
"""


@pytest.mark.parametrize("way", ["nameless", "named"])
def test_a_killed_save_leaves_nothing_that_is_not_swept_up(tmp_path, way):
    (path := tmp_path / "a.rle").write_text("old")
    subprocess.run([sys.executable, "-c", KILLED_SAVE, path, way], check=True, cwd=Path(__file__).parents[3])
    assert way == "nameless" or len(os.listdir(tmp_path)) == 2
    (in_use := tmp_path / f".glidery-{os.getpid()}-abc.tmp").touch()
    remove_leftovers(tmp_path)
    assert (set(tmp_path.iterdir()), path.read_text()) == ({path, in_use}, "old")


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX links and modes")
def test_saving_keeps_a_link_and_a_mode(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    write_atomically(link, b"new")
    assert (link.is_symlink(), real.read_bytes(), stat.S_IMODE(real.stat().st_mode)) == (True, b"new", 0o600)

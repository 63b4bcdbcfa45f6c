"""Posts, links, pictures and rule files: the ways in which patterns travel other than as one clean file."""

import gzip
import struct
import zlib
from dataclasses import replace

import numpy as np
import pytest

from engine.errors import PatternError, UnsupportedRuleError
from engine.formats import RuleFileOnlyError, SeveralPatternsError, clipboard_text, read_all
from engine.geometry import Rect
from engine.pattern import Pattern
from engine.rules import parse_rule
from engine.state import State
from engine.system.work import Work
from tests.engine.alone import advance
from tests.engine.formats.helpers import GLIDER, cells, read, save, spell, zipped
from tests.engine.formats.pasted import (
    BLOCK,
    CATAGOLUE,
    FADE,
    FADING,
    MCELL_GAMES,
    PICTURE_KINDS,
    POSTS,
    SHIP,
    mcell,
    picture_of,
)


def everything(text, **options):
    return list(read_all(text.encode() if isinstance(text, str) else text, Work.alone(), **options))


@pytest.mark.parametrize("text", POSTS)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_every_pattern_of_a_post_is_found(text, line_end):
    found = everything(text.replace("\n", line_end))
    assert [loaded.state.pattern.population for loaded in found] == POSTS[text]
    assert [warning for loaded in found for warning in loaded.warnings if "LifeViewer" not in warning] == []
    first = read(text)
    assert first.state == found[0].state
    assert any("only the first" in warning for warning in first.warnings) == (len(found) > 1)


@pytest.mark.parametrize(
    "text",
    [
        "It cost 2$ or 3$ a go! No job too big, so do not rob a bob!",
        "try 2$ or so!",
        "Who is the bo$$! I scored 10o! MICRO$OFT! A$AP!",
        "WOW!",
        "And so on:\n```\n...\n```\n",
        "Look at bo$2b?o$3o! here",
        "Run:\n```\n$ ls -l\n```\nWait...\n...\n...\nDone!",
        f"{CATAGOLUE}/census/b3s23/C1",
        "The header reads x = 3, y = 3 and so on.",
    ],
)
def test_prose_is_refused(text):
    with pytest.raises(PatternError, match="no pattern was found"):
        read(text)


def test_each_of_several_patterns_keeps_its_own_rule_comments_and_line_numbers():
    text = f"A title\n{SHIP}It flies.\n#N Block\n#CXRLE Pos=7,7\n{BLOCK}It stays.\nx = 1, y = 1\n?!"
    with pytest.raises(SeveralPatternsError) as several:
        read(text, refuse_several=True)
    ship, block, broken = several.value.patterns
    assert ship.read(Work.alone(), None).state.comments == ("A title", "It flies.")
    for _ in range(2):
        loaded = block.read(Work.alone(), None)
        assert (loaded.name, str(loaded.state.rule), loaded.box) == ("Block", "B36/S23", Rect(7, 7, 2, 2))
        assert not loaded.writable
    with pytest.raises(PatternError, match="line 11: unexpected character"):
        broken.read(Work.alone(), None)


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        (f"{CATAGOLUE}/object/xq5_27/b3s2-i34q/", "B3/S2-i34q"),
        (f"{CATAGOLUE}/hashsoup/C1/k_0/g4b2s345", "345/2/4"),
        ("5, B36/S23, 1, 1, 4, 3o$o$bo!", "B36/S23"),
        ("#C Joined. x = 3, y = 3, rule = B36/S23\nbo$2bo$3o!", "B36/S23"),
    ],
)
def test_a_link_or_a_record_gives_its_rule(text, rule):
    assert str(read(text).state.rule) == rule


def test_a_soup_of_an_unknown_symmetry_is_refused():
    with pytest.raises(PatternError, match=r"unknown symmetry 'G7'.*D8_4"):
        read(f"{CATAGOLUE}/hashsoup/G7/k_0/b3s23")


@pytest.mark.parametrize("kind", PICTURE_KINDS)
@pytest.mark.parametrize(("dead", "alive"), [("white", "navy"), ("black", "yellow")])
def test_a_pixel_is_a_cell(kind, dead, alive):
    loaded = read(picture_of(kind, dead=dead, alive=alive))
    assert (cells(loaded), loaded.box, loaded.warnings, loaded.writable) == (GLIDER, Rect(0, 0, 5, 4), (), False)


def test_transparent_and_blurred_pictures_are_read():
    assert cells(read(picture_of("PNG", dead=(0, 0, 0, 0), alive="black"))) == GLIDER
    blurred = read(picture_of("JPEG", alive="black", size=(40, 40), quality=80))
    assert (cells(blurred), len(blurred.warnings)) == (GLIDER, 1)


def test_a_picture_in_a_zip_counts_only_if_it_is_alone():
    assert cells(read(zipped({"a.png": picture_of("PNG")}))) == GLIDER
    assert len(everything(zipped({"a.png": picture_of("PNG"), "a.rle": BLOCK}))) == 1


@pytest.mark.parametrize("side", [10_001, 20_000])
def test_a_huge_picture_is_refused_by_its_header(side):
    data, header = picture_of("PNG"), b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 6, 0, 0, 0)
    with pytest.raises(PatternError, match="100 million pixels"):
        read(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])


def test_a_damaged_picture_is_refused():
    with pytest.raises(PatternError, match="picture is damaged"):
        read(picture_of("PNG")[:50])


def fade_in(colour):
    return FADE.replace("255 128 0", f"0 0 {colour}")


def colour_of(loaded):
    return loaded.state.rule.transition.look(1).colour


def test_rule_files_are_looked_for_in_order(tmp_path):
    (folder := tmp_path / "rules").mkdir()
    (folder / "Fade.rule").write_text(fade_in(2))
    (tmp_path / "Fade.rule").write_text(fade_in(4))
    files = {
        "own.rle": (FADING + fade_in(1)).encode(),
        "with rule.zip": zipped({"patterns/a.rle": FADING, "rules/Fade.rule": gzip.compress(fade_in(3).encode())}),
        "bare.rle": FADING.encode(),
    }
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    assert [colour_of(read(tmp_path / name, rule_folders=[folder])) for name in files] == [1, 2, 2]
    assert [colour_of(read(tmp_path / name)) for name in files] == [1, 3, 4]
    with pytest.raises(UnsupportedRuleError, match=r"Fade\.rule.*the zip archive"):
        read(zipped({"a.rle": FADING}))


@pytest.mark.parametrize("layout", ["{rule}{pattern}", "{pattern}{rule}"])
def test_each_pattern_takes_its_own_version_of_a_rule(layout):
    text = "".join(layout.format(rule=fade_in(colour), pattern=FADING) for colour in (1, 2))
    assert [colour_of(loaded) for loaded in everything(text)] == [1, 2]


def test_a_broken_table_is_refused_with_its_line_in_the_text():
    with pytest.raises(PatternError, match="line 16"):
        read(FADING + FADE.replace("1,a,b,c,d,2", "1,a,b,c,d,7"))


@pytest.mark.parametrize("text", [FADE, f"My rule:\n```\n{FADE}```\nEnjoy!"])
def test_a_rule_file_alone_is_handed_over(text):
    with pytest.raises(RuleFileOnlyError) as refusal:
        read(text)
    assert refusal.value.text == FADE


def test_a_saved_or_copied_pattern_carries_its_table(tmp_path):
    long_line = "@NAMES\n1 " + "long " * 3000 + "name\n"
    state = replace(read(FADING + FADE + long_line).state, comments=("@RULE Other", "#@ @RULE Other"))
    for name in ("a.rle", "a.mc.gz"):
        save(state, tmp_path / name)
    for loaded in map(read, [tmp_path / "a.rle", tmp_path / "a.mc.gz", clipboard_text(state, Work.alone())]):
        assert (loaded.state, loaded.warnings) == (state, ())
        assert loaded.state.rule.rule_file == state.rule.rule_file
    assert read(tmp_path / "a.rle").writable
    assert "@" not in spell(read("x = 1, y = 1, rule = WireWorld\nA!").state, "rle")


@pytest.mark.parametrize("text", MCELL_GAMES)
def test_a_game_of_mcells_acts_as_the_rule_that_it_spells(text):
    rule, known = read(text).state.rule, parse_rule(MCELL_GAMES[text])
    soup = Pattern.from_array(np.random.default_rng(1).integers(0, known.states, (20, 20)))
    assert rule.states == known.states
    assert advance(State(soup, rule), 3, "reference").pattern == advance(State(soup, known), 3, "reference").pattern


def test_a_cyclic_game_goes_round_its_colours():
    state = read("#MCell\n#GAME Cyclic CA\n#RULE R1/T1/C3/NN\n#BOARD 3x1\n#WRAP 1\n#L AB").state
    assert advance(state, 1, "reference").pattern.to_array(Rect(-1, 0, 3, 1)).tolist() == [
        [(cell + 1) % 3 for cell in state.pattern.to_array(Rect(-1, 0, 3, 1))[0].tolist()]
    ]


def test_mcells_ages_are_live_cells():
    assert cells(read("#MCell\n#CCOLORS 25\n#L .A$..B$3aA")) == GLIDER


def test_a_malformed_game_is_refused():
    with pytest.raises(PatternError, match="line 3: 'C3' is not a rule of MCell's family General binary"):
        read(mcell("General binary", "C3"))

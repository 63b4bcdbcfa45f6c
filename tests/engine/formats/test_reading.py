import gzip
import os
import re
import zipfile

import pytest

from engine import decoding
from engine.errors import PatternError, UnsupportedRuleError
from engine.formats import SeveralPatternsError, limits, read_all, read_stream
from engine.formats.readers import runs
from engine.geometry import Rect
from engine.rules import LIFE, parse_rule
from engine.system.work import Work
from tests.engine.formats.helpers import GLIDER, cells, read, shape, zipped

HEADER = "x = 3, y = 3, rule = B3/S23\n"
BODY = "bo$2bo$3o!\n"


@pytest.mark.parametrize(
    "text",
    [
        "x=3 y=3 rule=23/3\n" + BODY,
        "x = 3, y = 3,\nrule = Life\n" + BODY,
        "x = 3, y = 3, rule = \n" + BODY,
        "x = 3, y = 3 " + BODY,
        "x = 3, y = 3, rule = B3 / S23 bo$ 2bo$ 3o!",
        "x = 3, y = 3, rule = B3/S23 b\no$2bo$3o!",
        "x = 3, y = 3, rule = B3/S23, # a glider!\n" + BODY,
        "Code: Select all x = 3, y = 3, rule = B3/S23\n" + BODY,
        "Seen at x = 40, y = 9, rule = B2/S\n" + HEADER + BODY,
        "#Life 1.05\n#C Converted.\n" + HEADER + BODY,
        "!Name: Glider\n" + BODY,
        "#r B2/S\n" + HEADER + BODY,
        "#R no such rule\n" + HEADER + BODY,
        HEADER + "bo$2bo$3o!\n#CXRLE Pos=5,5\n#r B2/S\n",
        "#C [code]2o$2o![/code]\n" + HEADER + BODY,
        "[code]not yet[/code]\n[CODE=text]\n" + BODY + "[/CODE]",
        "`bo$2bo$3o!`",
        "`glider`, as found\n" + HEADER + BODY,
        ".O\n..O\nOOO[/code]",
        "#Life 1.05\n#P1 0\n*\n.*\n#Pieces\n#P+0 2\n***\n",
        "<pre>.O\n..O\nOOO</pre>",
        "~~~\n.o\n..o\nooo\n~~~",
        ".o.\n..o\nooo\n!The end!\n",
        ".O\n!between rows\n..O\n# and again\nOOO",
        " O\n  O\nOOO\n",
        ". O .\n. . O\nO O O\n",
        "#Life 1.05\n#P\n.*\n\n..*\n***\n",
        "#P 1 0\n*\n.*\n#P 0 2\n***\n",
        "#Life 1.06\n#D A glider\n 1\t0\n+2 1\n\n0,2\n1 2\n2 2\n2 2",
        "#MCell 4.20\n#L .A$2\n#D A count may be split.\n#L .A$3A",
        "#N Glider\nxq4_456\n",
        "bz$2bx$3y!",
        "! A glider\n.O\n2.O\n3O\n",
    ],
)
def test_ways_to_write_a_glider(text):
    loaded = read(text)
    assert (cells(loaded), loaded.state.rule, loaded.warnings) == (GLIDER, LIFE, ())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n\t\n", "empty"),
        ("#C Only a comment\n!and another", "no pattern"),
        ("stop!", "no pattern"),
        ("1 2\n3 4\n", "no pattern"),
        ("\0\0\n" + HEADER + BODY, "binary"),
        (HEADER + "bo$2bo$3o2!", "line 2: .*middle of a run"),
        (HEADER + "bo$\n#C note\n2#o!", "line 4: unexpected character '#'"),
        (HEADER + "bo$é!", "line 2: unexpected character 'é'"),
        (HEADER + "bo$2bo\n" + HEADER + BODY, "line 3: unexpected character '='"),
        (HEADER + "pA!", "line 2: cell state 25 does not exist"),
        ("x = 1, y = 1, rule = /2/256\nyP!", "cell state 256 does not exist"),
        ("x = 3, y = 3, rule = B3/S23 9\n" + BODY, "line 1: neighbour count 9"),
        ("#CXRLE Pos=1.5,2\n" + HEADER + BODY, "line 1: Pos"),
        ("\n#CXRLE Gen=soon\n" + HEADER + BODY, "line 2: the generation"),
        ("b2o$2?o!", r"line 1: unexpected character '\?'"),
        ("!Name: x\n.O\n.X\n", "line 3: unexpected character 'X'"),
        ("#Life 1.05\n#P 1\n*", "line 2: #P"),
        ("#Life 1.05\n#R 9/3\n*", "line 2: neighbour count 9"),
        ("#Life 1.06\n1 2\n\n1 2 3\n", "line 4: .*two integers"),
        ("#Life 1.06\n1\n2\n", "line 2: .*two integers"),
        ("[M2]\n$$$$$$$$*$\n", "line 2: .*more than 8 rows"),
        ("[M2]\n*$\n4 1 0 0\n", "line 3: .*five numbers"),
        ("[M2]\n*$\n4 1 0 0 0 0\n", "line 3: .*five numbers"),
        ("[M2]\n*$\n5 1 0 0 0\n", "line 3: .*one level below"),
        ("[M2]\n*$\n4 2 0 0 0\n", "line 3: .*not yet defined"),
        ("[M2]\n*$\n4 -1 0 0 0\n", "line 3: unexpected character '-'"),
        ("[M2]\n0 0 0 0 0\n", "line 2: .*level 0"),
        ("[M2]\n#C x\n1 0 2 0 0\n", "line 3: cell state 2"),
        ("#MCell\n#L A\nA\n", "line 3: .*starts with #"),
        ("#MCell\n#L a.\n", "line 2: unexpected character 'a'"),
        ("#MCell\n#BOARD big\n#L A\n", "line 2: #BOARD"),
        ("yl144_1_16_afb5f3db909e60548f086e22ee3353ac", "holds no cells"),
        ("xq4_153y", "middle of a gap"),
        ("xp2_7_3", "several layers needs its rule"),
    ],
)
def test_broken_input_is_refused_with_its_cause_and_line(text, cause):
    with pytest.raises(PatternError, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("text", "warning", "population"),
    [
        (HEADER + "bo$2bo$3o\n", "line 2: the closing ! is missing", 5),
        (HEADER + "o0bo!", "line 2: a run count of 0", 2),
        (HEADER + BODY + HEADER + BODY, "2 patterns, and only the first", 5),
        ("x = 9, y = 1, rule = B3/S23:T4,4\n9o!", "5 cells outside", 4),
        ("#CXRLE Pos=90,0\nx = 1, y = 1, rule = B3/S23:P4,0\no!", "1 cell outside", 0),
        ("[M2]\n#R B3/S23:P2,2\n$$$********$\n", "6 cells outside", 2),
        ("#C [[ PASTE b2o$2o$bo[60000] ]]\n" + HEADER + BODY, "first pastes were not made: .* limit", 5),
        ("#C [[ PASTE 60000000o! ]]\n" + HEADER + BODY, "snippet of the script is too large", 5),
        ("#C [[ PASTE 3o[65537] ]]\n" + HEADER + BODY, "too large.* 65,536 generations", 5),
        ("#C [[ RLE a 8000b7999$! " + "PASTE a " * 17 + "]]\n" + HEADER + BODY, "pastes too much", 5),
        ("[M2]\n*$\n**$\n4 1 0 0 0\n", "line 4: .*cut short", 1),
        ("[M2]\n#FRAMES 2 0 2^0\n*$\n4 1 0 0 0\n#FRAME 0 2\n4 1 1 0 0\n#FRAME 1 3\n", "timeline", 2),
        ("xs5_33", "holds 4 cells", 4),
    ],
)
def test_doubtful_input_opens_with_a_warning(text, warning, population):
    loaded = read(text)
    assert len(loaded.warnings) == 1
    assert re.search(warning, loaded.warnings[0])
    assert loaded.state.pattern.population == population


@pytest.mark.parametrize(
    ("text", "corner"),
    [
        ("#P -7 4\n" + HEADER + BODY, (-7, 4)),
        ("#P 1 1\n#CXRLE Gen=3 Pos = -7, 4\n" + HEADER + BODY, (-7, 4)),
        ("x = 3, y = 3, rule = Life:T20,10\n" + BODY, (-1, -1)),
        ("x = 30, y = 3, rule = Life:T20,10\n" + BODY, (-10, -5)),
        ("x = 0, y = 0, rule = Life:T20,10\n" + BODY, (-10, -5)),
        ("! A glider\n5k10h@!\n.O\n..O\n3O\n", (-10, -5)),
        ("#MCell\n#BOARD 20x10\n#L .A$..A$3A", (-1, -1)),
        ("[M2]\n1 0 0 0 1\n", (0, 1)),
        ("[M2]\n1 1 0 0 0\n2 1 0 0 0\n", (-2, -1)),
        ("[M2]\n1 1 0 0 0\n2 1 0 0 0\n3 0 0 0 2\n.*$\n4 0 4 0 3\n", (1, -7)),
    ],
)
def test_position(text, corner):
    assert read(text).state.pattern.bounds[:2] == corner


def test_line_breaks_may_fall_anywhere_in_a_run():
    loaded = read("x = 0, y = 0, rule = /2/200\n1\n2p\nAx\nXp!")
    assert cells(loaded) == [*((x, 0, 25) for x in range(12)), (12, 0, 1), (13, 0, 24), (14, 0, 1)]


def test_gaps_may_be_wider_than_a_machine_word():
    far = 2**200
    loaded = read(f"x = 0, y = 0, rule = /2/99\nA{far}.2pA{far}$.x2000B!")
    assert cells(loaded)[:3] == [(0, 0, 1), (1, far, 1), (2, far, 2)]
    assert cells(loaded)[-2:] == [(far + 1, 0, 25), (far + 2, 0, 25)]
    assert loaded.state.pattern.population == 2004


@pytest.mark.parametrize("bits", [40, 56, 62, 63, 64, 900])
def test_cells_may_lie_far_apart(bits):
    far = 2**bits
    wanted = [(-far, far, 1), (0, 0, 1), (far, -far, 1)]
    assert cells(read("#Life 1.06\n" + "".join(f"{x} {y}\n" for x, y, _ in wanted))) == wanted
    assert cells(read("#Life 1.05\n" + "".join(f"#P {x} {y}\n*\n" for x, y, _ in wanted))) == wanted
    assert cells(read(f"#CXRLE Pos={-far},{-far}\n{2 * far}bo{far}${far}bo{far}$o!")) == wanted


def test_a_long_run_costs_no_memory():
    pattern = read("o$3b199999999o!").state.pattern
    assert (pattern.population, pattern.bounds) == (200_000_000, Rect(0, 0, 200_000_002, 2))
    assert pattern.nbytes < 1 << 20


@pytest.mark.parametrize("rule", [None, parse_rule("/2/4")])
def test_a_pattern_of_many_batches_is_read_whole(monkeypatch, rule):
    for name, value in {"_MOST_BITMAPS": 1, "_LEAST_LEAVES": 9, "_CHARACTERS_AT_ONCE": 7}.items():
        monkeypatch.setattr(runs, name, value)
    wanted = [(100 * i, 0, 1) for i in range(50)] + [(x, 1, 1) for x in range(100)]
    assert cells(read("o99b" * 50 + "$100o!", rule=rule)) == sorted(wanted)


@pytest.mark.parametrize(
    ("text", "box", "names_rule", "name"),
    [
        ("x = 7, y = 6, rule = B3/S23\n2$2b2o$2b2o!", Rect(0, 0, 7, 6), True, None),
        ("#N Wide\n#CXRLE Pos=-5,2\nx = 2, y = 9\n$4o!", Rect(-5, 2, 4, 9), False, "Wide"),
        ("x = 6, y = 5, rule = B3/S23\n!", Rect(0, 0, 6, 5), True, None),
        ("x = 0, y = 0\n!", None, False, None),
        ("2$2b2o!", Rect(2, 2, 2, 1), False, None),
        ("!Name: Blinker\nOOO", Rect(0, 0, 3, 1), False, "Blinker"),
        ("xs4_33", Rect(0, 0, 2, 2), False, "xs4_33"),
        ("xs4_33/b3s23", Rect(0, 0, 2, 2), True, "xs4_33"),
    ],
)
def test_a_pattern_tells_its_box_its_name_and_whether_it_named_a_rule(text, box, names_rule, name):
    loaded = read(text)
    assert (loaded.box, loaded.names_rule, loaded.name) == (box, names_rule, name)


def test_a_default_rule_serves_only_where_none_is_named():
    brain = parse_rule("/2/3")
    assert read(".A$2B!", default_rule=brain).state.rule == brain
    assert read(HEADER + BODY, default_rule=brain).state.rule == LIFE


def test_comments_are_kept_in_order():
    loaded = read(
        "A title\n#N Glider\n#O Guy\n#C  indented\n#Created then\n#\n" + HEADER + "bo$\n#c within\n2bo$3o! after"
    )
    assert loaded.state.comments == (
        *("A title", "Name: Glider", "Author: Guy", " indented", "Created then", ""),
        *("within", "after"),
    )


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("#MCell\n#GAME Rules table\n#GOLLY HighLife\n#RULE 1,0,0\n#L A", "B36/S23"),
        ("#MCell\n#RULE 23/3\n#BOARD 9x8\n#WRAP 0\n#L A", "B3/S23:P9,8"),
        ("#MCell\n#GAME Vote for Life\n#RULE 46789\n#L A", "B4678/S35678"),
        ("#R B36/S23\n" + BODY, "B36/S23"),
        ("x = 3, y = 3, rule = Day & Night " + BODY, "B3678/S34678"),
        ("x = 3, y = 3, rule = B3/S23:T20, 10 " + BODY, "B3/S23:T20,10"),
    ],
)
def test_rule(text, rule):
    assert str(read(text).state.rule) == rule


@pytest.mark.parametrize(("more", "states"), [("", [1, 2, 3, 4, 5, 1]), (",0,4,4,3,3", [1, 2, 5, 4, 3, 4])])
def test_mcells_historical_life_opens_as_life_history(more, states):
    table = "1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2"
    loaded = read(f"#MCell 4.20\n#GAME Rules table\n#RULE {table}{more}\n#BOARD 9x8\n#WRAP 1\n#L ABCDEH")
    assert str(loaded.state.rule) == "LifeHistory:T9,8"
    assert [state for _, _, state in cells(loaded)] == states


@pytest.mark.parametrize(
    ("text", "states"),
    [
        ("x = 4, y = 1, rule = NoSuchRule\nABCpA!", [1, 1, 1, 1]),
        ("x = 4, y = 1, rule = NoSuchRule ABC!", [1, 1, 1]),
        ("[M2]\n#R NoSuchRule\n1 1 2 3 0\n", [1, 1, 1]),
        ("#MCell\n#GAME Margolus\n#RULE MS,D0;8;4\n#L AB", [1, 1]),
    ],
)
def test_the_cells_of_an_unsupported_rule_open_under_another(text, states):
    with pytest.raises(UnsupportedRuleError):
        read(text)
    loaded = read(text, rule=LIFE)
    assert [state for _, _, state in cells(loaded)] == states
    assert loaded.state.rule == LIFE
    assert "converted" in loaded.warnings[0]


@pytest.mark.parametrize("text", [BODY, ".O\n..O\nOOO", "xq4_153", HEADER + BODY])
def test_cells_with_no_position_fit_into_a_chosen_grid(text):
    loaded = read(text, rule=parse_rule("Life:T3,3"))
    assert (loaded.state.pattern.population, loaded.warnings) == (5, ())


def test_a_zip_opens_its_lone_pattern():
    clutter = ["README.txt", "__MACOSX/._glider", ".DS_Store", "run.lua", "Some.rule", "folder/"]
    members = dict.fromkeys(clutter, "2o$2o!") | {"notes.txt": "Some prose.", "picture.png": b"\x89PNG\0\0"}
    loaded = read(zipped(members | {"folder/glider": gzip.compress(BODY.encode())}))
    assert (cells(loaded), loaded.writable) == (GLIDER, False)


def test_a_zip_of_several_patterns_offers_them():
    data = zipped({"block.rle": "2o$2o!", "in/long.rle": "#C notes\n" * 5000 + BODY})
    with pytest.raises(SeveralPatternsError) as refusal:
        read(data, refuse_several=True)
    assert [found.member for found in refusal.value.patterns] == ["block.rle", "in/long.rle"]
    loaded = refusal.value.patterns[1].read(Work.alone(), None)
    assert (cells(loaded), loaded.name) == (GLIDER, "long.rle")
    assert read(data).warnings == ("there are 2 patterns, and only the first (block.rle) was opened",)


def test_all_of_a_zip_includes_the_posts_in_it():
    data = zipped({"a.rle": BODY, "post.txt": "Either 2o$2o! or 2o$obo$bo! will do.", "b.cells": "OOO"})
    assert [loaded.state.pattern.population for loaded in read_all(data, Work.alone())] == [5, 4, 5, 3]
    with pytest.raises(PatternError, match=r"'b\.rle' in the archive: line 1: unexpected character"):
        list(read_all(zipped({"a.rle": BODY, "b.rle": "2o$2?!"}), Work.alone()))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped({"a.rle": BODY})[:-30], "zip archive is damaged"),
        (zipped({"a.rle": BODY}, zipfile.ZIP_STORED).replace(b"3o!", b"2o!"), "zip archive is damaged"),
        (zipped({"a.rle": BODY}, zipfile.ZIP_BZIP2), "unusual method"),
        (gzip.compress(BODY.encode())[:-8] + bytes(8), "damaged.*CRC"),
        (gzip.compress(BODY.encode())[:-1], "ends early"),
    ],
    ids=["zip cut short", "zip checksum", "bzip2", "gzip checksum", "gzip cut short"],
)
def test_damaged_containers_are_refused(data, cause):
    with pytest.raises(PatternError, match=cause):
        read(data)


def test_a_pipe_is_read_like_a_file():
    outlet, inlet = os.pipe()
    os.write(inlet, zipped({"a.rle": BODY}))
    os.close(inlet)
    with open(outlet, "rb") as stream:
        assert shape(read_stream(stream, Work.alone()).state.pattern) == GLIDER


@pytest.mark.parametrize(
    ("name", "content", "writable"),
    [
        ("a.RLE", BODY, True),
        ("a.txt", BODY, False),
        ("a.cells", BODY, False),
        ("a.lif", "#Life 1.06\n0 0", True),
        ("a.lif", "#Life 1.05\n*", False),
    ],
)
def test_a_file_is_writable_if_saving_keeps_its_format(tmp_path, name, content, writable):
    (tmp_path / name).write_text(content)
    assert read(tmp_path / name).writable == writable


LIMIT = limits.NUMBER_LIMIT


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("200000000o$o!", "200 million"),
        ("$" + "9" * 5000 + "o!", "200 million"),
        (f"${LIMIT}bo!", r"2\^4096"),
        (f"#CXRLE Pos={LIMIT - 1},0\n$2o!", r"2\^4096"),
        (f"#CXRLE Pos=0,-{'9' * 5000}\n$o!", r"line 1: .*2\^4096"),
        (f"#CXRLE Gen={LIMIT}\n$o!", r"line 1: .*2\^4096"),
        (f"[M2]\n#G {LIMIT}\n", r"line 2: .*2\^4096"),
        (f"#Life 1.06\n0 0\n0 {'9' * 5000}", r"line 3: .*2\^4096"),
        ("@RULE Again\n" * 101, "line 101: .*limit is 100"),
        ("[M2]\n99999999999999999999 0 0 0 0\n", r"line 2: .*2\^4096"),
        ("[M2]\n*$\n" + "".join(f"{level} {level - 3} 0 0 0\n" for level in range(4, 4098)), r"2\^4096"),
    ],
    ids=range(11),
)
def test_numbers_past_a_limit_are_refused(text, cause):
    with pytest.raises(PatternError, match=cause):
        read(text)


def test_numbers_just_within_the_limit_are_read():
    state = read(f"#CXRLE Pos={LIMIT - 1},{1 - LIMIT} Gen={LIMIT - 1}\nx = 1, y = 1\no!").state
    assert (list(state.pattern.cells()), state.generation) == ([(LIMIT - 1, 1 - LIMIT, 1)], LIMIT - 1)


@pytest.mark.parametrize("pack", [bytes, gzip.compress, lambda data: zipped({"a": gzip.compress(data)})])
def test_text_past_the_limit_is_refused(monkeypatch, pack):
    monkeypatch.setattr(decoding, "MAX_TEXT_BYTES", 5000)
    assert cells(read(pack(BODY.encode().ljust(5000)))) == GLIDER
    with pytest.raises(PatternError, match="MB of text"):
        read(pack(BODY.encode().ljust(5001)))


def test_nodes_past_the_limit_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "MAX_NODES", 2)
    assert read("[M2]\n#C x\n*$\n\n4 1 0 0 0\n").state.pattern.population == 1
    with pytest.raises(PatternError, match="macrocell nodes"):
        read("[M2]\n*$\n4 1 0 0 0\n5 2 0 0 0\n")


def test_a_small_macrocell_file_holds_any_population():
    text = "[M2]\n*$\n" + "".join(f"{level} {f'{level - 3} ' * 4}\n" for level in range(4, 104))
    assert read(text).state.pattern.population == 4**100


@pytest.mark.parametrize("rule", ["R2,C0,S3-4,B3,N#", "R2,C0,S3-4,B3,N#:T20,20"])
@pytest.mark.parametrize(
    "form",
    ["x = 3, y = 1, rule = {}\n3o!", "x = 3, y = 1, rule = {} # mine\n3o!", "See:\nx = 3, y = 1, rule = {}\n3o!\nBye"],
)
def test_the_hash_of_a_neighbourhood_starts_no_remark(rule, form):
    state = read(form.format(rule)).state
    assert (state.rule, state.pattern.population) == (parse_rule(rule), 3)

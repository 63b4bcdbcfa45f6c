"""Corners of Golly's behaviour that scripts rely on."""

import pytest

from engine.scripting.script_files import ScriptError


@pytest.mark.parametrize(
    ("old", "new"),
    [("hashing", "HashLife"), ("nothashing", "QuickLife"), ("RuleTable", "RuleLoader"), ("livecells9", "livecells")],
)
def test_the_old_names_of_colours(run, old, new):
    text = f"g.setcolor('{old}', 1, 2, 3); g.show(str([g.getcolor('{old}'), g.getcolor('{new}')]))"
    assert run(text).shown == ["[(1, 2, 3), (1, 2, 3)]"]


def test_cell_borders_are_an_option(run):
    assert run("g.show(g.setoption('showcellborders', 0) .. g.getoption('showcellborders'))", ".lua").shown == ["10"]


@pytest.mark.parametrize("saving", ["g.save('a.rle', 'rle')", "g.store([5, 6], 'a.rle')"])
@pytest.mark.parametrize(("flag", "position"), [(1, "#CXRLE Pos=5,6\n"), (0, "")])
def test_savexrle_says_whether_a_file_has_its_position(run, tmp_path, saving, flag, position):
    run(f"g.setcell(5, 6, 1); g.setoption('savexrle', {flag}); {saving}")
    assert (tmp_path / "a.rle").read_text() == f"{position}x = 1, y = 1, rule = B3/S23\no!\n"


def test_open_and_save_count_from_the_scripts_folder(run, tmp_path):
    (tmp_path / "inner").mkdir()
    (tmp_path / "inner" / "save.lua").write_text("golly().save('b.rle', 'rle')")
    (tmp_path / "a.rle").write_text("x = 3, y = 1\n3o!")
    outcome = run("import os; os.chdir('inner'); g.open('a.rle'); g.open('inner/save.lua'); g.save('c.rle', 'rle')")
    assert len(outcome.cells) == 3 and (tmp_path / "inner" / "b.rle").exists() and (tmp_path / "c.rle").exists()


def test_nested_lua_scripts_share_their_globals(run, tmp_path):
    (tmp_path / "count.lua").write_text("count = (count or 0) + 1; golly().show(count)")
    (tmp_path / "broken.lua").write_text("\nerror('no')")
    text = "count = 10; g.open('count.lua'); coroutine.wrap(g.open)('count.lua'); g.show(count)"
    assert run(text, ".lua").shown == ["11", "12", "12"]
    assert run("g.open('count.lua'); g.open('count.lua')").shown == ["1", "1"]
    with pytest.raises(ScriptError, match=r"^broken\.lua, line 2: no"):
        run("g.open('broken.lua')", ".lua")


def test_a_script_that_plays_a_sound_goes_on(run):
    assert run("g.show(g.sound('play', 'a.wav', 0.5))", ".lua").shown == ["0"]


def test_exit_is_a_keyboard_interrupt(run):
    assert run("try: g.exit()\nexcept KeyboardInterrupt: g.show('caught')").shown == ["caught"]

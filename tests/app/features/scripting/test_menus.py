"""How scripts are listed, in the Scripts menu and in the command finder."""

import pytest

from app.features.scripting import menus
from engine.scripting.model.folders import user_scripts_folder
from tests.app.features.help.test_finder import first_found, open_finder
from tests.app.features.scripting.helpers import finish


@pytest.fixture
def gollys(tmp_path, monkeypatch, write):
    (tmp_path / "Lua").mkdir()
    monkeypatch.setattr(menus, "golly_folders", lambda _: iter([tmp_path]))
    write("g.setcell(3, 3, 1)", "Lua/dot.lua")
    write("local op = require 'oplus'", "Lua/plot.lua")


def entries(app, menu):
    app.bench.actions.menu("scripts").aboutToShow.emit()
    return {each.text(): each for each in app.bench.actions.menu(menu).actions() if each.text()}


def test_scripts_that_need_the_overlay_are_marked(app, gollys):
    assert list(entries(app, menus.GOLLYS)) == ["dot.lua", "plot.lua (needs Golly's overlay)"]


def test_the_finder_lists_a_new_script_and_runs_one_of_gollys(app, gollys, write):
    user_scripts_folder().mkdir(parents=True)
    mine = write("").rename(user_scripts_folder() / "mine.py")
    assert first_found(open_finder(app).table, "mine") == f"script:{mine}"
    app.answer("dot.lua")
    finish(app)
    assert app.cells() == {(3, 3)}
    assert list(entries(app, menus.RECENT)) == ["dot.lua"] == list(entries(app, menus.GOLLYS))[:1]
    table = open_finder(app).table
    table.search.setText("dot.lua")
    assert len(table.shown) == 1

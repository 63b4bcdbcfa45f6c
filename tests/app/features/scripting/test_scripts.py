import psutil
import pytest
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication, QFileDialog, QInputDialog, QMessageBox

from engine.geometry import Rect
from engine.scripting.model.folders import user_scripts_folder
from tests.app.driver import GLIDER, GUN, RIGHT, SHIFT, cells_of
from tests.app.features.scripting.helpers import enter, finish, is_running, open_console, wait_for


def test_a_script_from_start_to_finish(app, start):
    app.load(GUN)
    app.press("Space")
    before = app.cells()
    start(f"""
        g.new("fleet")
        for i in range(100):
            g.putcells(g.parse("{GLIDER}"), 6 * (i % 10), 6 * (i // 10))
            g.update()
        """)
    finish(app)
    assert (app.status("population"), app.frame.generation, app.document.name) == ("Population 500", 0, "fleet")
    app.press("Ctrl+Z")
    assert (app.cells(), app.frame.generation) == (before, 1)

    start("g.show('for ever')\nwhile true do end", "endless.lua")
    wait_for(app, "for ever")
    camera = app.document.camera
    app.drag(QPointF(300, 300), QPointF(380, 300))
    app.wheel(QPointF(300, 300), -2)
    app.press("Space", "Ctrl+A", "Delete")  # the tab is the script's
    app.wait_until(lambda: app.document.camera.zoom < camera.zoom)
    assert app.document.camera.x != camera.x and is_running(app)
    app.press("Esc")
    finish(app)
    assert (app.cells(), app.notice) == (before, "The script was stopped.")
    app.press("Space")
    assert app.frame.generation == 2

    start("x = 1\nx / 0", "faulty.py")
    finish(app)
    assert "faulty.py, line 3: ZeroDivisionError" in app.notice

    console = open_console(app)
    assert "x / 0" in console.log.toPlainText()
    assert f"Population {enter(app, console, 'universe.population')}" == app.status("population")


def test_a_crash_or_a_runaway_allocation_loses_nothing(app, start):
    app.load(GLIDER)
    start("import os\ng.setcell(9, 9, 1)\ng.note('drawn')\nos._exit(9)")
    app.dialog(QMessageBox).accept()
    finish(app)
    assert "ended abruptly" in app.notice and app.cells() == cells_of(GLIDER) | {(9, 9)}
    app.bench.settings.change(memory_megabytes=1024)
    app.settle()
    start("hoard = []\nfor _ in range(300): hoard.append(b'x' * 10**7)")
    finish(app)
    assert "MB of memory" in app.notice and app.frame.population == 6


def test_layers_are_tabs_and_reset_follows_the_script(app, start, tmp_path):
    (tmp_path / "glider.rle").write_text(GLIDER)
    app.open(tmp_path / "glider.rle")
    app.load(GUN, name="gun")
    app.press(*["Space"] * 3)
    start("""
        g.reset()
        g.run(30)
        g.setlayer(0)
        cells = g.getcells(g.getrect())
        g.new("")
        g.addlayer()
        g.update()
        g.dellayer()
        g.addlayer()
        g.setname("added")
        g.setrule("LifeHistory")
        g.putcells(cells)
        g.run(4)
        g.select([1, 2, 3, 4])
        g.setcolors([1, 255, 0, 255])
        g.setpos("2", "3")
        g.setmag(3)
        g.setcursor("Select")
        """)
    finish(app)
    emptied, added, gun = app.bench.documents
    assert [app.window.tab_row.tabs.tabText(index) for index in range(3)] == ["glider.rle •", "added •", "gun"]
    assert (emptied.source, emptied.frame.population, gun.frame.generation, gun.frame.start) == (None, 0, 30, 0)
    assert app.document is added and (str(added.rule), added.selection.rect) == ("LifeHistory", Rect(1, 2, 3, 4))
    assert (added.camera.x, added.camera.y, added.camera.zoom, app.bench.tools.current.name) == (2, 3, 3, "select")
    app.press("Ctrl+K", "Ctrl+R")
    assert app.cells() == cells_of(GLIDER) and app.colour_of((1, 0)).name() == "#ff00ff"


def test_a_script_gets_input_and_answers(app, start, tmp_path):
    start("""
        g.note(g.getstring("<b>Name?", "x") + g.query("Sure?", "Really?", "Aye", "Nay") + g.opendialog()[-5:])
        events = [g.getevent()]
        g.show("ready")
        while "key q none" not in events:
            if event := g.getevent():
                events.append(event)
                g.doevent(event)
        g.setclipstr("|".join([*events[1:], g.getxy(), g.getclipstr()]))
        try:
            g.getstring("Cancel this")
        finally:
            g.setcell(0, 0, 1)
        """)
    QApplication.clipboard().setText("before")
    app.dialog(QInputDialog)
    app.answer("Ada")
    next(button for button in app.dialog(QMessageBox).buttons() if button.text() == "Nay").click()
    app.dialog(QFileDialog)
    app.answer(tmp_path / "script.py")
    note = app.wait_until(lambda: (box := app.dialog(QMessageBox)).text() == "AdaNaypt.py" and box)
    note.accept()
    wait_for(app, "ready")
    app.click((2, -3), RIGHT, SHIFT)
    app.move((5, 6))
    app.bench.files.open(tmp_path / "dropped.rle")
    app.press("Space", "L", "Q")
    app.dialog(QInputDialog).reject()
    finish(app)
    assert QApplication.clipboard().text().split("|") == [
        "click 2 -3 right shift",
        "mup right",
        f"file {tmp_path / 'dropped.rle'}",
        *("key space none", "kup space", "key l none", "kup l", "key q none"),
        "5 6",
        "before",
    ]
    assert (app.cells(), app.frame.generation, app.canvas.grid.shown) == ({(0, 0)}, 0, False)


@pytest.mark.parametrize("way", ["opened", "pasted"])
def test_a_script_that_arrives_by_itself_runs_only_when_allowed(app, write, way):
    path = write("g.setcell(1, 1, 1)", "guest.lua")
    if way == "opened":
        app.open(path)
    else:
        app.paste(path.read_text())
    app.wait_until(lambda: "only if you trust it" in app.notice)
    assert not is_running(app) and not app.cells()
    app.window.banner.buttons[0].click()
    finish(app)
    assert app.cells() == {(1, 1)}


def test_a_script_keeps_the_key_that_it_is_given_and_no_process_outlives_the_window(launch, write):
    user_scripts_folder().mkdir(parents=True)
    path = write("g.setcell(2, 2, 1)").rename(user_scripts_folder() / "mine.py")
    first = launch()
    first.bench.settings.change(keys={f"script:{path}": ("Ctrl+9",)})
    first.window.close_without_asking()
    app = launch()
    app.press("Ctrl+9")
    finish(app)
    assert app.cells() == {(2, 2)} and app.bench.settings.now.recent_scripts == (str(path),)
    # The script's own process has just been killed. Listed like this, it has no command line instead of raising.
    children = [each for each in psutil.process_iter(["ppid", "cmdline"]) if each.info["ppid"] == psutil.Process().pid]
    spare = [child for child in children if "engine.scripting.link.child" in (child.info["cmdline"] or ())]
    app.window.close_without_asking()
    assert spare and not psutil.wait_procs(spare, 30)[1]

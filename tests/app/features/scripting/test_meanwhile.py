"""What else the window does while a script has its tabs."""

from app.features.comments.page import CommentsPage
from app.features.library.page import LibraryPage
from tests.app.driver import GLIDER, cells_of
from tests.app.features.scripting.helpers import finish, wait_for


def test_controls_that_are_no_commands_cannot_change_a_tab_either(app, start):
    app.load(GLIDER)
    app.go_to(8)
    app.command("edit.comments")
    app.command("library.search")
    library = app.window.findChild(LibraryPage)
    library.search.setText("glider")
    app.settle()
    start("g.show('waiting')\nwhile not g.getevent().startswith('key'): pass\ng.run(4)")
    wait_for(app, "waiting")
    comments = app.window.findChild(CommentsPage)
    comments.insertPlainText("a note")
    assert (app.notice, comments.toPlainText()) == ("A script is still running. Esc stops it.", "")
    app.window.run_bar.timeline.setValue(0)
    app.bench.actions["library.place"].run()
    assert not app.bench.paste.floating and app.document.up_to_date and app.window.run_bar.timeline.value() == 8
    app.press("A")
    finish(app)
    assert app.cells() == cells_of(GLIDER, 3, 3)
    comments.insertPlainText("a note")
    assert app.frame.comments == ("a note",)


def test_a_comparison_leaves_a_scripts_layers_at_their_own_generations(app, start):
    app.load(GLIDER)
    app.press("Ctrl+B")
    app.wait_until(lambda: app.bench.actions["compare.stop"].available)
    app.go_to(100)
    start("g.setlayer(0)\ng.run(4)\ng.update()\ng.addlayer()\ng.update()\ng.dellayer()\ng.setlayer(0)")
    finish(app)
    assert (app.frame.generation, app.frame.undo_names) == (4, ("script.py",))
    assert app.bench.actions["compare.stop"].available


def test_a_script_that_runs_past_a_later_edit_drops_it_and_says_so(app, start):
    app.load(GLIDER)
    app.go_to(8)
    app.draw({(-5, 0)})
    app.press("Ctrl+R")
    start("g.run(4)\ng.update()\ng.run(16)")
    finish(app)
    assert app.frame.keyframes == (0,) and "dropped your edit at generation 8" in app.notice

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from app.features.help.command_finder import CommandFinder
from app.shell.command_table import PAINTED, TITLE, CommandTable
from app.shell.synonyms import synonyms
from tests.app.driver import GLIDER, LEFT

# What a newcomer or a user of Golly might type, by the command that it should find first.
WORDS = {
    "file.new": "new, blank, new layer",
    "file.soup": "random, soup, randomize",
    "file.open": "open, load, import",
    "file.save": "save",
    "file.export": "gif, video, png, screenshot, movie, image, animation, make a gif, export",
    "file.closed": "recover, backup",
    "file.quit": "exit",
    "library.search": "glider, examples, spaceships, gun, lexicon",
    "edit.undo": "undo, oops",
    "edit.clear_all": "clear, wipe, erase all",
    "edit.comments": "notes, pattern info",
    "edit.preferences": "settings, options, language, algorithm, hashlife, memory, gpu",
    "select.delete": "delete",
    "select.clear_outside": "crop",
    "select.flip_across": "mirror, flip",
    "select.rotate_right": "rotate, turn",
    "select.invert": "invert",
    "select.tile": "tile",
    "view.zoom_in": "zoom, bigger, magnify",
    "view.fit": "fit, center, centre",
    "view.keep_fitting": "auto fit",
    "view.origin": "origin",
    "view.grid": "grid, gridlines",
    "view.looks": "dark, light, theme, colour, color, colours, dark mode, neon, trails",
    "present.shelf": "present, projector, slideshow",
    "tour.begin": "tour",
    "help.learn": "learn, tutorial, why, rules of life",
    "view.full_screen": "fullscreen",
    "run.play": "start, run, pause, play",
    "run.one": "step, next",
    "run.back": "back",
    "run.reset": "restart, reset",
    "run.faster": "speed, faster, hyperspeed, change the speed",
    "run.slower": "slow, delay",
    "run.go_to": "goto, jump",
    "run.set_step": "base step, fps",
    "search.new": "apgsearch",
    "tool.pencil": "draw, paint, pen",
    "tool.eraser": "erase, rubber",
    "tool.ellipse": "circle",
    "tool.fill": "bucket",
    "tool.pan": "move, hand",
    "tool.ruler": "measure",
    "brush.text": "text, font",
    "rule.choose": "rule, torus, wrap, edges, highlife, wireworld, hexagonal, toru",
    "pattern.identify": "period, oscar",
    "pattern.census": "count",
    "pattern.graph": "chart, plot, population",
    "scripts.run": "lua, python",
    "help.first_steps": "help",
    "help.manual": "manual, documentation",
    "help.keys": "shortcuts, hotkeys",
    "help.about": "version, license",
}


def open_finder(app):
    app.press("Ctrl+Shift+P")
    finder = app.dialog(CommandFinder)
    app.wait_until(finder.table.search.hasFocus)
    return finder


def first_found(table, word):
    table.search.setText(word)
    return table.chosen and table.chosen.id


def test_each_command_with_synonyms_exists(app):
    assert [command_id for command_id in synonyms() if command_id not in app.bench.actions] == []


def test_everyday_words_find_the_right_command_first(app):
    table = open_finder(app).table
    wanted = {word: command_id for command_id, words in WORDS.items() for word in words.split(", ")}
    assert {word: first_found(table, word) for word in wanted} == wanted


def test_a_row_says_by_which_synonym_it_was_found(app):
    table = open_finder(app).table
    table.search.setText("tor")
    assert table.lines[table.shown.index(app.bench.actions["rule.choose"])].data(TITLE, PAINTED) == "torus"


def test_the_preferences_search_the_same_synonyms(app):
    app.press("Ctrl+,")
    assert first_found(app.dialog().findChild(CommandTable), "gif") == "file.export"


def test_the_finder_runs_a_command_by_a_few_letters(app):
    app.load(GLIDER)
    table = open_finder(app).table
    assert not table.no_match.isVisible()
    app.answer("no such thing")
    assert table.no_match.isVisible() and table.chosen is None
    app.answer("ALL sel")
    assert app.frame.selection.rect == (0, 0, 3, 3) and app.canvas.hasFocus()


def test_a_command_that_cannot_be_used_is_found_but_does_not_run(app):
    finder = open_finder(app)
    assert "select.tile" not in [command.id for command in finder.table.shown]
    app.answer("tile")
    assert finder.isVisible() and finder.footer.text() == "“Repeat in rows and columns…” cannot be used just now."


def test_the_finder_finds_a_command_by_its_key_and_the_arrows_choose(app):
    table = open_finder(app).table
    QTest.keyClicks(table.search, "ctrl+s")
    assert table.chosen.id == "file.save"
    app.press("Down", on=table.search)
    assert table.chosen is table.shown[1]


def test_a_click_on_a_row_runs_it(app):
    app.load(GLIDER)
    table = open_finder(app).table
    table.search.setText("next generation")
    QTest.mouseClick(table.rows.viewport(), LEFT, pos=table.rows.visualItemRect(table.lines[0]).center())
    assert app.frame.generation == 1


def test_esc_or_a_click_beside_it_closes_the_finder_and_gives_the_focus_back(app):
    for close in (
        lambda finder: app.press("Tab", "Esc", on=finder.table.search),
        lambda finder: QTest.mouseClick(finder, LEFT, pos=QPoint(5, 300)),
    ):
        close(open_finder(app))
        app.wait_until(lambda: not app.window.findChild(CommandFinder))
        assert app.canvas.hasFocus()


def test_a_key_that_takes_the_focus_elsewhere_closes_the_finder(app):
    app.press("Ctrl+F", on=open_finder(app).table.search)
    app.wait_until(lambda: not app.window.findChild(CommandFinder))
    assert app.bench.library.isAncestorOf(app.window.focusWidget())


def test_the_card_is_as_tall_as_what_was_found_and_follows_the_window(app):
    finder = open_finder(app)
    tall = finder.card.height()
    finder.table.search.setText("speed")
    assert finder.card.height() < tall and finder.table.rows.verticalScrollBar().maximum() == 0
    finder.table.search.setText("torus")
    assert finder.table.search.height() >= finder.table.search.sizeHint().height()
    app.window.resize(900, 600)
    assert finder.geometry() == app.window.rect() and finder.rect().contains(finder.card.geometry())

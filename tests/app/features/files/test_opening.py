"""The clipboard, the choice among several patterns, the names of tabs, and the row that shows them."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDragLeaveEvent, QDropEvent, QImage
from PySide6.QtWidgets import QApplication, QFileDialog, QMenu

from app.features.files.pattern_choice import PatternChoice
from tests.app.driver import GLIDER, LEFT, PLAIN, cells_of
from tests.app.features.files.steps import press_offer, tab_names
from tests.engine.formats.helpers import zipped
from tests.engine.formats.pasted import BLOCK, FADE, SHIP, picture_of

POST = f"One:\n```\n#N Ship\n{SHIP}```\nTwo:\n```\n{BLOCK}```\nThree:\n```\nx = 1, y = 1\n?!\n```\n"


def open_clipboard(app, text):
    QApplication.clipboard().setText(text)
    app.press("Ctrl+Shift+O")
    app.settle()


def rows_of(app, choice):
    """Each row's text, and whether it has a picture of its own."""
    choice.grab()
    app.settle()
    indexes = [choice.previews.index(row) for row in range(choice.previews.rowCount())]
    pictures = [index.data(Qt.ItemDataRole.DecorationRole).toImage() for index in indexes]
    return [(index.data(), picture != pictures[-1]) for index, picture in zip(indexes, pictures, strict=True)]


def test_a_post_offers_its_patterns_with_thumbnails_and_opens_those_chosen(app):
    open_clipboard(app, POST)
    choice = app.dialog(PatternChoice)
    assert rows_of(app, choice) == [
        ("Ship\n5 cells, B3/S23", True),
        ("Pattern 2\n4 cells, B36/S23", True),
        ("Pattern 3\nline 15: unexpected character '?' in the cell data", False),
    ]
    app.press("Shift+Down", "Return", on=choice.list)
    app.settle()
    assert (tab_names(app), str(app.frame.rule)) == (["Ship", "Clipboard"], "B36/S23")


def test_a_pattern_from_a_file_of_several_is_never_saved_over_the_others(app, tmp_path):
    (tmp_path / "post.rle").write_text(SHIP + BLOCK)
    app.open(tmp_path / "post.rle")
    app.press("Down", "Return", on=app.dialog(PatternChoice).list)
    app.settle()
    assert (app.document.name, app.frame.population) == ("post 2", 4)
    app.press("Ctrl+S")
    assert app.dialog(QFileDialog).selectedFiles()[0].endswith("post 2.rle")


def drag_over(app, *urls):
    """Returns the function that lets go."""
    data = QMimeData()
    data.setUrls(urls)
    place, rest = (
        app.canvas.mapTo(app.window, app.canvas.rect().center()),
        (Qt.DropAction.CopyAction, data, LEFT, PLAIN),
    )
    QApplication.sendEvent(app.window.windowHandle(), QDragEnterEvent(QPointF(place), *rest))
    return lambda: QApplication.sendEvent(app.window.windowHandle(), QDropEvent(QPointF(place), *rest))


def test_dragging_files_over_the_window_says_what_dropping_them_will_do(app, tmp_path):
    zone, path = app.window.drop_zone, tmp_path / "glider.rle"
    path.write_text(GLIDER)
    for names, words in ((["a.py"], "script"), (["a.rule"], "rule"), (["a.rle", "b.mc"], "2 files")):
        drag_over(app, *(QUrl.fromLocalFile(tmp_path / name) for name in names))
        assert zone.isVisible() and words in zone.title and zone.names == ", ".join(names)
        QApplication.sendEvent(app.window.windowHandle(), QDragLeaveEvent())
        assert not zone.isVisible()
    drag_over(app, QUrl("https://example.org/glider.rle"))
    assert not zone.isVisible()
    drop = drag_over(app, QUrl.fromLocalFile(path))
    assert "new tab" in zone.title and zone.size() == app.canvas.size()
    drop()
    assert (app.frame.population, app.document.name, zone.isVisible()) == (5, "glider.rle", False)


def test_dropping_an_archive_asks_which_pattern(app, tmp_path):
    (tmp_path / "two.zip").write_bytes(zipped({"glider.rle": GLIDER, "still/block.rle": BLOCK}))
    drop = drag_over(app, QUrl.fromLocalFile(tmp_path / "two.zip"))
    drop()
    app.press("Down", "Return", on=app.dialog(PatternChoice).list)
    app.settle()
    assert (app.document.name, app.frame.population, app.document.source.writable) == ("block.rle", 4, False)


def test_tabs_from_the_clipboard_take_the_patterns_name_or_a_number(app):
    for text in (f"#N Glider\n{SHIP}", "xs4_33", GLIDER, GLIDER):
        open_clipboard(app, text)
    assert tab_names(app) == ["Glider", "xs4_33", "Clipboard", "Clipboard 2"]


def test_a_picture_or_a_file_on_the_clipboard_opens(app, tmp_path):
    QApplication.clipboard().setImage(QImage.fromData(picture_of("PNG")))
    app.press("Ctrl+Shift+O")
    assert app.cells() == cells_of(GLIDER)
    (tmp_path / "block.rle").write_text(BLOCK)
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(tmp_path / "block.rle")])
    QApplication.clipboard().setMimeData(data)
    app.press("Ctrl+Shift+O")
    app.settle()
    QApplication.clipboard().clear()
    assert app.document.name == "block.rle"


@pytest.mark.parametrize(
    ("name", "text", "heading"),
    [("Fade.rule", FADE, "@RULE Fade\n"), ("Old.table", "n_states:2", "@RULE Old\n@TABLE\n")],
)
def test_a_rule_file_is_handed_on(app, tmp_path, name, text, heading):
    (tmp_path / name).write_text(text)
    handed = []
    app.bench.files.rule_file_opened.connect(lambda text, path: handed.append((text.startswith(heading), path)))
    app.open(tmp_path / name)
    open_clipboard(app, f"[code]{heading}[/code]")
    assert (handed, tab_names(app)) == ([(True, tmp_path / name), (True, None)], ["Untitled"])


def test_what_a_feature_claims_is_not_read(app, tmp_path):
    app.bench.files.claimants.insert(0, lambda path: path.name == "mine.rle")
    app.bench.files.text_claimants.insert(0, lambda text: "mine" in text)
    app.open(tmp_path / "mine.rle")
    open_clipboard(app, f"mine {GLIDER}")
    assert (tab_names(app), app.notice) == (["Untitled"], "")


@pytest.mark.parametrize("way", ["file", "clipboard", "library", "Ctrl+N", "Ctrl+Tab", "Ctrl+W"])
def test_a_banner_goes_when_another_pattern_comes_to_the_front(app, tmp_path, way):
    (tmp_path / "glider.rle").write_text(GLIDER)
    app.load(BLOCK)
    open_clipboard(app, "x = 3, y = 3\nbo$2bo$3o")
    assert "closing ! is missing" in app.notice
    ways = {
        "file": lambda: app.open(tmp_path / "glider.rle"),
        "clipboard": lambda: open_clipboard(app, GLIDER),
        "library": lambda: app.load(GLIDER),
    }
    ways.get(way, lambda: app.press(way))()
    assert app.notice == ""


def test_of_files_opened_together_a_refusal_stays_and_the_order_holds(app, tmp_path):
    for name, text in {"bad.rle": "3o?!", "large.rle": "o$" * 300_000 + "o!", "small.rle": GLIDER}.items():
        (tmp_path / name).write_text(text)
        app.bench.files.open(tmp_path / name)
    app.settle()
    assert (tab_names(app), app.notice.startswith("Could not open bad.rle")) == (["large.rle", "small.rle"], True)


def test_a_file_that_does_not_fit_the_preference_for_memory_opens_only_on_request(app, tmp_path):
    app.bench.settings.change(memory_megabytes=512)
    (tmp_path / "wide.rle").write_text("x = 1, y = 1\n" + " " * 50_000_000 + GLIDER)
    app.open(tmp_path / "wide.rle")
    assert "does not fit" in app.notice
    press_offer(app, "Open it anyway")
    assert app.frame.population == 5


def test_a_new_tab_has_the_rule_of_the_last(app):
    app.load("x = 1, y = 1, rule = LifeHistory\nA!")
    app.press("Ctrl+N")
    assert (str(app.frame.rule), app.frame.population, app.document.unsaved) == ("LifeHistory", 0, False)


def test_many_tabs_fill_the_row_and_can_all_be_listed(app):
    row, state = app.window.tab_row, app.state()
    assert row.list_button.isHidden()
    for number in range(17):  # all at once, as at a launch
        app.bench.documents.open(state, f"pattern-number-{number}.rle")
    app.settle()
    in_sight = [index for index in range(17) if row.tabs.rect().contains(row.tabs.tabRect(index).center())]
    assert len(in_sight) >= 5 and 16 in in_sight
    app.wait_until(row.list_button.isVisible)
    row.list_button.click()
    menu = row.findChild(QMenu)
    menu.actions()[2].trigger()
    menu.close()
    assert (len(menu.actions()), app.document.name) == (17, "pattern-number-2.rle")


def test_a_new_soup_has_the_rule_of_the_last_tab_and_fits_its_grid(app):
    app.load("x = 1, y = 1, rule = B36/S23:T20,10\no!")
    app.press("Ctrl+Shift+N")
    assert (str(app.frame.rule), app.document.name) == ("B36/S23:T20,10", "Random soup")
    assert 40 < app.frame.population < 120

import random
import sys
from dataclasses import replace

import pytest
from PySide6.QtGui import QTextCursor, QTextOption
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.features.comments import parts
from app.features.comments.page import CommentsPage
from app.features.comments.parts import MOST_CHARACTERS, MOST_LINES
from tests.app.driver import GLIDER
from tests.engine.formats.helpers import read

ODD = ("\ufeffno\xa0break\x0c\x85\x1c", "a\u2028b\u2029c\rd", "\ufdd0\ufffe\x00\ud800\N{ROCKET}", "", "")


def page_with(app, comments):
    app.bench.documents.open(replace(read(GLIDER).state, comments=comments), "test")
    app.settle()
    app.command("edit.comments")
    return app.window.findChild(CommentsPage)


def put_cursor(page, position):
    cursor = page.textCursor()
    cursor.setPosition(position)
    page.setTextCursor(cursor)


def test_many_lines_are_shown_a_part_at_a_time_and_an_edit_keeps_them_all(app):
    lines = tuple(f"line {number}" for number in range(100 * MOST_LINES))
    page = page_with(app, lines)
    assert (page.blockCount(), page.pager.text(), page.pager.isVisible()) == (MOST_LINES, "Part 1 of 100", True)
    page.pager.setValue(3)
    QTest.keyClicks(page, "new\r")
    assert app.frame.comments == (*lines[: 2 * MOST_LINES], "new", *lines[2 * MOST_LINES :])
    app.press("Ctrl+Z")
    assert app.frame.comments == lines and page.toPlainText().startswith(f"line {2 * MOST_LINES}\n")


def test_typing_leaves_no_copy_of_the_comments_for_each_key(app):
    page = page_with(app, (*["line"] * MOST_LINES, untouched := "last".upper()))
    holders = []
    for key in "abcdefghijklmnopqrst":
        QTest.keyClicks(page, key)
        app.settle()
        holders.append(sys.getrefcount(untouched))
    assert holders[-1] - holders[0] < 5


def test_a_long_line_is_shown_in_parts_and_stays_one_line(app):
    line = "x" * (4 * MOST_CHARACTERS)
    page = page_with(app, ("before", line, "after"))
    page.pager.setValue(3)
    assert len(page.toPlainText()) == MOST_CHARACTERS and page.wordWrapMode() is QTextOption.WrapMode.WrapAnywhere
    QTest.keyClicks(page, "ab")
    page.moveCursor(QTextCursor.MoveOperation.End)
    QTest.keyClicks(page, "cd")
    quarter = line[:MOST_CHARACTERS]
    assert app.frame.comments == ("before", f"{quarter}ab{quarter}cd{quarter}{quarter}", "after")
    page.pager.setValue(1)
    assert page.toPlainText() == "before" and page.wordWrapMode() is not QTextOption.WrapMode.WrapAnywhere


def test_typing_changes_no_other_character(app):
    page = page_with(app, (*ODD, "end", ""))
    assert not page.pager.isVisible()
    put_cursor(page, page.document().characterCount() - 2)
    QTest.keyClicks(page, "s")
    app.press("Shift+Return", on=page)
    assert app.frame.comments == (*ODD, "ends", "", "")


def test_a_long_paste_is_kept_whole_and_not_laid_out_whole(app):
    page = page_with(app, ("\N{ROCKET}ab",))
    put_cursor(page, 3)
    QApplication.clipboard().setText("row\r\n" * 5 * MOST_LINES)
    page.paste()
    assert app.frame.comments == ("\N{ROCKET}arow", *["row"] * (5 * MOST_LINES - 1), "b")
    assert page.blockCount() == MOST_LINES


@pytest.mark.parametrize("seed", range(20))
def test_the_parts_hold_all_the_text_and_each_can_be_put_back(monkeypatch, seed):
    monkeypatch.setattr(parts, "MOST_LINES", 3)
    monkeypatch.setattr(parts, "MOST_CHARACTERS", 8)
    chance = random.Random(seed)
    comments = tuple("".join(chance.choices("abcdef", k=chance.choice((0, 1, 3, 8, 9, 16, 21)))) for _ in range(12))
    whole = ""
    for number, part in enumerate(parts.parts_of(comments)):
        whole += "\n" if number and not part.start else ""
        text = part.text_in(comments)
        changed, grown = part.replaced(comments, "X\nY")
        assert "\n".join(changed) == whole + "X\nY" + "\n".join(comments)[len(whole + text) :]
        assert grown.replaced(changed, text) == (comments, part) and len(text) <= 8 + 2
        whole += text
    assert whole == "\n".join(comments)

import re
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from app.features.inspection.identity_page import IdentityPage
from engine.geometry import Rect
from engine.pattern import Pattern
from engine.rules import parse_rule
from tests.app.features.inspection.helpers import census, name_under_pointer
from tests.app.features.inspection.test_pages import show
from tests.engine.analysis.scenes import scene

PROPER_NAMES = {"apgcode", "catagolue", "conway", "john", "richard", "guy", "bill", "gosper", "pentomino", "life"}


def identify(app, name):
    show(app, scene(name))
    app.press("Ctrl+I")
    app.settle()
    return app.window.findChild(IdentityPage)


def words_of_answers(app):
    texts = []
    for name in ("block", "pulsar", "glider", "Gosper glider gun", "R-pentomino", "diehard"):
        labels = identify(app, name).findChildren(QLabel)
        texts += [text for label in labels for text in (label.text(), label.toolTip())]
        page, _ = census(app)
        first = page.table.model().index(0, 0)
        texts += [page.heading.text(), first.data(), first.data(Qt.ItemDataRole.ToolTipRole)]
        texts.append(name_under_pointer(app, next(iter(app.cells()))))
    return set(re.findall(r"\b[^\W\d_]{3,}\b", " ".join(texts).casefold()))


def test_identify_the_census_and_the_pointer_leave_no_word_in_english(request, launch):
    english = words_of_answers(launch())
    assert {"glider", "heat", "discovery", "diagonal"} <= english
    request.getfixturevalue("vietnamese")
    assert english & words_of_answers(launch()) == PROPER_NAMES


def test_an_answer_has_vietnamese_word_order_and_numbers(vietnamese, app):
    page = identify(app, "glider")
    assert name_under_pointer(app, next(iter(app.cells()))) == "tàu lượn: tàu vũ trụ c/4 chéo, chu kỳ 4"
    assert "4,00" in [label.text() for label in page.findChildren(QLabel)]


@pytest.mark.parametrize(
    ("rule", "cells", "said"),
    [
        ("B3/S23", lambda: Pattern.rectangle(Rect(0, 0, 10**5, 10**5)), "4.000.000 ô"),
        ("B3/S23", lambda: Pattern.from_cells((10**8 * x, 0) for x in range(101)), "quá rộng"),
        ("R60,C0,S3,B3", lambda: scene("block").pattern, "tầm của nó lớn hơn 50"),
    ],
)
def test_the_census_refuses_in_vietnamese(vietnamese, app, rule, cells, said):
    show(app, replace(scene("block"), pattern=cells(), rule=parse_rule(rule)))
    page, counts = census(app)
    assert not counts and said in page.heading.text()
    assert not re.search(r"\b(the|is|are|be|part)\b", page.heading.text())

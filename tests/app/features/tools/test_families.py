import pytest
from PySide6.QtGui import QColor, QGuiApplication

from engine.geometry import Rect
from tests.engine.alone import advance


@pytest.mark.parametrize("rule", ["WireWorld", "JvN29", "LifeSuper", "R2,C4,S5-9,B6-8"])
def test_drawing_pasting_and_picturing_work_in_every_family(app, rule):
    app.load(f"x = 0, y = 0, rule = {rule}\n!")
    app.press("R")
    app.drag((0, 0), (3, 2))
    app.press("N", "N", "F2")
    app.click((1, 1))
    drawn = app.state()
    assert (drawn.pattern.population, drawn.pattern.state_at(1, 1)) == (11, 3)

    app.press("Ctrl+A", "Ctrl+Shift+C")
    app.wait_until(lambda: "Copied a picture" in app.notice)
    image = QGuiApplication.clipboard().image()
    side = image.width() // drawn.pattern.bounds.width
    colours = {image.pixelColor(x, y).name() for x in range(side, 2 * side, 4) for y in range(side, 2 * side, 4)}
    assert QColor(app.canvas.appearances.current.colours[3]).name() in colours

    app.press("Ctrl+C")
    app.settle()
    app.paste(QGuiApplication.clipboard().text() + "\n")  # as from another program
    app.press("E")
    app.click((12, 0))
    later = advance(drawn, 1).pattern.translated(12, 0)
    pasted = app.state().pattern.cropped(Rect(8, -5, 15, 15))
    assert pasted and pasted == (later.with_states([0, 1, 0, 3, 4]) if rule == "LifeSuper" else later)
    assert "rule" not in app.notice

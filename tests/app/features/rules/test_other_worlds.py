"""A user's journey through WireWorld, a forum post with its own table, and hexagons."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QGuiApplication

from app.model.wording import numbered_state
from engine.lattice import HEXAGONS
from tests.app.driver import GLIDER
from tests.app.features.recovery.test_recovery import quit_window

POST = """\
x = 3, y = 1, rule = FieldFade
3A!

@RULE FieldFade
@TABLE
n_states:3
neighborhood:vonNeumann
symmetries:permute
var a={0,1,2}
var b={0,1,2}
var c={0,1,2}
var d={0,1,2}
0,1,0,0,0,1
1,a,b,c,d,2
2,a,b,c,d,0
"""


def test_wireworlds_computer(app, golly_patterns):
    app.open(golly_patterns / "WireWorld" / "primes.mc")
    rule = app.frame.rule
    assert [numbered_state(rule, state).split(maxsplit=1)[1] for state in (1, 3)] == ["Electron head", "Wire"]
    assert len(set(app.bench.theme.appearance(rule).colours[:4])) == 4
    app.go_to(2_097_152)
    assert (app.frame.generation, app.state().pattern.population) == (2_097_152, 62_037)


def test_a_post_with_its_own_table_is_back_after_quitting_and_still_runs(launch):
    app = launch()
    QGuiApplication.clipboard().setText(POST)
    app.press("Ctrl+Shift+O")
    app.wait_until(lambda: str(app.frame.rule) == "FieldFade")
    app.go_to(4)
    assert len(app.cells()) == 24
    app.press("Space")
    fifth = app.cells()
    app.go_to(4)
    app.settle()
    QGuiApplication.clipboard().clear()
    quit_window(app)

    app = launch()
    app.wait_until(lambda: (str(app.frame.rule), app.frame.generation) == ("FieldFade", 4))
    assert len(app.cells()) == 24
    app.press("Space")
    assert app.cells() == fifth


def test_hexagons_are_hit_and_turned(app):
    app.load(f"x = 3, y = 3, rule = B2/S34H\n{GLIDER}")
    app.look_at((0, 0), zoom=5)
    before, camera = app.cells(), app.document.camera
    assert camera.lattice == HEXAGONS
    # Near its lowest corner, a hexagon reaches into the next row's band.
    app.click(app.position_of((-3, 2)) + QPointF(0, 0.52 * camera.cell_size))
    assert app.cells() == before | {(-3, 2)}
    before = app.cells()
    app.press("Ctrl+A")
    seen = []
    for _ in range(6):
        app.press(">")
        seen.append(frozenset(app.cells()))
    assert (len(set(seen)), seen[-1]) == (6, before)

import pytest
from PySide6.QtCore import QPointF

from app.features.selection.random_fill import RandomFillDialog
from app.model.mirroring import Mirroring
from app.model.regions import lassoed
from engine.edits.turning import turned_pattern
from engine.geometry import Rect
from engine.lattice import HEXAGONS, SQUARES
from engine.pattern import Pattern
from engine.rules import LIFE
from engine.soups.random_fill import Soup
from engine.state import State
from engine.system.work import Work
from tests.app.driver import CONTROL, GLIDER, cells_of

BLOCK = "2o$2o!"
GLIDER_AND_BLOCK = "bo5b2o$2bo4b2o$3o!"


@pytest.fixture
def scene(app):
    """A selected glider at (0, 0), and a block at (7, 0)."""
    app.load(GLIDER_AND_BLOCK)
    app.press("F4")
    app.click((1, 0))
    assert app.frame.selection.rect == Rect(0, 0, 3, 3)
    return app


def test_a_rectangle_is_dragged_out_resized_by_a_handle_shrunk_and_dismissed(app):
    app.load(GLIDER)
    app.press("F4")
    app.drag((4, 4), (-2, -1))
    assert app.frame.selection.rect == Rect(-2, -1, 7, 6)
    corner = QPointF(*app.document.camera.to_screen(5, 5))
    app.drag(corner, corner + QPointF(2, -1) * app.document.camera.cell_size)
    assert app.frame.selection.rect == Rect(-2, -1, 9, 5)
    app.press("S")
    assert app.frame.selection.rect == Rect(0, 0, 3, 3)
    app.click((8, 8))
    assert (app.frame.selection, app.document.unsaved) == (None, False)


def test_dragging_moves_or_copies_and_undo_takes_the_selection_back_too(scene):
    scene.drag((1, 1), (1, 6))
    scene.drag((1, 6), (-4, 6), modifiers=CONTROL)
    assert scene.cells() == cells_of(BLOCK, 7, 0) | cells_of(GLIDER, 0, 5) | cells_of(GLIDER, -5, 5)
    scene.press("Ctrl+Z", "Ctrl+Z")
    assert (scene.cells(), scene.frame.selection.rect) == (cells_of(GLIDER_AND_BLOCK), Rect(0, 0, 3, 3))


def test_a_nudged_selection_passes_over_other_cells(scene):
    scene.press(*["Shift+Right"] * 12)
    assert scene.cells() == cells_of(BLOCK, 7, 0) | cells_of(GLIDER, 12, 0)


@pytest.mark.parametrize(
    ("keys", "picture"),
    [
        (["X"], "bo5b2o$o6b2o$3o!"),
        (["Y"], "3o4b2o$2bo4b2o$bo!"),
        ([">"], "o6b2o$obo4b2o$2o!"),
        (["<"], "b2o4b2o$obo4b2o$2bo!"),
        (["Shift+Del"], GLIDER),
        (["E"] * 4, "7b2o$2bo4b2o$3bo$b3o!"),
        (["E", "Shift+E"], GLIDER_AND_BLOCK),
    ],
)
def test_keys_change_only_the_selection(scene, keys, picture):
    scene.press(*keys)
    left = min(x for x, _ in scene.cells())
    assert scene.cells() == cells_of(picture, left, 0)
    assert (left, scene.frame.generation) == (1 if len(keys) == 4 else 0, 0)


def test_a_click_takes_a_whole_oscillator_however_far_apart_its_pieces_are(app):
    app.load("2bo4bo$2ob4ob2o$2bo4bo!")
    app.press("F4")
    for _ in range(15):
        app.press("Space", "Ctrl+K")
        app.click(min(app.cells()))
        assert app.frame.selection.rect == app.frame.bounds


def test_invert_and_delete(scene):
    scene.command("select.invert")
    assert scene.cells() == cells_of("obo4b2o$2o5b2o!")
    scene.press("Del")
    assert scene.cells() == cells_of(BLOCK, 7, 0)


def test_advancing_outside(app):
    app.load("3o4b3o!")
    app.press("F4")
    app.click((0, 0))
    app.press("Shift+Space")
    assert app.cells() == cells_of("3o!") | cells_of("o$o$o!", 8, -1)


def test_four_turns_restore_any_rectangle(app):
    app.load("4o$o!")
    app.press("Ctrl+A", ">")
    assert app.frame.bounds[2:] == (2, 4)
    app.press(">", ">", ">")
    assert app.cells() == cells_of("4o$o!")


def test_a_lasso_takes_only_what_it_encloses(app):
    app.load("5o$5o$5o$5o$5o!")
    app.press("Shift+F4")
    app.drag((-1, -1), (5, -1), (-1, 5), (-1, 0))
    app.press("Del")
    assert app.cells() == {(x, y) for x in range(5) for y in range(5) if x + y > 4}


@pytest.mark.parametrize("side", [3000, 40_000, 2**70])
def test_a_lasso_of_any_size(side):
    mask = lassoed([(7, -side), (7 + side, -side), (7, 0)]).mask
    assert abs(mask.population / (side * side // 2) - 1) < 0.01
    assert [mask.state_at(7 + side * k // 8, -side + side * k // 8) for k in (1, 3, 5)] == [1, 1, 0]


def test_a_random_fill_comes_back_from_its_seed(app):
    app.press("F4")
    app.drag((0, 0), (15, 15))
    app.press("Ctrl+5")
    first, seed = app.cells(), int(app.notice.split()[-1])
    app.press("Del")
    app.command("select.random_options")
    dialog = app.dialog(RandomFillDialog)
    assert dialog.seed.value() == seed
    dialog.accept()
    assert app.cells() == first != set()


@pytest.mark.parametrize("lattice", [SQUARES, HEXAGONS])
@pytest.mark.parametrize("mirroring", Mirroring)
def test_a_soup_has_its_density_and_its_symmetry(mirroring, lattice):
    symmetries, work = mirroring.symmetries(lattice), Work.alone()
    pattern = Soup(3, 20, symmetries).pattern(Rect(-150, -150, 301, 301), LIFE, work)
    assert 0.18 < pattern.cropped(Rect(-75, -75, 150, 150)).population / 150**2 < 0.22
    assert all(turned_pattern(symmetry, pattern, work) == pattern for symmetry in symmetries)


def test_billions_of_cells_beyond_64_bits_are_turned_moved_and_put_back(app):
    area = Rect(2**70, -(2**70), 2**30 + 1, 2**20 + 1)
    app.bench.documents.open(State(Pattern.rectangle(area), app.document.rule), "slab")
    app.press("Ctrl+A", ">", "Shift+Right")
    assert app.frame.bounds == Rect(area.x + 2**29 - 2**19 + 1, area.y + 2**19 - 2**29, area.height, area.width)
    assert app.frame.population == area.width * area.height
    app.press("Ctrl+5")
    app.settle()
    assert "at most" in app.notice
    app.press("Ctrl+Z", "Ctrl+Z")
    assert app.frame.bounds == area


def test_the_keyboard_alone_makes_moves_and_resizes_a_selection(app):
    app.load(f"x = 3, y = 3, rule = B3/S23:T8,8\n{GLIDER}")
    app.look_at((0, 0))
    app.press("Ctrl+Shift+Right", "Ctrl+Shift+Down", "Ctrl+Shift+Down", "Ctrl+Right")
    assert app.frame.selection.rect == (1, 0, 2, 3) and app.cells() == cells_of(GLIDER)
    app.press("Ctrl+Right", "Ctrl+Right", "Ctrl+Shift+Up", "Ctrl+Shift+Up", "Ctrl+Shift+Up", "Ctrl+Down")
    assert app.frame.selection.rect == (2, 1, 2, 1), "it stops at the grid's edge, and at one cell"
    app.press("Del")
    assert app.cells() == cells_of(GLIDER) - {(2, 1)}

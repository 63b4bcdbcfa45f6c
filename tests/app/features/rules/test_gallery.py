import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.features.rules import soup
from app.features.rules.cards import well_known_cards
from app.model.frames import Motion
from engine.pattern import Pattern
from engine.rules import name_of, parse_rule, user_rules_folder
from engine.state import State
from engine.system.work import Work
from tests.app.driver import GLIDER, LEFT, cells_of
from tests.app.features.rules.test_rule import click_card, click_offer, open_dialog, open_gallery, type_into
from tests.engine.alone import advance

CARDS = {card.title: card for card in well_known_cards()}


def press(*keys):
    for key in keys:
        QTest.keyClick(QApplication.focusWidget(), getattr(Qt.Key, f"Key_{key}"))


def wait_for_movement(app, gallery, card):
    first = app.wait_until(lambda: gallery.frame_of(card))
    app.wait_until(lambda: gallery.frame_of(card).states != first.states)


def pattern_of(frame):
    return Pattern.from_array(frame.raster.pixels, *frame.raster.viewport[:2])


def test_the_dialog_opens_on_moving_cards_and_the_controls_are_one_click_further(app):
    dialog = open_gallery(app)
    gallery = dialog.gallery
    assert (gallery.isVisible(), dialog.controls.isVisible()) == (True, False)
    assert gallery.chosen == gallery.present == CARDS["Life"]
    before = gallery.grab().toImage()
    for card in gallery.cards[:4]:
        wait_for_movement(app, gallery, card)
    assert gallery.grab().toImage() != before
    assert app.wait_until(lambda: gallery.frame_of(gallery.cards[-1])).number == 0  # it is out of sight

    QTest.mouseClick(dialog.page_button, LEFT)
    assert (gallery.isVisible(), gallery.clock.isActive(), dialog.controls.isVisible()) == (False, False, True)
    QTest.mouseClick(dialog.page_button, LEFT)
    wait_for_movement(app, gallery, gallery.cards[0])


def test_a_click_chooses_and_a_double_click_applies_on_the_same_grid(app):
    app.load(f"x = 0, y = 0, rule = B3/S23:T40,30\n{GLIDER}")
    dialog = open_gallery(app)
    click_card(dialog, "Maze")
    assert (dialog.field.text(), dialog.isVisible()) == ("B3/S12345:T40,30", True)
    click_card(dialog, "Star Wars")
    click_card(dialog, "Star Wars", QTest.mouseDClick)
    assert (str(app.frame.rule), app.cells()) == ("345/2/4:T40,30", cells_of(GLIDER))
    assert open_gallery(app).gallery.present.title == "Star Wars"


def test_keys_walk_the_cards_and_enter_applies(app):
    dialog = open_gallery(app)
    press("Down", "Right", "Down")
    assert dialog.gallery.chosen == dialog.gallery.cards[3] == CARDS["WireWorld"]
    press("Return")
    app.wait_until(lambda: str(app.frame.rule) == "WireWorld")


@pytest.mark.parametrize("clicks_first", [False, True])
def test_a_rule_can_be_typed_without_a_click_on_its_field(app, clicks_first):
    dialog = open_gallery(app)
    if clicks_first:
        click_card(dialog, "Maze")
        assert dialog.gallery.hasFocus()
    for character in "B36/S23":
        QTest.keyClicks(QApplication.focusWidget(), character)
    assert dialog.gallery.chosen.title == "HighLife"
    press("Return")
    assert (str(app.frame.rule), app.notice) == ("B36/S23", "")


def test_a_card_takes_over_from_text_that_is_wrong(app):
    dialog = open_gallery(app)
    dialog.field.setText("B39/S23")
    assert (dialog.gallery.chosen, dialog.example.isEnabled()) == (None, False)
    click_card(dialog, "Life")
    assert (dialog.field.text(), dialog.ok.isEnabled()) == ("B3/S23", True)


@pytest.mark.parametrize(("rule", "title"), [("B37/S23:T40,40", "DryLife"), ("B36/S238History", "B36/S238History")])
def test_a_rule_that_is_not_in_the_gallery_gets_the_first_card(app, rule, title):
    app.load(f"x = 0, y = 0, rule = {rule}\n3A!")
    dialog = open_gallery(app)
    gallery = dialog.gallery
    assert gallery.chosen == gallery.present == gallery.cards[0] and gallery.chosen.title == title
    wait_for_movement(app, gallery, gallery.chosen)
    click_card(dialog, "Life")
    click_card(dialog, title)
    assert dialog.field.text() == rule


def test_a_rule_that_reaches_too_far_for_a_card_says_so(app):
    app.load("x = 0, y = 0, rule = R60,C0,S3,B3\n3o!")
    gallery = open_gallery(app).gallery
    app.wait_until(lambda: gallery.remark_on(gallery.present) == "No picture")


def test_an_example_takes_the_place_of_the_pattern_and_the_rule_in_one_step(app):
    app.draw(cells_of(GLIDER))
    dialog = open_gallery(app)
    click_card(dialog, "WireWorld")
    app.wait_until(dialog.example.isEnabled)  # an installed Golly has a file of this name
    QTest.mouseClick(dialog.example, LEFT)
    app.wait_until(lambda: app.document.frame.generation > 0)
    assert app.document.motion is Motion.PLAYING
    app.press("Return", "Ctrl+Z")  # the run is a step of its own, as always
    state, seen = app.state(), app.document.camera.visible
    assert (str(state.rule), state.generation, app.document.name) == ("WireWorld", 0, "WireWorld")
    assert {each for _, _, each in state.pattern.cells()} == {1, 2, 3}
    assert seen.union(state.pattern.bounds) == seen
    app.press("Ctrl+Z")
    assert (str(app.frame.rule), app.cells()) == ("B3/S23", cells_of(GLIDER))


@pytest.mark.parametrize("title", ["Day & Night", "WireWorld"])
def test_an_example_is_offered_after_a_card_and_stays_within_a_small_grid(app, title):
    app.load("x = 0, y = 0, rule = B3/S23:T12,9\n!")
    dialog = open_gallery(app)
    click_card(dialog, title)
    app.wait_until(dialog.ok.isEnabled)
    QTest.mouseClick(dialog.ok, LEFT)
    assert title in app.notice and not app.cells()
    click_offer(app, "Play an example")
    app.wait_until(lambda: app.document.frame.generation > 0)
    app.press("Return", "Ctrl+R")
    assert app.cells() and app.cells() <= {(x, y) for x in range(-6, 6) for y in range(-4, 5)}


@pytest.mark.parametrize("key", ["Ctrl+Z", "Ctrl+N"])
def test_the_offer_of_an_example_goes_once_its_rule_is_out_of_sight(app, key):
    open_gallery(app)
    press("Down", "Right", "Return")
    app.settle()
    assert app.notice == "The rule is now HighLife."
    app.press(key)
    app.settle()
    assert app.notice == ""


@pytest.mark.parametrize("card", CARDS.values(), ids=CARDS)
def test_each_card_shows_its_own_rule_exactly_and_stays_alive(card):
    film = soup.film(parse_rule(card.spelling), card.start, Work.alone())
    first, last = film[0], film[-1]
    assert name_of(first.rule) == card.title
    assert any(last.states) and len({frame.states for frame in film}) > 10
    assert pattern_of(last) == advance(State(pattern_of(first), first.rule), last.number).pattern


def test_the_replicator_ends_as_eight_copies_of_its_drawing():
    card = CARDS["Replicator"]
    film = soup.film(parse_rule(card.spelling), card.start, Work.alone())
    drawing = list(pattern_of(film[0]).cells())
    shifts = [(x, y) for x in (-16, 0, 16) for y in (-16, 0, 16) if x or y]
    assert set(pattern_of(film[-1]).cells()) == {(x + dx, y + dy, 1) for x, y, _ in drawing for dx, dy in shifts}


def test_the_cards_move_while_a_first_launch_is_compiling(app, monkeypatch):
    preparation = app.bench.preparation
    stages = ("editing", "formats", "tiles", "hashlife", "analysis", "larger")
    monkeypatch.setattr(preparation, "_pending", set(stages))
    try:
        dialog = open_gallery(app)
        for title in ("Bosco's Rule", *CARDS.keys() - {"Bosco's Rule"}):
            click_card(dialog, title)
            if title != "Bosco's Rule":
                assert app.wait_until(lambda title=title: dialog.gallery.frame_of(CARDS[title]))
        assert dialog.gallery.remark_on(CARDS["Bosco's Rule"]) == "Preparing…"
    finally:
        preparation._finish(stages, lambda: None)
    click_card(dialog, "Bosco's Rule")
    wait_for_movement(app, dialog.gallery, CARDS["Bosco's Rule"])


@pytest.mark.parametrize("language", ["english", "vietnamese"])
def test_the_controls_fit_a_small_screen_in_every_family(request, launch, language):
    if language != "english":
        request.getfixturevalue(language)
    app = launch()
    dialog = open_dialog(app)
    for text in ("B2-a3/S23-q", "2-a34-z/4/9:K30*+1,20", "B2/S34HSuper", "Bosco", "W30", "Langtons-Ant", "JvN29", "B9"):
        type_into(dialog.field, text)
        dialog.layout().activate()
        assert dialog.width() <= 800 and dialog.height() <= 470, text
        assert dialog.controls.layout().minimumSize().width() <= dialog.controls.width(), text


def test_a_folder_of_rule_files_that_cannot_be_made_is_reported(app):
    user_rules_folder().parent.mkdir(parents=True, exist_ok=True)
    user_rules_folder().write_text("a file in the way")
    app.command("rule.folder")
    assert app.notice.startswith("Could not make the folder")

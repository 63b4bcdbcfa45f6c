"""Rule files in the window: opened, pasted, changed and lost."""

from PySide6.QtCore import SIGNAL
from PySide6.QtGui import QGuiApplication

from app.features.rules.dialog import RuleDialog
from engine.rules import parse_rule, user_rules_folder
from tests.app.features.recovery.test_recovery import quit_window
from tests.app.features.rules.test_rule import click_offer, open_dialog, pick

PATTERN = "x = 3, y = 1, rule = Spread\n3A!\n"


def spread(states=3):
    return f"@RULE Spread\n@TABLE\nn_states:{states}\nneighborhood:vonNeumann\nsymmetries:permute\n0,1,0,0,0,1\n"


def save_as_an_editor_does(path, text):
    (draft := path.with_suffix(".tmp")).write_text(text)
    draft.replace(path)


def test_an_opened_rule_file_is_kept_used_and_followed(app, tmp_path):
    (path := tmp_path / "download.rule").write_text(spread())
    app.open(path)
    app.wait_until(lambda: str(app.frame.rule) == "Spread")
    assert (user_rules_folder() / "Spread.rule").read_text() == spread()
    save_as_an_editor_does(path, spread(5))
    app.wait_until(lambda: app.frame.rule.states == 5)
    assert parse_rule("Spread").states == 5


def test_a_pasted_rule_file_leaves_a_tab_with_cells_alone_until_asked(app):
    app.load("3o!")
    app.paste(spread())
    app.wait_until(lambda: "Spread is now one of your rules" in app.notice)
    assert str(app.frame.rule) == "B3/S23"
    click_offer(app, "Use it")
    assert (str(app.frame.rule), len(app.cells())) == ("Spread", 3)


def test_a_broken_rule_file_is_refused_with_its_line(app):
    QGuiApplication.clipboard().setText(spread() + "0,1,1")
    app.press("Ctrl+Shift+O")
    app.wait_until(lambda: "line 7" in app.notice)
    assert not (user_rules_folder() / "Spread.rule").exists()


def test_a_table_beside_its_pattern_is_read_again_and_outlives_its_file(app, tmp_path):
    (path := tmp_path / "Spread.rule").write_text(spread())
    (tmp_path / "row.rle").write_text(PATTERN)
    app.open(tmp_path / "row.rle")
    save_as_an_editor_does(path, spread() + "oops")
    app.wait_until(lambda: "line 7" in app.notice)
    assert app.frame.rule.states == 3
    save_as_an_editor_does(path, spread(12))
    app.wait_until(lambda: app.frame.rule.states == 12)
    path.unlink()
    app.press("Ctrl+Z")
    assert app.frame.rule.states == 3

    dialog = open_dialog(app)
    pick(dialog.grid.kind, "Torus")
    app.wait_until(dialog.ok.isEnabled)
    dialog.accept()
    app.press("Space")
    assert (str(app.frame.rule), len(app.cells())) == ("Spread:T64,64", 11)


def test_return_chooses_a_table_that_is_still_being_read(app):
    user_rules_folder().mkdir(parents=True)
    (user_rules_folder() / "Spread.rule").write_text(spread())
    app.press("Ctrl+U")
    app.dialog(RuleDialog)
    app.answer("Spread")
    app.wait_until(lambda: str(app.frame.rule) == "Spread")


def test_a_table_that_changes_during_a_script_is_read_when_that_ends(app, tmp_path):
    (path := tmp_path / "Spread.rule").write_text(spread())
    (tmp_path / "row.rle").write_text(PATTERN)
    app.open(tmp_path / "row.rle")
    app.bench.documents.lend(True)
    save_as_an_editor_does(path, spread(5))
    app.wait_until(lambda: app.document.receivers(SIGNAL("returned()")))
    assert app.frame.rule.states == 3
    app.bench.documents.lend(False)
    app.wait_until(lambda: app.frame.rule.states == 5)


def open_beside_its_table(app, folder):
    (folder / "Spread.rule").write_text(spread())
    (folder / "row.rle").write_text(PATTERN)
    app.open(folder / "row.rle")
    return folder / "Spread.rule"


def test_a_changed_table_applies_to_the_whole_timeline_and_drops_no_edit(app, tmp_path):
    path = open_beside_its_table(app, tmp_path)
    app.document.go_to(4)
    app.document.draw("Draw", {(30, 30): 2})
    app.document.go_to(2)
    assert app.frame.population > 3
    save_as_an_editor_does(path, barren := spread(4).replace("0,1,0,0,0,1", "0,3,0,0,0,1"))
    app.wait_until(lambda: app.frame.rule.states == 4)
    assert (app.frame.generation, app.frame.population, app.frame.keyframes) == (2, 3, (0, 4))
    app.document.go_to(4)
    assert (app.frame.rule.states, app.state().pattern.state_at(30, 30)) == (4, 2)
    app.press("Ctrl+R")
    app.command("edit.copy_forum")
    app.settle()
    assert barren.partition("@TABLE")[2] in QGuiApplication.clipboard().text()


def test_a_table_is_followed_while_only_an_earlier_generation_has_it(app, tmp_path):
    path = open_beside_its_table(app, tmp_path)
    app.press("Space")
    app.document.change_rule(parse_rule("B3/S23"))
    app.settle()
    save_as_an_editor_does(path, spread(6))
    app.wait_until(lambda: "was read again" in app.notice)
    assert str(app.frame.rule) == "B3/S23"
    app.press("Ctrl+R")
    assert app.frame.rule.states == 6


def test_a_run_goes_on_under_the_changed_table(app, tmp_path):
    path = open_beside_its_table(app, tmp_path)
    app.press("Return")
    app.wait_until(lambda: app.document.frame.generation > 2)
    save_as_an_editor_does(path, spread(6))
    app.wait_until(lambda: app.document.frame.rule.states == 6)
    changed_at = app.document.frame.goal
    app.wait_until(lambda: app.document.frame.generation > changed_at + 2)
    app.press("Esc", "Ctrl+R")
    assert (app.frame.rule.states, app.frame.keyframes) == (6, (0,))


def test_a_carried_table_that_differs_from_its_file_is_a_choice(launch, tmp_path):
    app = launch()
    path = open_beside_its_table(app, tmp_path)
    app.save_as(saved := tmp_path / "saved.rle")
    app.press("Ctrl+W")
    app.open(saved)
    assert "differs" not in app.notice
    quit_window(app)
    path.write_text(spread(7))

    app = launch()
    app.wait_until(lambda: "differs from the file" in app.notice)
    click_offer(app, "Keep")
    save_as_an_editor_does(path, spread(8))
    app.wait_until(lambda: "differs from the file" in app.notice)
    assert app.frame.rule.states == 3
    click_offer(app, "Use the file")
    assert app.frame.rule.states == 8

    app.open(saved)
    app.press("Space")
    dialog = open_dialog(app)
    app.wait_until(dialog.use_file.isVisible)
    dialog.use_file.click()
    dialog.accept()
    app.press("Ctrl+R")
    assert (app.frame.rule.states, app.frame.keyframes) == (8, (0,))


def test_pasting_other_versions_leaves_the_users_own_rule_alone_until_asked(app):
    user_rules_folder().mkdir(parents=True)
    (mine := user_rules_folder() / "Spread.rule").write_text(spread())
    for states in (4, 5):
        app.paste(spread(states))
        app.wait_until(lambda: "You already have a different Spread.rule" in app.notice)
        click_offer(app, "Use it in this tab only")
        assert (app.frame.rule.states, mine.read_text(), app.notice) == (states, spread(), "")
    app.paste(spread(6))
    app.wait_until(lambda: "You already have" in app.notice)
    click_offer(app, "Replace mine")
    app.wait_until(lambda: "kept as Spread.rule.old" in app.notice)
    assert (app.frame.rule.states, mine.read_text()) == (6, spread(6))
    assert mine.with_suffix(".rule.old").read_text() == spread()


def test_opening_a_download_again_leaves_the_edited_copy_alone(app, tmp_path):
    (path := tmp_path / "download.rule").write_text(spread())
    app.open(path)
    save_as_an_editor_does(mine := user_rules_folder() / "Spread.rule", spread(9))
    app.wait_until(lambda: app.frame.rule.states == 9)
    app.open(path)
    assert "You already have" in app.notice and (mine.read_text(), app.frame.rule.states) == (spread(9), 9)


def test_a_table_with_too_few_states_for_the_cells_is_only_offered(app, tmp_path):
    path = open_beside_its_table(app, tmp_path)
    app.document.draw("Draw", {(9, 9): 2})
    app.settle()
    save_as_an_editor_does(path, spread(2))
    app.wait_until(lambda: "too few states" in app.notice)
    save_as_an_editor_does(path, spread(4))
    app.wait_until(lambda: app.frame.rule.states == 4)
    assert app.state().pattern.state_at(9, 9) == 2
    assert "was read again" in app.notice


def test_a_tab_that_keeps_its_own_table_does_not_follow_an_opened_file(app, tmp_path):
    (path := tmp_path / "download.rule").write_text(spread())
    app.open(path)
    app.load(PATTERN + spread(9))
    click_offer(app, "Keep")
    save_as_an_editor_does(path, spread(5))
    app.wait_until(lambda: "differs from the file" in app.notice)
    assert (app.frame.rule.states, parse_rule("Spread").states) == (9, 5)


def test_news_of_a_hidden_tabs_file_leaves_a_question_in_the_banner(app, tmp_path):
    (path := tmp_path / "Spread.rule").write_text(spread())
    (tmp_path / "follows.rle").write_text(PATTERN)
    app.open(tmp_path / "follows.rle")
    hidden = app.bench.documents.current
    (other := tmp_path / "other").mkdir()
    (other / "Other.rule").write_text(spread().replace("Spread", "Other"))
    (other / "differs.rle").write_text((PATTERN + spread(9)).replace("Spread", "Other"))
    app.open(other / "differs.rle")
    app.wait_until(lambda: "differs from the file" in app.notice)
    save_as_an_editor_does(path, spread(5))
    app.wait_until(lambda: hidden.rule.states == 5)
    assert "differs from the file" in app.notice

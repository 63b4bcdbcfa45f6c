import json

from PySide6.QtWidgets import QLabel

from app.shell.command_table import KEYS, CommandTable
from app.shell.settings import settings_path
from tests.app.driver import GLIDER


def test_the_sheet_and_the_first_steps_show_the_keys_as_they_are_now(app):
    app.press("Ctrl+/")
    steps, *_, sheet = app.dialog().texts
    assert sheet.isVisible()
    assert all(command.title in sheet.toPlainText() for command in app.bench.actions if command.keys)
    assert "Enter plays" in steps.toPlainText()
    app.bench.settings.change(keys={"run.play": ("Ctrl+Alt+<",)})
    assert "Ctrl+Alt+<" in sheet.toPlainText() and "Ctrl+Alt+< plays" in steps.toPlainText()


def test_the_about_box_gives_the_credits(app):
    app.command("help.about")
    text = " ".join(label.text() for label in app.dialog().findChildren(QLabel))
    assert all(credit in text for credit in ("Life Lexicon", "CC BY-SA 3.0", "Qt", "machine-translated"))


def test_a_key_for_a_command_that_is_gone_does_no_harm(launch):
    settings_path().parent.mkdir(parents=True, exist_ok=True)
    settings_path().write_text(json.dumps({"version": 1, "keys": {"help.rules": ["Space"], "run.back": ["Z"]}}))
    app = launch()
    app.load(GLIDER)
    app.press("Space", "Space", "Z")
    assert app.frame.generation == 1 and not app.notice
    app.press("Ctrl+,")
    assert not any("⚠" in line.text(KEYS) for line in app.dialog().findChild(CommandTable).lines)

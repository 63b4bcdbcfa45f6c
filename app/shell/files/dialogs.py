"""Asks the questions of opening, saving and closing."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from app.runtime.document import Document, Filing
from app.shell.files.savable import Savable
from app.text import short, translate
from app.widgets.controls import file_dialog

WRITTEN_SUFFIXES = re.compile(r"(\.(rle|mc|cells|lif|gz))+$")
LARGE_POPULATION = 2_000_000  # from here on, macrocell is suggested
LONGEST_GENERATION_IN_NAME = 10**12


def ask_what_to_open(window: QWidget, folder: Path, then: Callable[[list[Path]], object]) -> None:
    patterns = "(*.rle *.mc *.cells *.lif *.life *.l *.mcl *.txt *.gz *.zip *.rule *.table *.tree *.py *.lua)"
    dialog = QFileDialog(window, translate("Files", "Open"), str(folder))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    dialog.setNameFilters(
        [
            translate("Files", "Patterns, rules and scripts") + f" {patterns}",
            translate("Files", "Pictures") + " (*.png *.gif *.bmp *.jpg *.jpeg *.tif *.tiff *.webp *.pbm)",
            translate("Files", "All files") + " (*)",
        ]
    )
    dialog.filesSelected.connect(lambda names: then([Path(name) for name in names]))
    dialog.open()


def ask_where_to_save(
    window: QWidget,
    filing: Filing,
    generation: int,
    population: int,
    folder: Path,
    suffix: str | None,
    then: Callable[[Path], object],
) -> None:
    filters = {
        translate("Files", "RLE") + " (*.rle)": ".rle",
        translate("Files", "Macrocell, for huge patterns") + " (*.mc)": ".mc",
        translate("Files", "Compressed RLE") + " (*.rle.gz)": ".rle.gz",
        translate("Files", "Compressed macrocell") + " (*.mc.gz)": ".mc.gz",
        translate("Files", "Plaintext") + " (*.cells)": ".cells",
        translate("Files", "Life 1.06") + " (*.lif)": ".lif",
    }
    suffix = suffix or next((each for each in filters.values() if filing.name.endswith(each)), None)
    suffix = suffix or (".mc" if population > LARGE_POPULATION else ".rle")
    dialog = file_dialog(window, translate("Files", "Save as"), folder, then)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(list(filters))
    dialog.selectNameFilter(next(name for name, each in filters.items() if each == suffix))
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(_suggested_stem(filing, generation) + suffix)
    dialog.filterSelected.connect(lambda name: _change_suffix(dialog, filters[name]))
    dialog.open()


def ask_which_generation(window: QWidget, contents: Savable, then: Callable[[int], object]) -> None:
    """Offers the last edit first, and the generation on screen second."""
    drawn, shown = contents.last_edit.generation, contents.present.generation
    text = translate("Files", "Save the pattern as you made it, at generation {drawn}, or generation {shown}?")
    if not contents.present.pattern:
        text += "\n" + translate("Files", "Generation {shown} has no live cells.")
    question = _question(window, text.format(drawn=short(drawn), shown=short(shown)))
    role, second_title = QMessageBox.ButtonRole.AcceptRole, translate("Files", "Save generation {generation}")
    first = question.addButton(translate("Files", "Save what I made"), role)
    second = question.addButton(second_title.format(generation=short(shown)), role)
    question.addButton(QMessageBox.StandardButton.Cancel)
    question.setDefaultButton(first)

    def answer() -> None:
        if question.clickedButton() in (first, second):
            then(drawn if question.clickedButton() is first else shown)

    question.finished.connect(answer)
    question.open()


def ask_whether_to_save(
    window: QWidget,
    document: Document,
    save: Callable[[], object],
    discard: Callable[[], object],
    discard_all: Callable[[], object] | None = None,
) -> QMessageBox:
    button, frame = QMessageBox.StandardButton, document.frame
    text = translate("Files", "Save the changes to {name}?").format(name=document.name)
    if frame.generation != frame.last_edit_at:
        later = translate("Files", "The last edit is at generation {generation}, so that is what will be saved.")
        text += "\n" + later.format(generation=short(frame.last_edit_at))
    question = _question(window, text)
    question.setStandardButtons(button.Save | button.Discard | button.Cancel)
    question.setDefaultButton(button.Save)
    answers = {button.Save: save, button.Discard: discard}
    if discard_all:
        question.addButton(button.NoToAll).setText(translate("Files", "Discard all"))
        answers[button.NoToAll] = discard_all
    question.finished.connect(lambda answer: answers[answer]() if answer in answers else None)
    question.open()
    return question


def ask_whether_to_lose(window: QWidget, document: Document, discard: Callable[[], object]) -> QMessageBox:
    button = QMessageBox.StandardButton
    text = translate("Files", "Earlier work in {name} could not be kept on disk. Only Undo leads back to it.")
    question = _question(window, text.format(name=document.name))
    question.setStandardButtons(button.Discard | button.Cancel)
    question.setDefaultButton(button.Cancel)
    question.finished.connect(lambda answer: discard() if answer == button.Discard else None)
    question.open()
    return question


def _question(window: QWidget, text: str) -> QMessageBox:
    question = QMessageBox(QMessageBox.Icon.NoIcon, "Glidery", text, parent=window)
    question.setTextFormat(Qt.TextFormat.PlainText)
    question.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return question


def _suggested_stem(filing: Filing, generation: int) -> str:
    """Returns a name to suggest, which is never that of the document's own file if another generation is in it."""
    name, source = filing.name.replace("/", "-"), filing.source
    is_file_name = source and name == source.path.name
    stem = Path(name.removesuffix(".gz")).stem if is_file_name else WRITTEN_SUFFIXES.sub("", name)
    if source and generation != source.generation:
        return f"{stem}-{generation if abs(generation) < LONGEST_GENERATION_IN_NAME else 'later'}"
    return stem


def _change_suffix(dialog: QFileDialog, suffix: str) -> None:
    """Changes the whole suffix. Qt's own dialog changes only the last part, and would turn gun.rle into gun.gz."""
    dialog.setDefaultSuffix(suffix)
    for name in dialog.selectedFiles():
        if WRITTEN_SUFFIXES.search(name):
            dialog.selectFile(WRITTEN_SUFFIXES.sub(suffix, Path(name).name))

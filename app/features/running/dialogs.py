"""Asks for a generation to go to, or for the length of a step."""

from PySide6.QtWidgets import QWidget

from app.features.running.safeguards import gap_text
from app.model.frames import Frame
from app.model.numbers import count_or_none
from app.model.speed import Speed
from app.runtime.document import Document
from app.runtime.session import LAST_GENERATION
from app.text import short, translate
from app.widgets.form_dialog import Entry, EntryDialog


def ask_for_generation(parent: QWidget, document: Document) -> None:
    title, label = translate("GoTo", "Go to generation"), translate("Status", "Generation")
    EntryDialog(parent, title, label, "", lambda text: _read_generation(text, document.frame)).ask(document.go_to)


def ask_for_step(parent: QWidget, document: Document) -> None:
    title, label = translate("Step", "Size of a leap"), translate("Building", "Generations")
    speed = document.speed
    dialog = EntryDialog(parent, title, label, str(speed.step), lambda text: _read_step(text, speed))
    dialog.ask(lambda step: document.set_speed(_with_step(speed, step)))


def _with_step(speed: Speed, step: int) -> Speed:
    return speed if step == speed.step else Speed(step)


def _read_generation(text: str, frame: Frame) -> Entry[int]:
    sign = {"+": 1, "-": -1}.get(text[:1])
    number = count_or_none(text[1:] if sign else text)
    if number is None:
        return Entry(
            None, translate("GoTo", "Type a number such as 1000, 1e9 or 2^100. Type +50 or -50 to count from here.")
        )
    here = frame.goal if frame.journey else frame.generation
    generation = here + sign * number if sign else number
    if generation < frame.start and not frame.is_reversible:
        message = translate("GoTo", "This pattern starts at generation {generation}.")
        return Entry(None, message.format(generation=short(frame.start)))
    if gap := frame.gap_at(generation):
        return Entry(None, gap_text(gap))
    return _within_limit(generation, translate("GoTo", "Generation {generation}").format(generation=short(generation)))


def _read_step(text: str, speed: Speed) -> Entry[int]:
    if step := count_or_none(text):
        return _within_limit(step, _with_step(speed, step).in_words())
    return Entry(None, translate("Step", "Type how many generations to go at once, such as 30 or 2^20."))


def _within_limit(number: int, message: str) -> Entry[int]:
    if abs(number) > LAST_GENERATION:
        return Entry(None, translate("Run", "Generations end at 2^4096."))
    return Entry(number, message)

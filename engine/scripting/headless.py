"""Runs a script with no window, and no user but a list of answers."""

import tempfile
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from engine.errors import PatternError
from engine.geometry import Rect
from engine.pattern import Pattern
from engine.rules import LIFE
from engine.scripting.languages.running import run_script
from engine.scripting.model.folders import Folders
from engine.scripting.model.host import Dialog, Host, Prompt
from engine.scripting.model.layers import UNTITLED, Layer, LayerCells
from engine.scripting.model.view import Screen
from engine.scripting.model.workspace import LayerStack
from engine.state import State
from engine.system.work import Work
from engine.universe import interruptibly


@dataclass
class HeadlessHost(Host):
    tell: Callable[[str], None]
    complain: Callable[[str], None]
    answers: deque[str] = field(default_factory=deque)

    def show(self, text: str, *, is_complaint: bool = False) -> None:
        (self.complain if is_complaint else self.tell)(text)

    def ask(self, question: Prompt) -> str | None:
        if question.dialog in (Dialog.NOTE, Dialog.WARNING):
            self.show(question.text)
            return ""
        if question.dialog is Dialog.HELP:
            return ""
        if not self.answers:
            raise RuntimeError(f"no answer is left for {question.text or question.title or 'the name of a file'!r}")
        answer = self.answers.popleft()
        if question.dialog is not Dialog.CHOICE:
            return answer
        labels = {label.lower(): label for label in question.choices}
        if answer.lower() not in labels:
            raise RuntimeError(f"the answer must be one of {', '.join(question.choices)}, not {answer!r}")
        return labels[answer.lower()]


def run_headless(
    script: Path,
    host: HeadlessHost,
    start: State | None = None,
    file: Path | None = None,
    selection: Sequence[int] | None = None,
    rule_folders: Sequence[Path] = (),
) -> State:
    """Runs a script on one layer that has `start` as if opened from `file`. Returns the current layer at the end."""
    state, area = start or State(Pattern.empty(), LIFE), Rect(*selection) if selection else None
    if area and state.rule.topology.clip(area) != area:
        raise PatternError("the selection must have a width and a height above 0, and lie on the grid")

    def run(work: Work) -> State:
        sheet = LayerCells.of(state, work)
        sheet.path, sheet.selection = str(file.absolute()) if file else "", area
        layer = Layer(file.name if file else UNTITLED, Screen().fitted(state.pattern.bounds), lambda: sheet)
        folders = Folders(Path(temporary), [folder.absolute() for folder in rule_folders])
        with closing(LayerStack(host, work, folders, [layer])) as workspace:
            run_script(script, workspace)
            return workspace.sheet.to_state()

    with tempfile.TemporaryDirectory(prefix="glidery-script-", ignore_cleanup_errors=True) as temporary:
        return interruptibly(run)

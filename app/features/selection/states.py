"""Changes the states of the selected cells, or of all cells where nothing is selected."""

from collections.abc import Callable

from PySide6.QtWidgets import QComboBox, QWidget

from app.canvas.thumbnails import swatch
from app.model import wording
from app.model.scene import Edit, Scene
from app.text import translate
from app.widgets.form_dialog import FormDialog
from engine.appearance import Appearance
from engine.edits import trails
from engine.errors import PatternError
from engine.pattern import Pattern
from engine.rules import Role, Rule
from engine.system.work import Work


def mark(scene: Scene, _work: Work) -> Scene:
    """Gives live cells the state that leaves a mark wherever they are now."""
    rule = scene.state.rule
    marked = _marked_states(rule)
    return _restated(
        scene, lambda state: marked[0] if rule.transition.is_alive(state) and state not in marked else state
    )


def unmark(scene: Scene, _work: Work) -> Scene:
    rule = scene.state.rule
    marked = _marked_states(rule)
    return _restated(scene, lambda state: 1 if state in marked else 0 if rule.look(state).role is Role.MARK else state)


def clear_trails(scene: Scene, _work: Work) -> Scene:
    _marked_states(scene.state.rule)
    return _replaced(scene, trails.without_trails(scene.selected, scene.state.rule))


def replace_state(old: int, new: int) -> Edit:
    def edit(scene: Scene, _work: Work) -> Scene:
        if max(old, new) >= scene.state.rule.states:
            return scene
        if old:
            return _restated(scene, lambda state: new if state == old else state)
        if scene.selection is None:
            raise PatternError(translate("States", "Empty space has no end. Select the area to fill."))
        return _replaced(scene, scene.selection.cells.with_states([0, new]) | scene.selected)

    return edit


class ReplaceStateDialog(FormDialog):
    def __init__(
        self, parent: QWidget, rule: Rule, appearance: Appearance, state: int, replace: Callable[[int, int], object]
    ) -> None:
        super().__init__(parent, translate("States", "Replace a state"))
        self.old = self.add_field(translate("States", "Replace"), QComboBox(maxVisibleItems=20))
        self.new = self.add_field(translate("States", "With"), QComboBox(maxVisibleItems=20))
        for each in range(rule.states):
            icon, name = swatch(appearance, each, self), wording.numbered_state(rule, each)
            self.old.addItem(icon, name)
            self.new.addItem(icon, name)
        self.old.setCurrentIndex(state)
        self.accepted.connect(lambda: replace(self.old.currentIndex(), self.new.currentIndex()))


def _marked_states(rule: Rule) -> list[int]:
    """Returns the live states that stand on a mark, and refuses a rule that has none."""
    if marked := trails.marked_states(rule):
        return marked
    raise PatternError(
        translate("States", "This rule has no marks or trails. The Pattern menu converts it to History, which has.")
    )


def _restated(scene: Scene, change: Callable[[int], int]) -> Scene:
    return _replaced(scene, trails.restated(scene.selected, scene.state.rule, change))


def _replaced(scene: Scene, cells: Pattern) -> Scene:
    return scene.with_pattern(scene.selection.outside(scene.state.pattern) | cells if scene.selection else cells)

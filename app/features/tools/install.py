"""Adds the drawing tools and their options."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QCheckBox, QSpinBox

from app.features.tools import lettering
from app.features.tools.fill import Fill, Picker
from app.features.tools.palette import StateButton
from app.features.tools.pencil import Eraser, Pencil
from app.features.tools.shapes import EllipseTool, LineTool, RectangleTool
from app.model.brush import LARGEST_BRUSH
from app.model.mirroring import Mirroring
from app.shell.actions import Command
from app.shell.workbench import Workbench
from app.text import translate, with_native_keys
from app.widgets.elided import ElidedComboBox
from app.widgets.form_dialog import TextDialog
from app.widgets.option_group import labelled
from engine.pattern import Pattern
from engine.rules import Topology
from engine.state import State


def install(bench: Workbench) -> None:
    tools = bench.tools
    pencil, eraser = Pencil(tools), Eraser(tools)
    shapes = LineTool(tools), RectangleTool(tools), EllipseTool(tools)
    bench.tool_strip.add_tools(pencil, eraser, *shapes, Fill(tools), Picker(tools, pencil, eraser))
    _add_drawing_by_keys(bench)
    _add_lettering(bench)
    bench.actions.add_submenu("tools.brush", translate("Menus", "Brush"), "tools", 50)
    _add_state(bench)
    _add_size(bench)
    _add_filling(bench)
    _add_symmetry(bench)
    tools.choose(pencil)


def _add_drawing_by_keys(bench: Workbench) -> None:
    """Adds the command that floats a ghost of one cell as a cursor."""

    def float_cell() -> None:
        cell, rule = (0, 0, bench.tools.state or 1), bench.document.rule.with_topology(Topology())
        bench.paste.float_state(lambda: State(Pattern.from_cells([cell]), rule))

    title = translate("Commands", "Draw with the keyboard")
    bench.actions.add(Command("brush.keys", title, float_cell, "tools", 50, ("D",)))


def _add_lettering(bench: Workbench) -> None:
    def float_text(text: str) -> None:
        state, rule = bench.tools.state or 1, bench.document.rule.with_topology(Topology())
        bench.paste.float_state(lambda: State(lettering.lettered(text, state), rule))

    def ask() -> None:
        TextDialog(bench.window, translate("Lettering", "Type text as cells"), "", float_text).open()

    bench.actions.add(Command("brush.text", translate("Commands", "Type text as cells…"), ask, "tools", 40))


def _add_state(bench: Workbench) -> None:
    def next_state() -> None:
        bench.tools.set_state(bench.tools.state % (bench.document.rule.states - 1) + 1)

    def is_offered() -> bool:
        return "state" in bench.tools.current.options and bench.document.rule.states > 2

    button = StateButton(bench.tools)
    bench.options.add_option("state", labelled(translate("Tools", "State"), button), is_offered)
    add = partial(bench.actions.section("tools.brush", 10).add, enabled=lambda: bench.document.rule.states > 2)
    add("brush.state", translate("Commands", "Draw in the next state"), next_state, "N")
    add("brush.palette", translate("Commands", "Choose the state to draw in…"), button.open_palette, "Shift+F3")


def _add_size(bench: Workbench) -> None:
    def grow(by: int) -> None:
        size.setValue(size.value() + by)

    tools = bench.tools
    size = QSpinBox(minimum=1, maximum=LARGEST_BRUSH)
    size.setAccessibleName(translate("Tools", "Brush size"))
    size.valueChanged.connect(lambda value: tools.set_brush(replace(tools.brush, size=value)))
    tools.changed.connect(lambda: size.setValue(tools.brush.size))
    bench.options.add_option("size", labelled(translate("Tools", "Size"), size))
    brush = bench.actions.section("tools.brush")
    brush.add("brush.larger", translate("Commands", "Larger brush"), partial(grow, 1), ".")
    brush.add("brush.smaller", translate("Commands", "Smaller brush"), partial(grow, -1), ",")


def _add_filling(bench: Workbench) -> None:
    tools = bench.tools
    filled = QCheckBox(translate("Tools", "Filled"))
    filled.setAccessibleName(translate("Commands", "Draw filled shapes"))
    filled.toggled.connect(lambda on: tools.set_brush(replace(tools.brush, filled=on)))
    bench.options.add_option("filled", labelled("", filled))
    brush = bench.actions.section("tools.brush")
    brush.add("brush.filled", filled.accessibleName(), filled.toggle, checked=filled.isChecked)


def _add_symmetry(bench: Workbench) -> None:
    tools, choices = bench.tools, list(Mirroring)

    def choose(mirroring: Mirroring) -> None:
        """Sets the symmetry. One that is switched on is centred on the selection, or else on the view."""
        centre, document = tools.brush.centre, bench.document
        if tools.brush.mirroring is Mirroring.NONE and mirroring is not Mirroring.NONE:
            area = document.selection.rect if document.selection else document.camera.visible
            centre = area.x + area.right - 1, area.y + area.bottom - 1
            if not document.selection:
                centre = centre[0] & ~1, centre[1] & ~1
            bench.notices.show(with_native_keys(translate("Tools", "Ctrl+click moves the centre of the symmetry.")))
        tools.set_brush(replace(tools.brush, mirroring=mirroring, centre=centre))

    def is_chosen(mirroring: Mirroring) -> bool:
        return tools.brush.mirroring is mirroring

    def title_of(mirroring: Mirroring) -> str:
        return mirroring.title(tools.brush.lattice)

    def follow_brush() -> None:
        chooser.setItemText(choices.index(Mirroring.QUARTER_TURNS), title_of(Mirroring.QUARTER_TURNS))
        chooser.setCurrentIndex(choices.index(tools.brush.mirroring))

    chooser = ElidedComboBox()
    chooser.setAccessibleName(translate("Tools", "Symmetry"))
    chooser.addItems(list(map(title_of, choices)))
    chooser.activated.connect(lambda index: choose(choices[index]))
    tools.changed.connect(follow_brush)
    bench.options.add_option("symmetry", labelled("", chooser))
    bench.actions.add_submenu("tools.symmetry", chooser.accessibleName(), "tools", 50)
    for each in choices:
        name, checked, title = f"symmetry.{each.name.lower()}", partial(is_chosen, each), partial(title_of, each)
        bench.actions.add(
            Command(name, title(), partial(choose, each), "tools.symmetry", checked=checked, live_title=title)
        )

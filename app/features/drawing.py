"""The drawing tools and their options."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QCheckBox, QComboBox, QSpinBox

from app.actions import Command
from app.model.edits import pattern_class
from app.model.symmetry import Symmetry
from app.panels.brush_options import StateChooser, labelled
from app.text import translate
from app.tools.brush import LARGEST_BRUSH
from app.tools.fill import Fill, Picker
from app.tools.pencil import Eraser, Pencil
from app.tools.shapes import Ellipse, Line, Rectangle
from app.workbench import Workbench
from engine.rules import Topology
from engine.state import State


def install(bench: Workbench) -> None:
    tools = bench.tools
    pencil, eraser = Pencil(tools), Eraser(tools)
    bench.tool_strip.add_tools(
        pencil, eraser, Line(tools), Rectangle(tools), Ellipse(tools), Fill(tools), Picker(tools, pencil, eraser)
    )
    _add_drawing_by_keys(bench)
    _add_state(bench)
    _add_size(bench)
    _add_filling(bench)
    _add_symmetry(bench)
    tools.choose(pencil)


def _add_drawing_by_keys(bench: Workbench) -> None:
    """A ghost of one cell is the cursor."""

    def float_cell() -> None:
        cell, rule = (0, 0, bench.tools.state), bench.document.rule.with_topology(Topology())
        bench.paste.float_state(lambda: State(pattern_class().from_cells([cell]), rule))

    title = translate("Commands", "Draw with the keyboard")
    bench.actions.add(Command("brush.keys", title, float_cell, "tools", 50, ("D",)))


def _add_state(bench: Workbench) -> None:
    def next_state() -> None:
        bench.tools.set_state(bench.tools.state % (bench.document.rule.states - 1) + 1)

    bench.options.add_option("state", labelled(translate("Tools", "State"), StateChooser(bench.tools, bench.documents)))
    title = translate("Commands", "Next state")
    bench.actions.add(
        Command("brush.state", title, next_state, "tools", 50, ("N",), enabled=lambda: bench.document.rule.states > 2)
    )


def _add_size(bench: Workbench) -> None:
    def grow(by: int) -> None:
        size.setValue(size.value() + by)

    tools = bench.tools
    size = QSpinBox(minimum=1, maximum=LARGEST_BRUSH)
    size.setAccessibleName(translate("Tools", "Brush size"))
    size.valueChanged.connect(lambda value: tools.set_brush(replace(tools.brush, size=value)))
    tools.changed.connect(lambda: size.setValue(tools.brush.size))
    bench.options.add_option("size", labelled(translate("Tools", "Size"), size))
    bench.actions.add(
        Command("brush.larger", translate("Commands", "Larger brush"), partial(grow, 1), "tools", 50, (".",)),
        Command("brush.smaller", translate("Commands", "Smaller brush"), partial(grow, -1), "tools", 50, (",",)),
    )


def _add_filling(bench: Workbench) -> None:
    tools = bench.tools
    filled = QCheckBox(translate("Tools", "Filled"))
    filled.setAccessibleName(translate("Commands", "Fill shapes"))
    filled.toggled.connect(lambda on: tools.set_brush(replace(tools.brush, filled=on)))
    bench.options.add_option("filled", labelled("", filled))
    bench.actions.add(
        Command("brush.filled", filled.accessibleName(), filled.toggle, "tools", 50, checked=filled.isChecked)
    )


def _add_symmetry(bench: Workbench) -> None:
    tools, symmetries = bench.tools, list(Symmetry)

    def choose(symmetry: Symmetry) -> None:
        """A symmetry that is switched on is centred on the selection, or else on the view."""
        centre, document = tools.brush.centre, bench.document
        if tools.brush.symmetry is Symmetry.NONE and symmetry is not Symmetry.NONE:
            area = document.selection.rect if document.selection else document.camera.visible
            centre = area.x + area.right - 1, area.y + area.bottom - 1
            if not document.selection:
                centre = centre[0] & ~1, centre[1] & ~1
            bench.notices.show(translate("Tools", "Ctrl+click moves the centre of the symmetry."))
        tools.set_brush(replace(tools.brush, symmetry=symmetry, centre=centre))

    def is_chosen(symmetry: Symmetry) -> bool:
        return tools.brush.symmetry is symmetry

    chooser = QComboBox()
    chooser.setAccessibleName(translate("Tools", "Symmetry"))
    chooser.addItems([each.title() for each in symmetries])
    chooser.activated.connect(lambda index: choose(symmetries[index]))
    tools.changed.connect(lambda: chooser.setCurrentIndex(symmetries.index(tools.brush.symmetry)))
    bench.options.add_option("symmetry", labelled("", chooser))
    bench.actions.add_submenu("tools.symmetry", chooser.accessibleName(), "tools", 50)
    for each in symmetries:
        name = f"symmetry.{each.name.lower()}"
        bench.actions.add(
            Command(name, each.title(), partial(choose, each), "tools.symmetry", checked=partial(is_chosen, each))
        )

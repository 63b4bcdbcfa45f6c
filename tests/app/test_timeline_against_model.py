"""Random edits, scripts, saves, changes of a rule's file and restarts, beside a model of all that has happened."""

import random
from contextlib import contextmanager
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QFileDialog

from app.features.recovery import closed_tabs
from app.features.recovery.keeper import Keeper
from app.features.recovery.tab_folder import TabFolder, recovery_root
from engine.geometry import Rect
from engine.history import Store
from engine.system.work import Work
from tests.app.driver import cells_of
from tests.app.features.files.steps import Button, choose, reply, tab_names, take_default
from tests.app.features.rules.test_rule_files import save_as_an_editor_does
from tests.app.features.scripting.helpers import finish
from tests.app.test_against_model import BIRTHS, World, inside
from tests.engine.formats.helpers import read

R_PENTOMINO = "b2o$2o$bo!"
BLOCK = ((0, 0), (1, 0), (0, 1), (1, 1))


def table_of(rule):
    def line(centre, neighbours, new):
        return ",".join(map(str, [centre, *[1] * neighbours, *[0] * (8 - neighbours), new]))

    lines = [line(0, count, 1) for count in BIRTHS[rule]] + [line(1, count, 0) for count in (0, 1, 4, 5, 6, 7, 8)]
    return "@RULE Model\n@TABLE\nn_states:2\nneighborhood:Moore\nsymmetries:permute\n" + "\n".join(lines) + "\n"


def world_of(state):
    rule = next(rule for rule in BIRTHS if table_of(rule).partition("@TABLE")[2] in state.rule.rule_file)
    return World(frozenset(cell[:2] for cell in state.pattern.cells()), state.generation, rule)


class Model:
    """What has happened in one tab, and the unsaved work that has left it."""

    def __init__(self, start):
        self.edits = [start]  # the start, and each later edit
        self.skipped = set()  # the generations that a script has leapt over
        self.generation = start.generation
        self.saved_edit = start
        self.lost = []  # lists of edits

    @property
    def unsaved(self):
        return self.edits[-1] is not self.saved_edit

    @property
    def world(self):
        return self.world_at(self.generation)

    def world_at(self, generation):
        world = [edit for edit in self.edits if edit.generation <= generation][-1]
        while world.generation < generation:
            world = world.next()
        return world

    def edit(self, world):
        self._keep_until(world.generation - 1)
        self.edits, self.generation = [*self.edits, world], world.generation

    def run(self, generations):
        self._keep_until(self.generation)
        self.generation += generations

    def start_again(self, cells=()):
        self.edits, self.skipped, self.generation = [World(frozenset(cells), 0, self.world.rule)], set(), 0

    def come_back(self):
        """A tab that comes back unsaved no longer knows which of its earlier edits was saved."""
        if self.unsaved:
            self.saved_edit = None

    def note_loss(self, before, was_unsaved):
        if was_unsaved and any(edit.cells for edit in before):
            self.lost.append(before)

    def _keep_until(self, generation):
        self.edits = [edit for edit in self.edits if edit.generation <= generation]
        self.skipped = {each for each in self.skipped if each <= generation}


class Builder:
    """Works the window and the model alike."""

    COMMON_STEPS = ("edit", "move", "edit_during_a_move", "run", "script", "save", "close")
    RARE_STEPS = ("change_the_table", "clear_all", "quit", "kill", "kill_just_after_a_save", "many_edits")

    def __init__(self, launch, folder, monkeypatch, rng):
        self.launch, self.folder, self.monkeypatch, self.rng = launch, folder, monkeypatch, rng
        self.model = Model(World(frozenset(cells_of(R_PENTOMINO))))
        self.path = folder / "start.rle"
        self.files = {}
        self.generation_in_file = 0
        self.path.write_text(f"x = 3, y = 3, rule = Model\n{R_PENTOMINO}")
        (folder / "Model.rule").write_text(table_of("B3/S23"))
        self.app = launch()
        self.app.open(self.path)

    def check(self):
        frame, model = self.app.frame, self.model
        assert world_of(self.app.state()) == model.world
        assert frame.keyframes == tuple(edit.generation for edit in model.edits)
        assert self.app.document.unsaved == model.unsaved
        for path, world in self.files.items():
            assert world_of(read(path).state) == world

    def check_every_generation(self):
        """Steps back from the end to the start, as B does."""
        model, document = self.model, self.app.document
        happened = [
            each for each in range(self.app.frame.end, model.edits[0].generation - 1, -1) if each not in model.skipped
        ]
        assert happened[0] >= max(model.generation, model.edits[-1].generation)
        document.go_to(happened[0])
        for generation in happened:
            assert world_of(document.read().result(60).state) == model.world_at(generation)
            document.step_back()
        document.go_to(model.generation)

    def check_lost_work(self):
        self._wait_until_kept()
        kept = [TabFolder(path).read(Work.alone(), Store(1 << 30)) for path in closed_tabs.folders(recovery_root())]
        timelines = [[world_of(each.state()) for each in tab.timeline.keyframes] for tab in kept]
        assert self.model.lost and all(edits in timelines for edits in self.model.lost)

    # ---- The steps

    def edit(self):
        world = self.model.world
        cell = self.rng.choice(sorted(inside(Rect(-3, -3, 12, 12)) - world.cells))
        self.app.document.draw("Draw", {cell: 1})
        self._note_dropped_edits()
        self.model.edit(replace(world, cells=world.cells | {cell}))

    def many_edits(self):
        for _ in range(20):
            self.run(1)
            self.edit()

    def move(self):
        offered = [each for each in range(self.model.edits[0].generation, 40) if each not in self.model.skipped]
        self.model.generation = self.rng.choice([self.model.edits[0].generation, *offered[::5]])
        self.app.document.go_to(self.model.generation)

    def edit_during_a_move(self):
        self.move()
        self.edit()

    def run(self, generations=None):
        generations = generations or self.rng.randint(1, 6)
        self.app.document.step(generations)
        self._note_dropped_edits()
        self.model.run(generations)

    def clear_all(self):
        self.edit()
        self.app.command("edit.clear_all")
        self.model.note_loss(self.model.edits, was_unsaved=True)
        self.model.start_again()
        self.model.saved_edit, self.generation_in_file = self.model.edits[0], None

    def script(self):
        model, lines = self.model, ["import golly as g"]
        before, skipped, was_unsaved = model.edits, model.skipped, model.unsaved
        for kind in self.rng.choices(["put", "run", "update", "reset", "leap", "new"], [6, 6, 2, 2, 1, 0.5], k=7):
            world, start = model.world, model.edits[0]
            if kind == "put":
                x, y = self.rng.randint(-9, 9), self.rng.randint(-9, 9)
                lines.append(f"g.putcells({[number for cell in BLOCK for number in cell]}, {x}, {y})")
                model.edit(replace(world, cells=world.cells | {(x + dx, y + dy) for dx, dy in BLOCK}))
            elif kind == "run" and world.cells:
                lines.append(f"g.run({(generations := self.rng.randint(1, 5))})")
                model.run(generations)
            elif kind == "update":
                lines.append("g.update(); g.getclipstr()")  # the question makes sure that the picture is sent
            elif kind == "reset" and world.generation > start.generation:
                lines.append("g.reset()")
                model.edits, model.skipped = (before, skipped) if start is before[0] else ([start], set())
                model.generation = start.generation
            elif kind == "leap" and world.generation > start.generation:
                lines.append("g.setgen('+4')")
                model.run(0)
                model.edit(replace(world, generation=world.generation + 4))
                model.skipped |= set(range(world.generation + 1, world.generation + 4))
            elif kind == "new":
                lines.append("g.new('')")
                model.start_again()
                self.generation_in_file = None
        gone = [old for old in before if not any(old is new for new in model.edits)]
        only_added_to = len(gone) == 1 and any(
            new.generation == gone[0].generation and 2 * len(gone[0].cells - new.cells) <= len(gone[0].cells)
            for new in model.edits
        )
        if gone and not only_added_to:
            model.note_loss(before, was_unsaved)
        (path := self.folder / "script.py").write_text("\n".join(lines))
        self.app.settle()
        self.app.command("scripts.run")
        dialog = self.app.dialog(QFileDialog)
        dialog.fileSelected.emit(str(path))
        dialog.reject()
        finish(self.app)

    def change_the_table(self):
        model = self.model
        rule = self.rng.choice(sorted(BIRTHS.keys() - {model.world.rule}))
        self.app.settle()
        save_as_an_editor_does(self.folder / "Model.rule", table_of(rule))
        self.app.wait_until(lambda: world_of(self.app.state()).rule == rule)
        model.edits = [replace(edit, rule=rule) for edit in model.edits]

    def save(self):
        model, generation = self.model, self.model.generation
        self.app.press("Ctrl+S")
        if generation != model.edits[-1].generation and (model.unsaved or not model.world.cells):
            if self.rng.random() < 0.5:
                generation = model.edits[-1].generation
                take_default(self.app)
            else:
                choose(self.app, f"Save generation {generation}")
        self._finish_saving(generation)
        self.app.settle()

    def close(self):
        if not self.model.world.cells:
            self.edit()
        self.app.settle()
        closed = self.app.document
        self.app.press("Ctrl+W")
        if self.model.unsaved and self.rng.random() < 0.5:
            reply(self.app, Button.Discard)
        elif self.model.unsaved:
            reply(self.app, Button.Save)
            self._finish_saving(self.model.edits[-1].generation)
        self.app.wait_until(lambda: closed not in self.app.bench.documents)
        self.app.press("Ctrl+Shift+T")
        self.model.come_back()

    def quit(self):
        self.edit_during_a_move()
        self.app.press("Ctrl+Q")
        self.app.wait_until(self.app.window.isHidden)
        self.app = self.launch()
        self.model.come_back()

    def kill(self):
        self.edit()
        with self._dying():
            self.app.window.close_without_asking()
        self.app = self.launch()
        self.model.come_back()

    def kill_just_after_a_save(self):
        self.edit()
        self.save()
        self.edit()
        with self._dying():
            self.edit()
            self.save()
            self.app.window.close_without_asking()
        self.app = self.launch()
        assert tab_names(self.app) == [f"{self.path.name} (older)", self.path.name]
        self.app.bench.documents.close(next(iter(self.app.bench.documents)))
        self.model.edits, self.model.skipped = [self.model.saved_edit], set()

    def _finish_saving(self, generation):
        if self.generation_in_file != generation:
            self.app.dialog(QFileDialog)
            self.path = self.folder / f"{len(self.files)}.rle"
            self.app.answer(self.path)
        self.files[self.path], self.generation_in_file = self.model.world_at(generation), generation
        if generation == self.model.edits[-1].generation:
            self.model.saved_edit = self.model.edits[-1]

    def _note_dropped_edits(self):
        if self.model.edits[-1].generation > self.model.generation:
            self.model.note_loss(self.model.edits, self.model.unsaved)

    def _wait_until_kept(self):
        self.app.settle()
        self.app.wait_until(lambda: self.app.bench.findChild(Keeper).up_to_date)

    @contextmanager
    def _dying(self):
        """Once the tab has been kept, nothing more reaches its copy."""
        self._wait_until_kept()
        with self.monkeypatch.context() as patch:
            patch.setattr(TabFolder, "write", lambda *_: None)
            yield


@pytest.mark.parametrize("seed", [1, 2])
def test_every_generation_on_offer_happened_and_no_edit_is_lost_unasked(launch, tmp_path, monkeypatch, seed):
    monkeypatch.setattr("app.features.recovery.keeper.DELAY_MILLISECONDS", 20)
    rng = random.Random(seed)
    builder = Builder(launch, tmp_path, monkeypatch, rng)
    steps = [*Builder.RARE_STEPS, "change_the_table", *Builder.COMMON_STEPS * 4]
    for step in rng.sample(steps, len(steps)):
        getattr(builder, step)()
        builder.check()
        if step in ("script", *Builder.RARE_STEPS):
            builder.check_every_generation()
    builder.check_lost_work()

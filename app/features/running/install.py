"""Play, step, rewind, reset, speed, and going to a generation."""

from functools import partial

from app.canvas.canvas import Depth
from app.features.running.dialogs import GoToDialog, StepDialog
from app.features.running.safeguards import Safeguards, gap_text, veil_while_travelling
from app.model.frames import Motion
from app.shell.actions import Command
from app.shell.workbench import Workbench
from app.text import translate


def install(bench: Workbench) -> None:
    def paused() -> bool:
        return bench.document.motion is Motion.PAUSED

    def has_past() -> bool:
        document = bench.document
        return document.frame.goal > document.frame.start or not document.up_to_date or not paused()

    def play_or_pause() -> None:
        document = bench.document
        if document.frame.motion is Motion.TRAVELLING:
            document.cancel()
        else:
            (document.play if paused() else document.stop)()

    def rewind_or_pause() -> None:
        document = bench.document
        (document.stop if document.motion is Motion.REWINDING else document.play_backwards)()

    def stop() -> None:
        if paused() and bench.document.up_to_date and not any(job.title for job in bench.jobs.running):
            bench.notices.withdraw(bench.notices.current)
        bench.tools.cancel()
        bench.jobs.cancel_titled()
        bench.document.cancel()

    def step_back() -> None:
        frame = bench.document.frame
        if gap := frame.gap_at(frame.goal - 1):
            bench.notices.show(gap_text(gap))
        bench.document.step_back()

    def faster() -> None:
        bench.document.set_speed(bench.document.speed.faster())

    def slower() -> None:
        bench.document.set_speed(bench.document.speed.slower())

    Safeguards(bench.documents, bench.notices)
    bench.canvas.add_overlay(partial(veil_while_travelling, bench.theme), Depth.MARKS - 1)
    play, pause = translate("Commands", "Play"), translate("Commands", "Pause")
    bench.actions.add(
        Command(
            "run.play",
            translate("Commands", "Play or pause"),
            play_or_pause,
            "run",
            keys=("Return",),
            live_title=lambda: play if paused() else pause,
        ),
        Command(
            "run.one",
            translate("Commands", "Next generation"),
            lambda: bench.document.step(1),
            "run",
            keys=("Space",),
            icon="step",
        ),
        Command("run.step", translate("Commands", "Next step"), lambda: bench.document.step(), "run", 0, ("Tab",)),
        Command("run.stop", translate("Commands", "Stop or cancel"), stop, "run", 0, ("Esc",)),
        Command(
            "run.back",
            translate("Commands", "Step back"),
            step_back,
            "run",
            10,
            ("B",),
            "step_back",
            has_past,
        ),
        Command(
            "run.backwards",
            translate("Commands", "Play backwards"),
            rewind_or_pause,
            "run",
            10,
            ("Shift+B",),
            enabled=has_past,
        ),
        Command(
            "run.reset",
            translate("Commands", "Reset"),
            lambda: bench.document.reset(),
            "run",
            10,
            ("Ctrl+R",),
            "reset",
            has_past,
        ),
        Command(
            "run.go_to",
            translate("Commands", "Go to generation…"),
            lambda: GoToDialog(bench.window, bench.document).open(),
            "run",
            10,
            ("Ctrl+G",),
        ),
        Command(
            "run.make_start",
            translate("Commands", "Make this the start"),
            lambda: bench.document.make_start(),
            "run",
            10,
            enabled=has_past,
        ),
        Command("run.faster", translate("Commands", "Faster"), faster, "run", 20, ("+", "=")),
        Command("run.slower", translate("Commands", "Slower"), slower, "run", 20, ("-", "_")),
        Command(
            "run.set_step",
            translate("Commands", "Set the step…"),
            lambda: StepDialog(bench.window, bench.document).open(),
            "run",
            20,
            ("Ctrl+Shift+G",),
        ),
    )

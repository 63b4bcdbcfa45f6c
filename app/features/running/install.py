"""Adds the commands that play, step, rewind, reset, set the speed, and go to a generation."""

from dataclasses import replace
from functools import partial

from app.canvas.canvas import Depth
from app.features.running.dialogs import ask_for_generation, ask_for_step
from app.features.running.endings import DeathNotice, SettlingNotice
from app.features.running.safeguards import Safeguards, gap_text, veil_while_travelling
from app.features.running.space_drag import SpaceDrag
from app.model.frames import Motion
from app.shell.actions import Command
from app.shell.workbench import Workbench
from app.text import translate


def install(bench: Workbench) -> None:
    def paused() -> bool:
        return bench.document.motion is Motion.PAUSED

    def has_left_start() -> bool:
        document = bench.document
        return document.frame.goal != document.frame.start or not document.up_to_date or not paused()

    def has_past() -> bool:
        return has_left_start() or bench.document.frame.is_reversible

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

    def title_of_play() -> str:
        return translate("Commands", "Play") if paused() else translate("Commands", "Pause")

    def go_to() -> None:
        ask_for_generation(bench.window, bench.document)

    def set_step() -> None:
        ask_for_step(bench.window, bench.document)

    def faster() -> None:
        bench.document.set_speed(bench.document.speed.faster())

    def slower() -> None:
        bench.document.set_speed(bench.document.speed.slower())

    space_drag = SpaceDrag(bench.documents, bench.tools, bench.actions.keyboard)
    Safeguards(bench.documents, bench.notices)
    DeathNotice(bench.documents, bench.notices)
    SettlingNotice(bench.documents, bench.jobs, bench.notices)
    bench.canvas.add_overlay(partial(veil_while_travelling, bench.theme), Depth.MARKS - 1)
    play = Command("run.play", translate("Commands", "Play or pause"), play_or_pause, "run", keys=("Return",))
    bench.actions.add(replace(play, live_title=title_of_play))
    onwards, in_time, pace = (bench.actions.section("run", number) for number in (0, 10, 20))
    onwards.add("run.one", translate("Commands", "Next generation"), space_drag.step, "Space", icon="step")
    onwards.add("run.step", translate("Commands", "Next leap"), lambda: bench.document.step(), "Tab")
    onwards.add("run.stop", translate("Commands", "Stop or cancel"), stop, "Esc")
    with_past, off_start = (partial(in_time.add, enabled=condition) for condition in (has_past, has_left_start))
    with_past("run.back", translate("Commands", "Step back"), step_back, "B", icon="step_back")
    with_past("run.backwards", translate("Commands", "Play backwards"), rewind_or_pause, "Shift+B")
    off_start("run.reset", translate("Commands", "Reset"), lambda: bench.document.reset(), "Ctrl+R", icon="reset")
    in_time.add("run.go_to", translate("Commands", "Go to generation…"), go_to, "Ctrl+G")
    off_start("run.make_start", translate("Commands", "Make this the start"), lambda: bench.document.make_start())
    pace.add("run.faster", translate("Commands", "Faster"), faster, "+", "=")
    pace.add("run.slower", translate("Commands", "Slower"), slower, "-", "_")
    pace.add("run.set_step", translate("Commands", "Set the size of a leap…"), set_step, "Ctrl+Shift+G")

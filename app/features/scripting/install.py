"""Adds the console and the commands that run scripts, and asks before it runs one that arrives by itself."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog

from app.features.scripting import console
from app.features.scripting.controls import Controls
from app.features.scripting.menus import ScriptMenus
from app.features.scripting.run import WindowParts
from app.features.scripting.runner import Runner
from app.features.scripting.tabs import OwnColours
from app.runtime.notices import Level
from app.shell.actions import Command
from app.shell.dock import Dock
from app.shell.workbench import Workbench
from app.text import translate
from app.widgets.controls import file_dialog, show_in_file_manager
from engine.scripting.link import messages
from engine.scripting.model.folders import user_scripts_folder
from engine.scripting.script_files import is_script, language_of

CONSOLE_HEIGHT = 220
RLE_HEADER = re.compile(r"^x ?= ?\d+ ?, ?y ?=", re.MULTILINE)


def install(bench: Workbench) -> None:
    def remember(path: Path) -> None:
        if is_script(path):
            menus.remember(path)
        else:
            recent = bench.settings.now.recent_files
            bench.settings.change(recent_files=(str(path), *(name for name in recent if name != str(path))))

    controls = Controls(bench.canvas, bench.tools, bench.paste, bench.actions)
    parts = WindowParts(
        documents=bench.documents,
        canvas=bench.canvas,
        tools=bench.tools,
        controls=controls,
        colours=OwnColours(),
        notices=bench.notices,
        jobs=bench.jobs,
        mailbox=bench.mailbox,
        close_tabs=bench.files.close_all,
        remember=remember,
    )
    runner = Runner(parts)
    menus = ScriptMenus(bench.actions, bench.settings, runner.run_file)
    bench.closing.connect(runner.close)
    _add_commands(bench, runner, menus)
    _add_console(bench, runner)
    _claim_scripts(bench, runner, menus, controls)


def _add_commands(bench: Workbench, runner: Runner, menus: ScriptMenus) -> None:
    def choose() -> None:
        folder = menus.last.parent if menus.last else bench.files.folder
        dialog = file_dialog(bench.window, translate("Scripts", "Run a script"), folder, menus.run)
        dialog.setNameFilter(translate("Scripts", "Scripts") + " (*.py *.lua)")
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.open()

    def run_clipboard() -> None:
        text = QGuiApplication.clipboard().text()
        if suffix := language_of(text):
            runner.run_text(text, suffix)
        else:
            complaint = translate(
                "Scripts", "The clipboard holds no script. A script has “import golly” or “golly()” in it."
            )
            bench.notices.show(complaint, Level.WARNING)

    def show_folder() -> None:
        try:
            user_scripts_folder().mkdir(parents=True, exist_ok=True)
        except OSError as error:
            bench.notices.report(error, translate("Scripts", "Could not make the folder."))
        else:
            show_in_file_manager(user_scripts_folder())

    running, browsing = bench.actions.section("scripts"), bench.actions.section("scripts", 10)
    running.add("scripts.run", translate("Commands", "Run a script…"), choose)
    running.add("scripts.clipboard", translate("Commands", "Run the clipboard as a script"), run_clipboard)
    title = translate("Commands", "Run the last script again")
    running.add("scripts.again", title, menus.run_last, "Ctrl+Shift+R", enabled=lambda: menus.last)
    running.add("scripts.stop", translate("Commands", "Stop the script"), runner.stop, enabled=lambda: runner.run)
    browsing.add("scripts.folder", translate("Commands", "Show the folder of my scripts"), show_folder)


def _add_console(bench: Workbench, runner: Runner) -> None:
    title = translate("Docks", "Python console")
    dock = Dock("console", title, bench.window, Qt.DockWidgetArea.BottomDockWidgetArea)

    @dock.put_off
    def page() -> console.ConsolePage:
        made = console.ConsolePage(runner, bench.canvas)
        dock.add_page(title, made)
        bench.window.resizeDocks([dock], [CONSOLE_HEIGHT], Qt.Orientation.Vertical)
        return made

    def toggle() -> None:
        dock.toggle()
        if dock.isVisible():
            runner.open_console()
        (page() if dock.isVisible() else bench.canvas).setFocus()

    def report(ended: messages.Ended) -> None:
        if ended.was_stopped:
            bench.notices.show(translate("Scripts", "The script was stopped."))
        elif failure := ended.failure:
            text = translate("Scripts", "The script failed: {cause}").format(cause=failure)
            page().write_lines(failure.details or str(failure))
            bench.notices.show(text, Level.ERROR, [(translate("Scripts", "Details"), dock.show)])

    runner.printed.connect(lambda text: page().write(text))
    runner.script_ended.connect(report)
    command = Command("scripts.console", title, toggle, "scripts", 20, ("Ctrl+`",), "close", checked=dock.isVisible)
    bench.actions.add(command)
    close_button = bench.actions.button(command.id)
    close_button.setCheckable(False)  # or it would look pressed whenever it can be seen
    dock.pages.setCornerWidget(close_button)


def _claim_scripts(bench: Workbench, runner: Runner, menus: ScriptMenus, controls: Controls) -> None:
    def offer(what: str, run: Callable[[], object]) -> None:
        warning = translate("Scripts", "It can do whatever you can on this computer, so run it only if you trust it.")
        bench.notices.show(f"{what} {warning}", Level.WARNING, [(translate("Scripts", "Run it"), run)])

    def claim_file(path: Path) -> bool:
        if runner.run and controls.relay.is_on:
            runner.run.send_event(f"file {path}")
            return True
        if is_script(path):
            offer(translate("Scripts", "{name} is a script.").format(name=path.name), partial(menus.run, path))
        return is_script(path)

    def claim_text(text: str) -> bool:
        suffix = None if RLE_HEADER.search(text) else language_of(text)  # a post may have a pattern and a script
        if suffix:
            offer(translate("Scripts", "The clipboard holds a script."), partial(runner.run_text, text, suffix))
        return suffix is not None

    bench.files.claimants.append(claim_file)
    bench.files.text_claimants.append(claim_text)

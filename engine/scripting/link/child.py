"""Holds the process in which the window's scripts run. Its argument is the folder for their temporary files.

The main thread runs the script. Another reads from the window, and a third sends to it.
"""

import _thread
import contextlib
import functools
import os
import queue
import signal
import sys
import threading
from dataclasses import replace
from pathlib import Path

from engine.errors import CancelledError, PatternError
from engine.pattern import Pattern
from engine.rules import LIFE
from engine.scripting.languages.console import Console
from engine.scripting.languages.python import importable, make_module
from engine.scripting.languages.running import load_kernels, run_nested, run_script
from engine.scripting.link import messages
from engine.scripting.link.tabs import TabMirror
from engine.scripting.link.window_host import Outbox, OutputRelay, WindowHost
from engine.scripting.model.folders import Folders
from engine.scripting.model.host import ScriptExit
from engine.scripting.model.layers import UNTITLED, Layer, LayerCells
from engine.scripting.model.past import ALL_KEPT, WHEN_STOPPED, WHILE_RUNNING, Room
from engine.scripting.model.view import View
from engine.scripting.model.workspace import LayerStack
from engine.scripting.script_files import Failure, ScriptError
from engine.state import State
from engine.system.channel import Channel
from engine.system.work import Work


class Child:
    def __init__(self, outbox: Outbox, temporary: Path) -> None:
        self._outbox = outbox
        self._orders: queue.SimpleQueue[messages.Begin | messages.Complete] = queue.SimpleQueue()
        self._is_running = False
        work = Work.alone()
        self._host = WindowHost(outbox, work.interrupt, self._redraw)
        self._tabs = TabMirror((), self._host.read_tab, work)
        blank = Layer(UNTITLED, View(), lambda: LayerCells.of(State(Pattern.empty(), LIFE), work))
        self._space = LayerStack(self._host, work, Folders(temporary), [blank])
        self._console: Console | None = None
        self._console_imports = contextlib.ExitStack()

    def serve(self) -> None:
        signal.signal(signal.SIGINT, self._interrupted)
        load_kernels()
        while order := self._orders.get():
            if isinstance(order, messages.Complete):
                self._outbox.send(messages.Completions(order.text, self._opened_console().complete(order.text)))
            else:
                self._outbox.send(self._run(order))

    def listen(self, window: Channel) -> None:
        try:
            while True:
                self._receive(window.receive())
        finally:
            os._exit(0)  # the window has gone

    def _receive(self, message: messages.ToScript) -> None:
        match message:
            case messages.Begin():
                self._host.forget_input()
                self._space.work.interrupt.acknowledge()
                self._orders.put(message)
            case messages.Complete():
                self._orders.put(message)
            case messages.Reply(value):
                self._host.answers.put(value)
            case messages.Event(text):
                self._host.events.append(text)
            case messages.Pointed(cell):
                self._host.pointed_cell = cell
            case messages.Chose(state):
                self._space.settings.options["drawingstate"] = state
            case messages.Looked(key, view, screen):
                self._space.screen = screen
                if layer := self._tabs.layers.get(key):
                    layer.view = view
            case messages.Stop():
                self._space.work.interrupt.request()
                _signal_main_thread()

    def _interrupted(self, *_: object) -> None:
        """Raises KeyboardInterrupt, unless a call to `golly` is under way. That raises it itself, at a safe place."""
        interrupt = self._space.work.interrupt
        if self._is_running and interrupt.requested and not self._space.depth:
            interrupt.acknowledge()
            raise KeyboardInterrupt

    def _run(self, begin: messages.Begin) -> messages.Ended:
        space = self._space
        space.work = replace(space.work, resources=begin.resources)
        space.screen, space.settings = begin.screen, begin.settings
        self._tabs = TabMirror(begin.tabs, self._host.read_tab, space.work)
        try:
            space.take_layers(list(self._tabs.layers.values()), begin.current)
        except (CancelledError, RuntimeError):
            return messages.Ended(was_stopped=True)
        ended = self._outcome(begin.program)
        space.work.interrupt.acknowledge()
        space.redraw()
        self._redraw(WHEN_STOPPED if ended.was_stopped else ALL_KEPT)
        space.close()
        return ended

    def _outcome(self, program: Path | str) -> messages.Ended:
        try:
            try:
                self._is_running = True
                if isinstance(program, Path):
                    run_script(program, self._space)
                else:
                    self._opened_console().run(program)
            finally:
                self._is_running = False
        except ScriptExit:
            pass
        except KeyboardInterrupt:
            return messages.Ended(was_stopped=True)
        except ScriptError as error:
            return messages.Ended(error.failure)
        except (OSError, PatternError) as error:
            return messages.Ended(Failure(getattr(error, "strerror", None) or str(error), str(program)))
        return messages.Ended()

    def _opened_console(self) -> Console:
        if self._console is None:
            folder = self._space.folders.get("files")
            os.chdir(folder)
            golly = make_module(self._space, functools.partial(run_nested, self._space))
            self._console_imports.enter_context(importable(golly, folder))
            self._console = Console(self._space)
        return self._console

    def _redraw(self, room: Room = WHILE_RUNNING) -> None:
        picture = self._tabs.picture(self._space, room)
        self._outbox.replace("picture", functools.partial(self._tabs.update_to, picture))


def _signal_main_thread() -> None:
    if sys.platform == "win32":
        _thread.interrupt_main()
    else:  # a real signal also ends a sleep
        signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)


def main() -> None:
    window = Channel.to_parent()
    outbox = Outbox(window)
    child = Child(outbox, Path(sys.argv[1]))
    threading.Thread(target=child.listen, args=[window], name="inbox", daemon=True).start()
    sys.stdout = sys.stderr = OutputRelay(outbox)
    child.serve()


if __name__ == "__main__":
    main()

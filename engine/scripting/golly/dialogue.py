"""Holds the functions for messages, questions and events, and those that Glidery leaves out."""

import os
import re
import time
from typing import NoReturn

from engine.scripting.golly.group import Group
from engine.scripting.model.host import Dialog, Prompt, ScriptExit

ABORT = "GOLLY: ABORT SCRIPT"  # the error by which a Lua script ends
NAP_SECONDS = 0.01
KEY_CHARACTERS = {
    "space": " ",
    "return": "\r",
    "tab": "\t",
    "delete": "\b",
    **dict(zip(("left", "right", "up", "down"), map(chr, range(28, 32)), strict=True)),
}
_PERFORMED = re.compile(r"key [!-~]+ \w+|click -?\d+ -?\d+ (left|middle|right) \w+|zoom(in|out)( -?\d{1,6}){2}")
_IGNORED = re.compile(r"|(kup|mup|file) .*|o.*", re.DOTALL)


class DialogueFunctions(Group):
    def show(self, text: str) -> None:
        """Writes in the status line."""
        self._space.host.show(text)

    def error(self, text: str) -> None:
        """Writes a complaint in the status line."""
        self._space.host.show(text, is_complaint=True)

    stderr = error

    def exit(self, text: str = "") -> NoReturn:
        """Ends the script, with a complaint if one is given."""
        if text:
            self.error(text)
        raise ScriptExit

    def continue_(self, text: str) -> None:
        """Goes on after an error that was caught, which is reported at the end."""
        self._space.settings.late_error = "" if ABORT in text else text

    def note(self, text: str, cancel: bool = True) -> None:
        """Shows a message, and waits."""
        self._insist(Prompt(Dialog.NOTE, text, is_strict=cancel))

    def warn(self, text: str, cancel: bool = True) -> None:
        """Shows a warning, and waits."""
        self._insist(Prompt(Dialog.WARNING, text, is_strict=cancel))

    def getstring(self, prompt: str, initial: str = "", title: str = "") -> str:
        """Asks for a line of text."""
        return self._insist(Prompt(Dialog.TEXT, prompt, title, initial))

    def query(self, question: str, detail: str, yes: str = "Yes", no: str = "No", cancel: str = "Cancel") -> str:
        """Offers up to three buttons, and returns the label of the chosen one."""
        choices = tuple(filter(None, (yes, no, cancel)))
        answer = self._space.host.ask(Prompt(Dialog.CHOICE, detail, question, choices=choices))
        return cancel if answer is None else answer

    def savechanges(self, question: str, detail: str) -> str:
        """Asks whether to save, and returns yes, no or cancel."""
        return self.query(question, detail).lower()

    def opendialog(
        self, title: str = "", types: str = "", folder: str = "", name: str = "", mustexist: bool = True
    ) -> str:
        """Asks for a file to open, or for a folder if `types` is "dir". Returns "" if cancelled."""
        if types == "dir":
            chosen = self._ask_for_path(Dialog.OPEN_FOLDER, title, "", folder, name, mustexist)
            return chosen and os.path.join(chosen, "")
        return self._ask_for_path(Dialog.OPEN_FILE, title, types, folder, name, mustexist)

    def savedialog(
        self, title: str = "", types: str = "", folder: str = "", name: str = "", noprompt: bool = False
    ) -> str:
        """Asks for a file to save. Returns "" if cancelled."""
        return self._ask_for_path(Dialog.SAVE_FILE, title, types, folder, name, not noprompt)

    def help(self, path: str) -> None:
        """Shows an HTML file."""
        self._space.host.ask(Prompt(Dialog.HELP, initial=os.path.abspath(path)))

    def getevent(self, get: bool = True) -> str:
        """Returns the oldest key or click, or "". With a false argument, input goes to the window again."""
        if get:
            return self._space.host.take_event()
        self._space.host.release_events()
        return ""

    def doevent(self, event: str) -> None:
        """Does what an event usually does, unless that would change the pattern."""
        if _PERFORMED.fullmatch(event):
            self._space.host.perform(event)
        elif not _IGNORED.fullmatch(event):
            raise RuntimeError(f"there is no such event as {event!r}")

    def getxy(self) -> str:
        """Returns the cell under the pointer as "x y", or ""."""
        cell = self._space.host.pointed_cell
        return f"{cell[0]} {cell[1]}" if cell and self._space.grid.rule.topology.contains(*cell) else ""

    def getkey(self) -> str:
        """Returns the character of the oldest key, or ""."""
        event = self.getevent()
        if not event.startswith("key "):
            self.doevent(event)
            return ""
        _, name, modifiers = event.split()
        if len(name) == 1:
            return name.upper() if modifiers == "shift" else name
        return KEY_CHARACTERS.get(name, "")

    def dokey(self, character: str) -> None:
        """Does what a key usually does."""
        if re.match(r"[\b\t\r\x1c-~]", character):
            name = {spelling: name for name, spelling in KEY_CHARACTERS.items()}.get(character[0], character[0].lower())
            self._space.host.perform(f"key {name} {'shift' if character[0].isupper() else 'none'}")

    def millisecs(self) -> float:
        """Returns the reading of a clock, in milliseconds."""
        return time.perf_counter() * 1000

    def sleep(self, milliseconds: int) -> None:
        """Waits for so many milliseconds."""
        deadline = time.perf_counter() + milliseconds / 1000
        while (left := deadline - time.perf_counter()) > 0:
            self._space.work.check()
            time.sleep(min(left, NAP_SECONDS))

    def sound(self, *_: object) -> int:
        """Returns 0, which tells a script that there is no sound."""
        return 0

    def overlay(self, *_: object) -> NoReturn:
        """Raises an error, since Glidery has no overlay."""
        raise RuntimeError("this script needs Golly's overlay, which Glidery does not have")

    ovtable = overlay

    def geturl(self, *_: object) -> NoReturn:
        """Raises an error, since Glidery makes no downloads for scripts."""
        raise RuntimeError("Glidery makes no downloads for scripts")

    def _insist(self, question: Prompt) -> str:
        answer = self._space.host.ask(question)
        if answer is None:
            raise ScriptExit
        return answer

    def _ask_for_path(self, dialog: Dialog, title: str, types: str, folder: str, name: str, is_strict: bool) -> str:
        parts = types.split("|")
        kinds = tuple(
            f"{label.partition('(')[0].strip()} ({globs.replace(';', ' ')})"
            for label, globs in zip(parts[::2], parts[1::2], strict=False)
        )
        initial = os.path.join(os.path.abspath(folder), name)
        return self._space.host.ask(Prompt(dialog, "", title, initial, kinds, is_strict)) or ""

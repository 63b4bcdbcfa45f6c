"""Binds and changes the user's own keys, and finds which commands they clash with."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from app.shell.actions import Actions, Command, spelled
from app.shell.settings import Settings


class KeyMap:
    """Binds the keys that the settings name, now and whenever they change."""

    def __init__(self, actions: Actions, settings: Settings) -> None:
        self._actions = actions
        self._settings = settings
        self._bound: Mapping[str, tuple[str, ...]] = {}
        settings.changed.connect(self._bind)
        self._bind()

    def rivals(self, command: Command, key: str) -> list[Command]:
        """Returns the other commands with this key, but not those that share it by default and never compete."""
        holders = (other for other in self._actions if other is not command and _has(self._actions.keys(other.id), key))
        return [other for other in holders if not (_has(command.keys, key) and _has(other.keys, key))]

    def conflicts(self) -> dict[str, list[Command]]:
        """Returns the rivals of each command that has any, by its id."""
        found: dict[str, list[Command]] = {}
        for command in (each for each in self._actions if each.id in self._bound):
            for key in self._actions.keys(command.id):
                for rival in self.rivals(command, key):
                    found.setdefault(command.id, []).append(rival)
                    if rival.id not in self._bound:
                        found.setdefault(rival.id, []).append(command)
        return found

    def give(self, command: Command, key: str) -> None:
        """Takes the key from its rivals, and makes it the command's first."""
        changes = {rival.id: self._without(rival, key) for rival in self.rivals(command, key)}
        self._store({**changes, command.id: (key, *self._without(command, key))})

    def clear(self, command: Command) -> None:
        self._store({command.id: ()})

    def restore(self, commands: Iterable[Command]) -> None:
        self._store({command.id: command.keys for command in commands})

    def _without(self, command: Command, key: str) -> tuple[str, ...]:
        return tuple(each for each in self._actions.keys(command.id) if spelled(each) != spelled(key))

    def _store(self, changes: Mapping[str, tuple[str, ...]]) -> None:
        keys = {**self._settings.now.keys, **changes}
        defaults = {command.id: command.keys for command in self._actions}
        self._settings.change(keys={name: own for name, own in keys.items() if own != defaults.get(name)})

    def _bind(self) -> None:
        before, self._bound = self._bound, self._settings.now.keys
        for command in self._actions:
            if before.get(command.id) != self._bound.get(command.id):
                self._actions.rebind(command.id, _readable(self._bound.get(command.id, command.keys)))


def _readable(keys: Iterable[str]) -> list[str]:
    return [key for key in keys if spelled(key)]


def _has(keys: Iterable[str], key: str) -> bool:
    return spelled(key) in map(spelled, keys)

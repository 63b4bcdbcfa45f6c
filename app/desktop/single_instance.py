"""Keeps to one window for each user: a later launch hands its files to the first, and ends.

A lock file decides which launch is the first, even when a file manager starts several at once, and the system frees
it after a crash. The first listens on a local socket that only its own user may open. A later launch sends one line
of JSON, a list of absolute paths, and waits for one byte in reply. On Wayland the list starts with the launch's
activation token, without which the compositor would not let the window come forward.
"""

from __future__ import annotations

import contextlib
import ctypes
import hashlib
import json
import os
import sys
import time
from collections.abc import Sequence
from pathlib import Path

import platformdirs
from PySide6.QtCore import QLockFile, QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from app.desktop.error_log import log
from engine.system.folders import can_write_in

PATIENCE_SECONDS = 10.0
RETRY_SECONDS = 0.05
MOST_REQUEST_BYTES = 1 << 20
RECEIVED = b"."
TOKEN_VARIABLE = "XDG_ACTIVATION_TOKEN"
TOKEN_MARK = "token:"  # no absolute path starts so
ANY_PROCESS = -1
EMPTY_LOCK_SECONDS = 0.5  # a launch writes its name into the lock as soon as it has made it


class SingleInstance(QObject):
    # A list of Paths. It is empty when the other launch only wanted the window.
    files_requested = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._token = [TOKEN_MARK + token] if (token := os.environ.get(TOKEN_VARIABLE)) else []
        folder = _private_folder()
        name = f"glidery-{_desktop_key()}"
        self._lock = QLockFile(str(folder / f"{name}.lock"))
        self._lock.setStaleLockTime(0)
        # Windows has named pipes instead, which are in no folder.
        self.address = name if os.name == "nt" else str(folder / name)
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)

    def hand_over(self, files: Sequence[Path]) -> bool:
        """Returns whether a running window took the files. If not, this launch must open a window of its own."""
        deadline = time.perf_counter() + PATIENCE_SECONDS
        while not self._lock.tryLock(0):
            if self._lock.error() != QLockFile.LockError.LockFailedError or time.perf_counter() > deadline:
                log.warning("Could not reach or become the running window at %s", self.address)
                return False
            if self._send(files, deadline):
                return True
            self._remove_empty_lock()
            time.sleep(RETRY_SECONDS)  # the other launch is not listening yet, or is quitting
        QLocalServer.removeServer(self.address)
        if not self._server.listen(self.address):
            log.warning("Could not listen at %s: %s", self.address, self._server.errorString())
            self._lock.unlock()
        return False

    def close(self) -> None:
        self._server.close()
        self._lock.unlock()

    def _remove_empty_lock(self) -> None:
        """Removes an empty lock, as a power cut can leave. It names no process, so Qt cannot tell that it is stale."""
        with contextlib.suppress(OSError):
            facts = os.stat(self._lock.fileName())
            if not facts.st_size and abs(time.time() - facts.st_mtime) > EMPTY_LOCK_SECONDS:
                self._lock.removeStaleLockFile()

    def _send(self, files: Sequence[Path], deadline: float) -> bool:
        def milliseconds_left() -> int:
            return max(1, int(1000 * (deadline - time.perf_counter())))

        socket = QLocalSocket()
        socket.connectToServer(self.address)
        if not socket.waitForConnected(milliseconds_left()):
            return False
        if sys.platform == "win32":  # only the process that the user has just started may give the foreground away
            ctypes.windll.user32.AllowSetForegroundWindow(ANY_PROCESS)
        socket.write(json.dumps([*self._token, *(str(file.absolute()) for file in files)]).encode("ascii") + b"\n")
        socket.flush()
        return socket.waitForReadyRead(milliseconds_left())

    def _accept(self) -> None:
        while self._server.hasPendingConnections():
            socket = self._server.nextPendingConnection()
            socket.disconnected.connect(socket.deleteLater)
            socket.readyRead.connect(self._receive)

    def _receive(self) -> None:
        socket = self.sender()
        assert isinstance(socket, QLocalSocket)
        if not socket.canReadLine() and socket.bytesAvailable() <= MOST_REQUEST_BYTES:
            return
        words = _parse(bytes(socket.readLine().data()))
        if words is None:
            socket.abort()
            return
        if words and words[0].startswith(TOKEN_MARK):
            os.environ[TOKEN_VARIABLE] = words.pop(0).removeprefix(TOKEN_MARK)  # Qt uses it up at the next activation
        socket.write(RECEIVED)
        socket.flush()
        socket.disconnectFromServer()
        self.files_requested.emit([Path(word) for word in words])


def _private_folder() -> Path:
    """Returns the user's own folder for the socket. In a shared one, another user could put theirs there first."""
    runtime = os.environ.get("XDG_RUNTIME_DIR")
    if runtime and can_write_in(Path(runtime)):
        return Path(runtime)
    folder = platformdirs.user_cache_path("glidery", appauthor=False)
    with contextlib.suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return folder


def _desktop_key() -> str:
    """Returns a key that differs between users and between screens, since a window on another screen is of no use."""
    compositor = os.path.basename(os.environ.get("WAYLAND_DISPLAY", ""))  # its socket's name, or its whole path
    screen = compositor or os.environ.get("DISPLAY", "").removesuffix(".0")
    return hashlib.sha256(os.fsencode(platformdirs.user_config_dir() + screen)).hexdigest()[:12]


def _parse(line: bytes) -> list[str] | None:
    try:
        paths = json.loads(line)
    except (ValueError, RecursionError):
        return None
    is_valid = isinstance(paths, list) and all(isinstance(path, str) for path in paths)
    return paths if is_valid else None

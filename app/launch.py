"""Opens the window, and only then loads the engine."""

import sys
from pathlib import Path

from app.simulation.preparation import prepare_if_asked

# While another thread runs Python, the GUI thread waits this long for each turn. The default is 5 ms.
SWITCH_SECONDS = 0.0005


def open_window(paths: list[str]) -> int:
    if prepare_if_asked():
        return 0
    from PySide6.QtCore import Qt, QTimer
    from PySide6.QtWidgets import QApplication

    from app.features.welcome import welcome
    from app.window import Window

    sys.setswitchinterval(SWITCH_SECONDS)
    application = QApplication(sys.argv[:1])
    # Qt would merge mouse moves, and so cut the corners of a quick stroke.
    application.setAttribute(Qt.ApplicationAttribute.AA_CompressHighFrequencyEvents, False)
    application.setApplicationName("Glidery")
    window = Window()
    window.show()
    for path in paths:
        window.bench.files.open(Path(path))
    if not paths and window.bench.documents.blank:
        welcome(window.bench)
    QTimer.singleShot(0, window.bench.start)
    status = application.exec()
    window.close_without_asking()
    return status

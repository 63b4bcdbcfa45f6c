import subprocess
import sys

from tests.conftest import PROJECT


def test_the_window_can_be_shown_before_the_slow_libraries_are_loaded():
    script = (
        "import sys; from PySide6.QtWidgets import QApplication; from app.window import Window;"
        "application = QApplication([]); window = Window(); window.show(); window.grab();"
        "print(*{'numpy', 'numba', 'llvmlite', 'PIL', 'lupa', 'wgpu'} & set(sys.modules), flush=True);"
        "import os; os._exit(0)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=PROJECT).split() == []

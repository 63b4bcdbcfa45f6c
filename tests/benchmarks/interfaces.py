"""Times each feature through each interface, on a small and a large pattern.

python -m tests.benchmarks.interfaces [SMALL LARGE]

Each interface has a new process for each pattern, so a figure includes whatever the feature must first load. The
command line has one for each feature, and its figures are of the whole process.
"""

import json
import os
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks.workloads import GOLLY, OUR_COMMAND, measure

PATTERNS = (GOLLY / "Life/Oscillators/p138.rle", GOLLY / "Life/Rakes/weekender-distaff.rle.gz")
FAR = 1_000_000
FEATURES = ("open", "first step", "another step", "rotate", "save", "identify", "census", "picture", "film", "run far")

SCRIPT = f"""
import golly as g, json, time
def timed(action):
    started = time.perf_counter()
    action()
    g.getpop()
    return time.perf_counter() - started
actions = {{
    "open": lambda: g.open(PATH),
    "first step": lambda: g.run(1),
    "another step": lambda: g.run(1),
    "rotate": lambda: (g.select(g.getrect()), g.rotate(0)),
    "save": lambda: g.save(OUT, "rle"),
    "run far": lambda: g.run({FAR}),
}}
print(json.dumps({{name: timed(action) for name, action in actions.items()}}))
"""


def timed(actions):
    seconds = {}
    for name, action in actions.items():
        started = time.perf_counter()
        action()
        seconds[name] = time.perf_counter() - started
    return seconds


def through_the_api(path, folder):
    import glidery

    opened = []
    return timed({
        "open": lambda: opened.append(glidery.load(path)),
        "first step": lambda: opened[0].advance(1),
        "another step": lambda: opened[0].advance(1),
        "rotate": lambda: opened[0].rotated(),
        "save": lambda: opened[0].save(folder / "saved.rle"),
        "identify": lambda: glidery.identify(opened[0]),
        "census": lambda: glidery.census(opened[0]),
        "picture": lambda: opened[0]._repr_png_(),
        "run far": lambda: opened[0].advance(FAR),
    })  # fmt: skip


def in_the_window(path, folder):
    from PySide6.QtWidgets import QApplication

    from app.window import Window
    from tests.app.driver import Driver

    application, window = QApplication([]), Window()
    window.show()
    window.bench.start()
    app = Driver(window)
    app.settle()

    def settled(action, *arguments):
        return lambda: (action(*arguments), application.processEvents(), app.settle())

    seconds = timed({
        "open": settled(app.open, path),
        "first step": settled(app.press, "Space"),
        "another step": settled(app.press, "Space"),
        "rotate": lambda: [settled(app.command, each)() for each in ("select.all", "select.rotate_right")],
        "save": settled(app.save_as, folder / "saved.rle"),
        "identify": settled(app.command, "pattern.identify"),
        "census": settled(app.command, "pattern.census"),
        "run far": settled(app.go_to, FAR),
    })  # fmt: skip
    window.close_without_asking()
    return seconds


def on_the_command_line(path, folder):
    commands = {
        "open": ["run", path, "-g", 0],
        "first step": ["run", path, "-g", 1],
        "save": ["run", path, "-g", 0, "-o", folder / "saved.rle"],
        "identify": ["identify", path],
        "census": ["census", path],
        "picture": ["render", path, "-o", folder / "picture.png"],
        "film": ["render", path, "-o", folder / "film.gif", "--frames", 100],
        "run far": ["run", path, "-g", FAR],
    }
    return {name: measure(*OUR_COMMAND, *words)[0] for name, words in commands.items()}


def in_a_script(path, folder):
    (script := folder / "script.py").write_text(f"PATH, OUT = {str(path)!r}, {str(folder / 'saved.rle')!r}\n{SCRIPT}")
    return json.loads(measure(*OUR_COMMAND, "script", script)[2].splitlines()[0])


def in_a_child(function):
    def run(path, folder):
        module = "tests.benchmarks.interfaces"
        code = f"from {module} import *; print(json.dumps({function.__name__}(*map(Path, sys.argv[1:]))))"
        return json.loads(measure(sys.executable, "-c", code, path, folder)[2])

    return run


INTERFACES = {
    "window": in_a_child(in_the_window),
    "API": in_a_child(through_the_api),
    "command line": on_the_command_line,
    "script": in_a_script,
}


def main():
    columns = {}
    for name, run in INTERFACES.items():
        for size, path in zip(("small", "large"), sys.argv[1:] or PATTERNS, strict=True):
            with tempfile.TemporaryDirectory() as folder:
                os.environ.update(QT_QPA_PLATFORM="offscreen", XDG_CONFIG_HOME=folder, XDG_DATA_HOME=folder)
                os.environ.update(XDG_STATE_HOME=folder)
                columns[f"{name}, {size}"] = run(path, Path(folder))
    print("| Milliseconds |", " | ".join(columns), "|\n" + "|---" * (len(columns) + 1) + "|")
    for feature in FEATURES:
        cells = (
            f"{1000 * each[feature]:,.{each[feature] < 0.01:d}f}" if feature in each else ""
            for each in columns.values()
        )
        print(f"| {feature.capitalize()} |", " | ".join(cells), "|")


if __name__ == "__main__":
    main()

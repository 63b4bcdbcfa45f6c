"""Brings the translations up to date with the app's text, and compiles them: python packaging/translations.py

New text appears in resources/translations/glidery_LANGUAGE.ts as unfinished, and shows in English until it is
translated. qt_LANGUAGE.ts holds Qt's own text for a language that Qt does not ship, and is left alone.
"""

from __future__ import annotations

import ast
import json
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import PySide6

PROJECT = Path(__file__).resolve().parent.parent
FOLDER = PROJECT / "resources" / "translations"


def run_tool(name: str, *arguments: str | Path) -> None:
    """Runs one of the tools of the PySide6 wheel."""
    tool = shutil.which(name, path=Path(PySide6.__file__).parent) or f"pyside6-{name}"
    subprocess.run([tool, *arguments], check=True)


def library_descriptions() -> Iterator[str]:
    library = json.loads((PROJECT / "resources" / "library" / "patterns.json").read_text(encoding="utf-8"))
    steps = (step for tour in library["tours"] for step in tour["steps"])
    described = (*library["patterns"], *library["sheets"], *library["tours"], *steps)
    return (each[key] for each in described for key in ("title", "tagline", "description") if key in each)


def message_templates() -> Iterator[str]:
    """Yields the template of each Message that the engine makes. It fails on one that is not a literal."""
    for path in sorted((PROJECT / "engine").rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == "Message":
                yield ast.literal_eval(node.args[0])


def refresh(folder: Path = FOLDER) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        for context, texts in (("Descriptions", library_descriptions()), ("Refusals", message_templates())):
            calls = (f'translate("{context}", {json.dumps(text, ensure_ascii=False)})\n' for text in texts)
            Path(scratch, f"{context}.py").write_text("".join(calls), encoding="utf-8")  # as code, for lupdate to read
        for own in sorted(folder.glob("glidery_*.ts")):
            options = ["-extensions", "py", "-no-obsolete", "-locations", "none"]
            run_tool("lupdate", *options, PROJECT / "app", scratch, "-ts", own)
            qt = folder.glob(own.name.replace("glidery_", "qt_"))
            run_tool("lrelease", "-nounfinished", own, *qt, "-qm", own.with_suffix(".qm"))


if __name__ == "__main__":
    refresh()

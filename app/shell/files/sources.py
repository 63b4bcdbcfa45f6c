"""Holds the functions with which a job reads a pattern from a file or the clipboard."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QGuiApplication, QImage

from engine.formats import Loaded, RuleFileOnlyError, read_bytes, read_file, read_text
from engine.rules import LIFE, Rule, RuleFolder
from engine.system.work import Work

Read = Callable[[Work, Rule | None], Loaded]  # the rule, if there is one, replaces the pattern's own

LEGACY_RULE_FILES = {".table": "@TABLE", ".tree": "@TREE"}


def from_file(path: Path, work: Work, rule: Rule | None, default_rule: Rule = LIFE) -> Loaded:
    # These hold just the body of one section, and only their names say what they are.
    if (section := LEGACY_RULE_FILES.get(path.suffix)) and (body := RuleFolder(path.parent).read(path.name)):
        raise RuleFileOnlyError(f"@RULE {path.stem}\n{section}\n{body}")
    return read_file(path, work, rule=rule, default_rule=default_rule, refuse_several=True)


def copied_files() -> list[Path]:
    """Returns the files that a file manager has put on the clipboard."""
    content = QGuiApplication.clipboard().mimeData()
    return [Path(url.toLocalFile()) for url in content.urls() if url.isLocalFile()] if content else []


def from_clipboard(default_rule: Rule) -> Read | None:
    clipboard = QGuiApplication.clipboard()
    if files := copied_files():
        return partial(from_file, files[0], default_rule=default_rule)
    if (text := clipboard.text()).strip():
        return lambda work, rule: read_text(text, work, rule=rule, default_rule=default_rule, refuse_several=True)
    if not (image := clipboard.image()).isNull():
        return lambda work, rule: read_bytes(_as_png(image), work, rule=rule, default_rule=default_rule)
    return None


def _as_png(image: QImage) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())

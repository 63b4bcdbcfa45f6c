"""Attaches the feature to the Workbench."""

from app.features.viewing.install import cells, commands, minimap
from app.shell.workbench import Workbench


def install(bench: Workbench) -> None:
    commands.install(bench)
    cells.install(bench)
    minimap.install(bench)

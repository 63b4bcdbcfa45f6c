"""Opens, saves and closes tabs, with the questions that this needs. No dialog here blocks the event loop."""

from app.shell.files.dialogs import LARGE_POPULATION
from app.shell.files.files import Files, Unkept

__all__ = ["LARGE_POPULATION", "Files", "Unkept"]

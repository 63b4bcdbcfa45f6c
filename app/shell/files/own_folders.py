"""Says which folders are the user's own, and so are fit to be suggested for saving."""

from pathlib import Path

import platformdirs

from engine.rules.files.sources import golly_folders
from engine.system.folders import RESOURCES, can_write_in

GOLLYS_FOLDERS = ("Patterns", "Rules", "Scripts")


def default_folder() -> Path:
    """Returns the user's documents, or else their home."""
    documents = platformdirs.user_documents_path()
    return documents if documents.is_dir() else Path.home()


def is_users_own(folder: Path) -> bool:
    """Returns whether a folder can be written, and belongs neither to Glidery nor to Golly."""
    installed = (RESOURCES, *(each for name in GOLLYS_FOLDERS for each in golly_folders(name)))
    return not any(folder.resolve().is_relative_to(each.resolve()) for each in installed) and can_write_in(folder)

"""What all tests share: Qt without a display, private user folders, and the optional outside material."""

import ctypes
import gc
import os
import shutil
import signal
import tempfile
from pathlib import Path

import pytest

from engine.system.cache_folders import cache_root

PROJECT = Path(__file__).resolve().parent.parent
UNDER_WINE = os.name == "nt" and hasattr(ctypes.windll.ntdll, "wine_get_version")

# The variables by which platformdirs finds a user's folders, on Linux and macOS and then on Windows.
USER_FOLDER_VARIABLES = (
    "XDG_CACHE_HOME",
    "XDG_CONFIG_HOME",
    "XDG_DATA_HOME",
    "XDG_RUNTIME_DIR",
    "XDG_STATE_HOME",
    "WIN_PD_OVERRIDE_APPDATA",
    "WIN_PD_OVERRIDE_LOCAL_APPDATA",
)

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if os.name == "nt":  # there, Qt without a display finds no fonts by itself
    os.environ["QT_QPA_FONTDIR"] = str(Path(os.environ["WINDIR"], "Fonts"))
os.environ["LANGUAGE"] = "en"
# Compiling takes many seconds, so the compile cache is pinned to its real place before the user's folders move.
os.environ["GLIDERY_CACHE_DIR"] = str(cache_root())
# A background job inherits Ctrl+C as ignored, and would hand that on to the programs that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def qapp_args():
    """Gives Qt two small screens beside its usual one. The path is relative, since a drive's colon would end it."""
    return ["glidery", "-platform", f"offscreen:configfile={os.path.relpath(PROJECT / 'tests' / 'screens.json')}"]


@pytest.fixture(scope="module", autouse=True)
def old_objects_out_of_sight():
    """numba and the tests themselves are a million objects, which every full collection would go through again."""
    gc.collect()
    gc.freeze()


def private_user_folders():
    # Not under pytest's tmp_path, whose long name would leave no room for a socket's path.
    with (
        tempfile.TemporaryDirectory(prefix="glidery-", ignore_cleanup_errors=True) as home,
        pytest.MonkeyPatch.context() as patch,
    ):
        for variable in USER_FOLDER_VARIABLES:
            folder = Path(home, variable.lower())
            folder.mkdir(mode=0o700)
            patch.setenv(variable, str(folder))
        yield Path(home)


@pytest.fixture(scope="session", autouse=True)
def session_user_folders():
    """Keeps the fixtures that outlive a test away from the real user's settings."""
    yield from private_user_folders()


@pytest.fixture(autouse=True)
def user_folders(session_user_folders):
    """Each test, with the processes that it starts, is a new user: no settings, recovered tabs or running window."""
    yield from private_user_folders()


@pytest.fixture(scope="session")
def shared_folder():
    """The folder beside the checkout that holds other programs' answers and three large published patterns."""
    folder = PROJECT.parent / "shared"
    if not (folder / "cases").is_dir():
        pytest.skip("needs the reference cases and patterns in ../shared")
    return folder


@pytest.fixture(scope="session")
def bgolly():
    """The path of Golly's command-line program."""
    return shutil.which("bgolly") or pytest.skip("needs bgolly: apt-get install golly")


@pytest.fixture(scope="session")
def golly_patterns():
    """The folder of Golly's pattern collection."""
    folder = Path("/usr/share/golly/Patterns")
    if not folder.is_dir():
        pytest.skip("needs Golly's pattern collection: apt-get install golly")
    return folder

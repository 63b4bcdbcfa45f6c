"""Lists the Linux libraries that Qt needs and does not bring, and the command that installs them.

Without one of them Qt aborts and may blame another, so they are checked first. packaging/start.py uses this module
before anything is installed: it may import only the standard library.
"""

from __future__ import annotations

import ctypes
import os
import shlex
import shutil
import sys

# Each library, with the Debian package that holds it.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libbrotlidec.so.1": "libbrotli1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libzstd.so.1": "libzstd1",
}
X11_LIBRARIES = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
WAYLAND_LIBRARIES = {
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
}
ALL_LIBRARIES = QT_LIBRARIES | X11_LIBRARIES | WAYLAND_LIBRARIES


def qt_platform() -> str:
    """Returns the platform plugin that Qt will try first on Linux."""
    chosen = os.environ.get("QT_QPA_PLATFORM") or ("wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb")
    return chosen.split(";")[0].split(":")[0]


def missing_libraries(platform: str) -> list[str]:
    """Returns the missing libraries among those that Qt needs on a platform such as "xcb" or "offscreen"."""
    if sys.platform != "linux":
        return []
    needed = QT_LIBRARIES | {"xcb": X11_LIBRARIES, "wayland": WAYLAND_LIBRARIES}.get(platform, {})
    return [library for library in needed if not _loads(library)]


def obstacle_to_a_window() -> str | None:
    """Returns what would make Qt abort, in words for the user, or None."""
    if sys.platform == "linux" and qt_platform() == "xcb" and not os.environ.get("DISPLAY"):
        return "Glidery found no display to open its window on. For the commands that need none: glidery --help"
    missing = missing_libraries(qt_platform())
    return installation_advice(missing) if missing else None


def install_command(libraries: list[str], debian_packages: tuple[str, ...] = ()) -> list[str] | None:
    """Returns the command for root that installs these here, or None where the package manager is unknown."""
    if shutil.which("apt-get"):
        return ["apt-get", "install", "-y", *debian_packages, *(ALL_LIBRARIES[library] for library in libraries)]
    for manager in ("dnf", "zypper"):
        if shutil.which(manager) and not debian_packages:
            return [manager, "install", "-y", *(f"{library}()(64bit)" for library in libraries)]
    return None


def installation_advice(libraries: list[str], debian_packages: tuple[str, ...] = ()) -> str:
    command = install_command(libraries, debian_packages)
    if command is None:
        return f"Glidery needs these from your system's package manager: {', '.join([*debian_packages, *libraries])}"
    return f"Glidery needs some system packages. Install them with:\n\n    sudo {shlex.join(command)}\n"


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True

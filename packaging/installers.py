"""Wraps the bundle's folder in what each platform's users download."""

from __future__ import annotations

import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from string import Template
from typing import Any

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from app.desktop.system_libraries import ALL_LIBRARIES
from environment import run
from product import APP_ID, BUILD, DIST, FILE_TYPES, ICON, PACKAGING, SUMMARY, VERSION, download_name

LARGE_ICON = BUILD / "glidery.png"
MENU_ICON_SIDES = (48, 128, 256)


def render_icon(file: Path, side: int) -> None:
    image = QImage(side, side, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(ICON)).render(painter)
    file.parent.mkdir(parents=True, exist_ok=True)
    image.save(str(file))


# ---- Linux


def archive(bundle: Path) -> Path:
    def anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
        return member

    download = DIST / download_name(".tar.xz")
    with tarfile.open(download, "w:xz", preset=1) as tar:
        tar.add(bundle, bundle.name, filter=anonymous)
    return download


def desktop_files() -> dict[str, str]:
    """Returns the text of each of the desktop's files, by its path under /usr/share."""

    def filled(template: str, **values: str) -> str:
        text = (PACKAGING / "linux" / template).read_text("utf-8")
        return Template(text).substitute(app_id=APP_ID, summary=SUMMARY, **values)

    mimes = [kind.mime for kind in FILE_TYPES]
    definitions = "".join(filled("mime-type.xml", mime=kind.mime, **kind._asdict()) for kind in FILE_TYPES)
    namespace = "http://www.freedesktop.org/standards/shared-mime-info"
    mime_info = f'<?xml version="1.0"?>\n<mime-info xmlns="{namespace}">\n{definitions}</mime-info>\n'
    return {
        "applications/glidery.desktop": filled("glidery.desktop", mime_types=";".join(mimes)),
        f"metainfo/{APP_ID}.metainfo.xml": filled(
            "metainfo.xml", media_types="\n    ".join(f"<mediatype>{mime}</mediatype>" for mime in mimes)
        ),
        "mime/packages/glidery.xml": mime_info,
    }


def debian_package(bundle: Path) -> Path:
    """Builds the .deb. It needs no scripts, as the desktop's own triggers rebuild the menus and the file types."""
    root = BUILD / "deb"
    shutil.copytree(bundle, root / "opt/glidery", symlinks=True)
    share = root / "usr/share"
    for name, text in desktop_files().items():
        _write(share / name, text)
    _write(share / "icons/hicolor/scalable/apps/glidery.svg", ICON.read_text("utf-8"))
    for side in MENU_ICON_SIDES:
        render_icon(share / f"icons/hicolor/{side}x{side}/apps/glidery.png", side)
    _write(share / "doc/glidery/copyright", (bundle / "LICENCES.txt").read_text("utf-8"))
    (root / "usr/bin").mkdir()
    (root / "usr/bin/glidery").symlink_to("/opt/glidery/glidery")

    control = Template((PACKAGING / "linux/control").read_text("utf-8")).substitute(
        version=VERSION,
        summary=SUMMARY,
        architecture=subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip(),
        kilobytes=sum(file.lstat().st_size for file in root.rglob("*")) // 1024,
        glibc=platform.libc_ver()[1],
        qt_libraries=", ".join(sorted(ALL_LIBRARIES.values())),
    )
    _write(root / "DEBIAN/control", control)
    run("chmod", "-R", "u+w,go-w,a+rX", root)  # whatever the builder's umask
    download = DIST / download_name(".deb")
    run("dpkg-deb", "--root-owner-group", "-Zzstd", "-z9", "--build", root, download)
    return download


def _write(file: Path, text: str) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, "utf-8")


# ---- Windows


def windows_installer(bundle: Path) -> Path:
    makensis = shutil.which("makensis") or shutil.which("makensis", path=r"C:\Program Files (x86)\NSIS")
    if makensis is None:
        sys.exit(f"The app is in {bundle}. Its installer needs NSIS: winget install NSIS.NSIS")
    icon, file_types = BUILD / "glidery.ico", BUILD / "file-types.nsh"
    with Image.open(LARGE_ICON) as image:
        image.save(icon)
    lines = (f'!insertmacro ${{ACTION}} "{kind.suffix}" "{kind.description}"\n' for kind in FILE_TYPES)
    _write(file_types, "".join(lines))
    download = DIST / download_name("-setup.exe")
    values = {"VERSION": VERSION, "BUNDLE": bundle, "ICON": icon, "FILE_TYPES": file_types, "OUTPUT": download}
    definitions = (f"-D{name}={value}" for name, value in values.items())
    run(makensis, "-V2", "-WX", *definitions, PACKAGING / "windows/installer.nsi")
    return download


# ---- macOS


def info_plist() -> dict[str, Any]:
    """Returns the app's Info.plist. Its types are imported, not exported, because these formats are nobody's own."""
    identifiers = {kind: f"{APP_ID}.{kind.name}" for kind in FILE_TYPES}
    return {
        "CFBundleDisplayName": "Glidery",
        "LSApplicationCategoryType": "public.app-category.education",
        "NSHighResolutionCapable": True,
        "NSPrincipalClass": "NSApplication",
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": kind.description,
                "CFBundleTypeRole": "Editor",
                "LSHandlerRank": "Default",
                "LSItemContentTypes": [identifier],
            }
            for kind, identifier in identifiers.items()
        ],
        "UTImportedTypeDeclarations": [
            {
                "UTTypeIdentifier": identifier,
                "UTTypeDescription": kind.description,
                "UTTypeConformsTo": ["public.plain-text"],
                "UTTypeTagSpecification": {"public.filename-extension": [kind.suffix], "public.mime-type": kind.mime},
            }
            for kind, identifier in identifiers.items()
        ],
    }


def disk_image(app: Path) -> Path:
    staging = BUILD / "dmg"
    run("ditto", app, staging / app.name)
    (staging / "Applications").symlink_to("/Applications")
    download = DIST / download_name(".dmg")
    run("hdiutil", "create", "-volname", "Glidery", "-srcfolder", staging, "-format", "ULMO", "-ov", download)
    return download

import os
import plistlib
import shutil
import subprocess
from pathlib import Path

import pytest

import contents
import installers
import licence_texts
import shipped_cache


def needs(program, package):
    return pytest.mark.skipif(not shutil.which(program), reason=f"needs {program}: apt-get install {package}")


@pytest.fixture
def shipped(tmp_path, monkeypatch):
    folder = tmp_path / "bundle"
    (folder / "module").mkdir(parents=True)
    (folder / "module/code.nbc").write_text("code")
    (folder / "module/code.nbc").chmod(0o444)
    shipped_cache.write_listing(folder)
    monkeypatch.setattr("os.environ", {name: value for name, value in os.environ.items() if "GLIDERY" not in name})
    return folder


def adopted(shipped):
    shipped_cache.adopt(shipped)
    return Path(os.environ.pop("GLIDERY_CACHE_DIR"))


def test_the_shipped_cache_is_copied_once_and_replaced_by_the_next_builds(shipped, user_folders):
    first = adopted(shipped)
    assert first.is_relative_to(user_folders) and os.environ["NUMBA_CPU_NAME"]
    assert (first / "module/code.nbc").stat().st_mode & 0o200
    (first / "added").touch()
    assert (adopted(shipped) / "added").exists()
    shipped_cache.write_listing(shipped)
    assert (adopted(shipped) / "module/code.nbc").read_text() == "code" and not first.exists()


def test_the_shipped_cache_serves_a_user_with_nowhere_to_keep_it(shipped):
    os.environ["XDG_CACHE_HOME"] = os.environ["WIN_PD_OVERRIDE_LOCAL_APPDATA"] = str(shipped / "module/code.nbc")
    assert (adopted(shipped) / "module/code.nbc").read_text() == "code"


@pytest.mark.skipif(os.name == "nt", reason="needs the paths of Linux")
def test_the_systems_graphics_and_font_libraries_are_not_carried(monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    names = ["libstdc++.so.6", "libfontconfig.so.1", "libxcb-cursor.so.0", "libpython3.11.so.1.0"]
    assert [name for name in names if contents.is_wanted(name, f"/usr/lib/x86_64-linux-gnu/{name}", "")] == names[2:]


def test_licences_follow_the_files_that_are_carried():
    import numba
    import pindakaas
    import PySide6

    text = licence_texts.gather([numba.__file__, pindakaas.__file__, PySide6.__file__])
    assert "Armin Biere" in text and "Mozilla Public License Version 2.0" in text
    assert "Anaconda" in text and "GNU LESSER GENERAL PUBLIC LICENSE" in text and "PYTHON SOFTWARE FOUNDATION" in text
    assert "Bitstream Vera" in text and "\npytest " not in text


@needs("desktop-file-validate", "desktop-file-utils")
@needs("appstreamcli", "appstream")
def test_the_menu_entry_and_the_appstream_data_are_valid(tmp_path):
    for name, text in installers.desktop_files().items():
        (tmp_path / Path(name).name).write_text(text)
    assert subprocess.check_output(["desktop-file-validate", tmp_path / "glidery.desktop"]) == b""
    [metainfo] = tmp_path.glob("*.metainfo.xml")
    report = subprocess.run(["appstreamcli", "validate", "--no-net", metainfo], capture_output=True, text=True)
    faults = [line for line in report.stdout.splitlines() if line.startswith(("E:", "W:"))]
    # The project has no home page to name.
    assert "alidation" in report.stdout and [line for line in faults if "url-homepage-missing" not in line] == []


@needs("makensis", "nsis")
def test_the_windows_installer_compiles(tmp_path, monkeypatch):
    for name, value in {"BUILD": tmp_path, "DIST": tmp_path, "LARGE_ICON": tmp_path / "icon.png"}.items():
        monkeypatch.setattr(installers, name, value)
    installers.render_icon(installers.LARGE_ICON, 256)
    (tmp_path / "an app").mkdir()
    (tmp_path / "an app/glidery.exe").touch()
    assert installers.windows_installer(tmp_path / "an app").read_bytes().startswith(b"MZ")


def test_every_document_type_of_the_mac_app_is_declared_with_its_suffix():
    plist = plistlib.loads(plistlib.dumps(installers.info_plist()))
    declared = {
        kind["UTTypeIdentifier"]: kind["UTTypeTagSpecification"] for kind in plist["UTImportedTypeDeclarations"]
    }
    opened = [declared[kind["LSItemContentTypes"][0]] for kind in plist["CFBundleDocumentTypes"]]
    assert [tags["public.filename-extension"] for tags in opened] == [["rle"], ["mc"], ["cells"], ["lif"]]

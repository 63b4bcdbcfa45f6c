import os
import pickle
import re
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from PySide6.QtWidgets import QMessageBox

import translations
from app.desktop.language import chosen_language
from app.features.library.page import LibraryPage
from app.model import refusals, wording
from app.text import translate
from engine.errors import THE_PATTERN, PatternError
from engine.formats import read_text
from engine.library.catalogue import built_in
from engine.system.work import Work
from tests.conftest import PROJECT

PLACEHOLDER = re.compile(r"\{[^}]*\}|%\d")
SPEAK_AS_THE_SYSTEM = """
from PySide6.QtCore import QCoreApplication
from app.desktop.language import speak
speak(application := QCoreApplication(), "system")
print(ascii(application.translate("Menus", "&File")))
"""


def messages(folder=translations.FOLDER):
    """Each as its context, its source, and its translation if that is finished."""
    for path in folder.glob("*_vi.ts"):
        for context in ElementTree.parse(path).iter("context"):
            for message in context.iter("message"):
                text = message.find("translation")
                yield context.findtext("name"), message.findtext("source"), None if text.get("type") else text.text


@pytest.mark.parametrize(
    ("preference", "system", "language"),
    [
        ("system", ["fr-FR", "vi-Latn-VN", "en"], "vi"),
        ("system", ["en-GB", "vi"], "en"),
        ("system", ["C"], "en"),
        ("en", ["vi-VN"], "en"),
        ("vi", ["en-US"], "vi"),
    ],
)
def test_the_language_is_the_preference_or_the_first_of_the_systems_that_we_have(preference, system, language):
    assert chosen_language(preference, system) == language


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux takes its language from the environment")
def test_the_systems_language_is_followed():
    environment = os.environ | {"LANGUAGE": "", "LC_ALL": "vi_VN.UTF-8"}
    output = subprocess.check_output(
        [sys.executable, "-c", SPEAK_AS_THE_SYSTEM], cwd=PROJECT, env=environment, text=True
    )
    assert output.strip() == ascii("&Tệp")


def test_the_compiled_file_is_current_and_every_placeholder_is_kept(vietnamese):
    for context, source, text in messages():
        assert translate(context, source) == (text or source), "run packaging/translations.py"
        assert sorted(PLACEHOLDER.findall(text or source)) == sorted(PLACEHOLDER.findall(source)), source


def test_a_refresh_keeps_the_translations_and_finds_little_without_one(tmp_path):
    folder = shutil.copytree(translations.FOLDER, tmp_path / "translations")
    translations.refresh(folder)
    found = list(messages(folder))
    assert ("Menus", "&File", "&Tệp") in found
    missing = [source for _, source, text in found if text is None]
    assert len(missing) < len(found) / 20, f"run packaging/translations.py, and translate {missing}"


def test_each_common_pattern_of_the_library_has_a_vietnamese_name_of_its_own(vietnamese):
    names = {wording.pattern_name(built_in().named(name).name) for name in wording.COMMON_PATTERNS}
    assert len(names - set(wording.COMMON_PATTERNS)) == len(wording.COMMON_PATTERNS)
    assert [wording.pattern_name(name) for name in ("glider", "Snark")] == ["tàu lượn", "Snark"]


def test_a_search_for_a_vietnamese_name_finds_that_pattern_first(vietnamese, launch):
    app = launch()
    app.press("Ctrl+F")
    page = app.window.findChild(LibraryPage)
    for english in wording.COMMON_PATTERNS:
        page.search.setText(name := wording.pattern_name(english))
        assert (page.list.chosen.entry.name, page.list.chosen.name) == (english, name)
    for query in ("tau luon", "Tàu Lượn", "glider"):
        page.search.setText(query)
        assert page.list.chosen.name == "tàu lượn"


def test_the_window_its_library_and_qts_buttons_speak_vietnamese(vietnamese, launch):
    app = launch()
    assert app.document.name == "Chưa đặt tên"
    app.press("Ctrl+F")
    page = app.window.findChild(LibraryPage)
    page.search.setText("súng p30")
    assert {item.summary for item in page.list.items} == {"Súng, chu kỳ 30"}
    page.search.setText("r-pentomino")
    assert page.list.chosen.summary == "Kéo dài 1.103 thế hệ"
    page.search.setText("kep giay")
    assert page.list.chosen.entry.name == "paperclip" and "kẹp giấy" in page.details.text()
    app.click((0, 0))
    app.press("Ctrl+W")
    assert {button.text() for button in app.dialog(QMessageBox).buttons()} == {"Lưu", "Không lưu", "Hủy"}


@pytest.mark.parametrize(
    ("text", "english", "said"),
    [
        ("x = 3, y = 3\nbo$2b{o$3o!", "line 2: unexpected character '{' in the cell data", "dòng 2: ký tự không mong"),
        ("x = 3, y = 3, rule = B39/S23\n3o!", "line 1: neighbour count 9 is out of range", "mỗi ô có 8 ô lân cận"),
    ],
)
def test_an_error_from_another_process_is_still_english_and_can_be_translated(vietnamese, text, english, said):
    with pytest.raises(PatternError) as raised:
        read_text(text, Work.alone())
    error = pickle.loads(pickle.dumps(raised.value))
    assert type(error) is type(raised.value) and str(error).startswith(english)
    assert said in refusals.translated(error)


def test_warnings_and_lack_of_memory_are_translated_by_their_templates_and_not_their_words(vietnamese):
    (warning,) = read_text("x = 3, y = 1\n3o", Work.alone()).warnings
    with pytest.raises(MemoryError, match=r"^the pattern does not fit in the 2 MB allowed$") as raised:
        Work.alone().with_memory(2 << 20).require(3 << 20, THE_PATTERN)
    for cause in (warning, raised.value):
        assert "the " not in refusals.translated(cause)
        assert refusals.translated(same_words := f"{cause}."[:-1]) == same_words


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (None, "Không có tệp hoặc thư mục này."),
        ("", "Tệp này trống."),
        ("x = 3, y = 3\nbo$2b{o$3o!", "Dòng 2: ký tự không mong đợi '{' trong dữ liệu ô."),
        ("x = 3, y = 3, rule = B39/S23\n3o!", "mỗi ô có 8 ô lân cận (ký tự thứ 3 của luật 'B39/S23')"),
    ],
)
def test_a_common_refusal_is_in_vietnamese(vietnamese, launch, tmp_path, text, said):
    app, path = launch(), tmp_path / "broken.rle"
    if text is not None:
        path.write_text(text)
    app.bench.files.open(path)
    app.wait_until(lambda: "broken.rle" in app.notice)
    assert said in app.notice

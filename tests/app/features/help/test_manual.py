import re

import pytest
from PySide6.QtCore import QUrl

from app.features.help.manual import MANUAL, ManualDialog, anchor_of

PAGES = [*MANUAL.rglob("*.md"), MANUAL.parent / "README.md", MANUAL.parent / "CHANGELOG.md"]


def prose_of(page):
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.MULTILINE | re.DOTALL)


def links_of(page):
    return re.findall(r"\]\(([^)#]*)(?:#([^)]*))?\)", prose_of(page))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(MANUAL.parent)))
def test_every_link_leads_to_a_page_and_a_heading(page):
    for name, anchor in links_of(page):
        target = page.parent / name if name else page
        assert target.is_file(), name
        assert not anchor or anchor in map(anchor_of, re.findall(r"^#+ (.*)", prose_of(target), re.MULTILINE)), anchor


def test_the_contents_list_every_page_for_users():
    listed = {name for name, _ in links_of(MANUAL / "README.md")}
    assert listed >= {page.name for page in MANUAL.glob("*.md")} - {"README.md"}


def test_help_opens_the_manual_and_follows_its_links(app):
    app.command("help.manual")
    dialog = app.dialog(ManualDialog)
    browser = dialog.browser
    assert browser.toPlainText().startswith("The manual") and not dialog.back.isEnabled()
    browser.setSource(QUrl("getting-started.md"))
    assert browser.toPlainText().startswith("Getting started") and "|---" not in browser.toPlainText()
    assert browser.horizontalScrollBar().maximum() == 0
    browser.setSource(QUrl("api.md#command-line"))
    top = browser.cursorForPosition(browser.viewport().rect().topLeft()).block()
    assert "Command line" in (top.text(), top.next().text())
    dialog.back.click()
    assert browser.source().fileName() == "getting-started.md"
    dialog.contents.click()
    assert browser.toPlainText().startswith("The manual")

"""Marks the tab that browsing the library reuses with a pin, which keeps it."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QTabBar

from app.runtime.documents import Documents
from app.text import translate
from app.widgets.controls import describe, icon_button
from app.widgets.theme import Theme


def pin_the_preview(tabs: QTabBar, documents: Documents, theme: Theme) -> None:
    """Keeps a pin on the preview's tab. A click on the pin keeps the tab, and so does a double click on the tab."""

    def refresh() -> None:
        for index, document in enumerate(documents):
            if pin := tabs.tabButton(index, QTabBar.ButtonPosition.LeftSide):
                tabs.setTabButton(index, QTabBar.ButtonPosition.LeftSide, None)
                pin.deleteLater()
            if document is documents.preview:
                name = translate("Tabs", "Keep this tab")
                tip = translate("Tabs", "Keep this tab. Otherwise the next pattern from the library takes its place.")
                button = describe(icon_button(name, documents.keep_preview), name, tip)
                button.setIcon(theme.icon("pin", theme.colours.muted))
                button.setIconSize(QSize(16, 16))
                button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
                tabs.setTabButton(index, QTabBar.ButtonPosition.LeftSide, button)

    def keep_if_preview(index: int) -> None:
        if index >= 0 and list(documents)[index] is documents.preview:
            documents.keep_preview()

    tabs.tabBarDoubleClicked.connect(keep_if_preview)
    documents.preview_changed.connect(refresh)
    theme.changed.connect(refresh)

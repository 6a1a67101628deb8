"""The button that an export ends with."""

import webbrowser
from pathlib import Path

from game.engine.geometry import Rect
from game.ui.context import UiContext
from game.ui.widgets import Button

WIDTH = 164


def open_folder_button(ui: UiContext, rect: Rect, folder: Path) -> Button:
    def show() -> None:
        if not webbrowser.open(folder.absolute().as_uri()):
            ui.refuse(f"Nothing here opens folders. The files are in {folder}")

    return Button("export.folder", rect, "Open folder", show, symbol="folder")

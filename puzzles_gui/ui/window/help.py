"""The Help dialog: both puzzles' rules, and the keys."""

from PySide6.QtWidgets import QTextBrowser, QWidget

from puzzles_gui import __version__
from puzzles_gui.formatting import tr_format
from puzzles_gui.translation import tr
from puzzles_gui.ui.widgets.controls import Button
from puzzles_gui.ui.widgets.dialogs import temporary_dialog, window_on_show
from puzzles_gui.ui.widgets.layouts import STRETCH, column, row
from puzzles_gui.ui.window.help_text import help_html


def show_help(window: QWidget) -> None:
    window = window_on_show(window)
    dialog = temporary_dialog(window, tr_format("Help: Puzzles {version}", version=__version__))
    page = QTextBrowser()
    page.setAccessibleName(tr("Rules and keys"))
    page.document().setDocumentMargin(16)
    page.setHtml(help_html())
    dialog.setLayout(
        column(page, row(STRETCH, Button(tr("Close"), dialog.close)), margins=(10, 10))
    )
    dialog.resize(window.size() * 0.85)
    dialog.open()

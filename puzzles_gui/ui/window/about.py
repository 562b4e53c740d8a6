"""The About dialog: what a report of a fault needs."""

import platform

from PySide6.QtCore import QUrl, qVersion
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QTextBrowser, QWidget

from puzzles_gui import __version__
from puzzles_gui.app.home import home
from puzzles_gui.formatting import format_message
from puzzles_gui.translation import tr
from puzzles_gui.ui.widgets.controls import Button, problem_label
from puzzles_gui.ui.widgets.dialogs import temporary_dialog, window_on_show
from puzzles_gui.ui.widgets.layouts import STRETCH, column, row

_DETAILS = tr(
    "This is Puzzles {version}, on Python {python} and Qt {qt}.\n\n"
    "The translations from English are model-made, and no native speaker has reviewed them.\n\n"
    "Your settings (settings.ini) and the log of any errors (errors.log) are in this folder:\n\n"
    "{folder}"
)
_COLUMNS, _LINES = 62, 19


def show_about(window: QWidget) -> None:
    def open_folder() -> None:
        problem.setHidden(QDesktopServices.openUrl(QUrl.fromLocalFile(folder)))

    folder = home().absolute()
    details = QTextBrowser()
    details.setAccessibleName(tr("Versions and folder"))
    details.document().setDocumentMargin(16)
    details.setPlainText(
        format_message(
            _DETAILS,
            version=__version__,
            python=platform.python_version(),
            qt=qVersion(),
            folder=folder,
        )
    )
    problem = problem_label()
    problem.setText(tr("The folder could not be opened. Copy its name into your file manager."))
    dialog = temporary_dialog(window_on_show(window), tr("About Puzzles"))
    close = Button(tr("Close"), dialog.close)
    buttons = row(Button(tr("Open the folder"), open_folder), STRETCH, close)
    dialog.setLayout(column(details, problem, buttons, margins=(10, 10)))
    close.setDefault(True)
    details.ensurePolished()
    metrics = details.fontMetrics()
    dialog.resize(_COLUMNS * metrics.horizontalAdvance("0"), _LINES * metrics.lineSpacing())
    dialog.open()

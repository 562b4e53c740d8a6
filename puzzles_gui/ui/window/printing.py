"""Printing, by way of a preview."""

from PySide6.QtCore import QTimer
from PySide6.QtPrintSupport import QPrinter, QPrintPreviewDialog
from PySide6.QtWidgets import QWidget

from puzzles_gui.parsing import InputError
from puzzles_gui.render.paper.blocks import Document
from puzzles_gui.render.paper.pages import paint_pages, set_paper
from puzzles_gui.render.steps import Progress
from puzzles_gui.ui.widgets.progress import CancelledError, showing_progress


def print_with_preview(window: QWidget, document: Document, paper: str) -> None:
    """Raises InputError if printing fails or is cancelled part of the way."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(document.title)
    set_paper(printer, paper)
    dialog = QPrintPreviewDialog(printer, window)
    dialog.resize(window.size() * 0.9)
    problems: list[str] = []

    def paint() -> None:
        parent = dialog if dialog.isVisible() else window
        try:
            with showing_progress(parent, "Print", "Preparing the pages…") as progress:
                paint_pages(printer, document, _aborting(printer, progress))
        except CancelledError:
            problems.append(
                "Printing was cancelled, so any pages that came out are not the whole set."
            )
        except InputError as error:
            problems.append(str(error))
        if problems:  # The first preview is painted before the dialog can be closed.
            QTimer.singleShot(0, dialog, dialog.reject)

    dialog.paintRequested.connect(paint)
    dialog.exec()
    dialog.deleteLater()
    if problems:
        raise InputError(problems[0])


def _aborting(printer: QPrinter, progress: Progress) -> Progress:
    """A job can be withdrawn only while it is being painted, and only on some systems."""

    def report(done: float) -> None:
        try:
            progress(done)
        except CancelledError:
            printer.abort()
            raise

    return report

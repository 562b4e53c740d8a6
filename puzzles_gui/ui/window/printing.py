"""Printing, by way of a preview."""

from PySide6.QtCore import QTimer
from PySide6.QtPrintSupport import QPrinter, QPrintPreviewDialog
from PySide6.QtWidgets import QWidget

from puzzles_gui.parsing import InputError
from puzzles_gui.render.paper.blocks import Document
from puzzles_gui.render.paper.page_layout import PaperPage
from puzzles_gui.render.paper.pages import pages_for, paint_pages, set_paper
from puzzles_gui.translation import tr
from puzzles_gui.ui.widgets.progress import CancelledError, progress_dialog


def print_with_preview(window: QWidget, document: Document, paper: str) -> None:
    """Raises InputError if printing fails or is cancelled."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(document.title)
    set_paper(printer, paper)
    dialog = QPrintPreviewDialog(printer, window)
    dialog.resize(window.size() * 0.9)
    problems: list[str] = []

    def paint() -> None:
        parent = dialog if dialog.isVisible() else window
        try:
            # A job cannot be withdrawn once it has begun, so all that takes time comes first.
            with progress_dialog(parent, tr("Print"), tr("Preparing the pages…")) as progress:
                pages = list(pages_for(printer, document, progress))
            paint_pages(printer, in_printing_order(printer, pages))
        except CancelledError:
            problems.append(tr("Printing was cancelled, and nothing was sent to the printer."))
        except InputError as error:
            problems.append(str(error))
        if problems:  # The first preview is painted before the dialog can be closed.
            QTimer.singleShot(0, dialog, dialog.reject)

    dialog.paintRequested.connect(paint)
    dialog.exec()
    dialog.deleteLater()
    if problems:
        raise InputError(problems[0])


def in_printing_order(printer: QPrinter, pages: list[PaperPage]) -> list[PaperPage]:
    """Qt leaves Reverse to the application, and Copies too where the printer makes none."""
    if printer.pageOrder() is QPrinter.PageOrder.LastPageFirst:
        pages = pages[::-1]
    is_file = printer.outputFormat() is QPrinter.OutputFormat.PdfFormat
    copies = printer.copyCount() if is_file or not printer.supportsMultipleCopies() else 1
    if printer.collateCopies():
        return pages * copies
    return [page for page in pages for _ in range(copies)]

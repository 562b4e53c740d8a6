"""The sizes of paper that a PDF can have."""

from PySide6.QtCore import QLocale
from PySide6.QtGui import QPageSize

_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
_LETTER_COUNTRIES = ("US", "CA", "MX", "PH", "CL", "CO")


def page_size(paper: str) -> QPageSize:
    """An empty `paper` stands for the size that this country uses."""
    return QPageSize(_SIZES[paper or _local_paper()])


def _local_paper() -> str:
    country = QLocale.territoryToCode(QLocale.system().territory())
    return "letter" if country in _LETTER_COUNTRIES else "a4"

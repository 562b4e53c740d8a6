"""The sizes of paper that a PDF can have."""

PAPERS = {"As in this country": "", "A4": "a4", "Letter": "letter"}

_LETTER_COUNTRIES = ("US", "CA", "MX", "PH", "CL", "CO")


def local_paper() -> str:
    from PySide6.QtCore import QLocale  # Slow to load, and only printing needs it.

    country = QLocale.territoryToCode(QLocale.system().territory())
    return "letter" if country in _LETTER_COUNTRIES else "a4"

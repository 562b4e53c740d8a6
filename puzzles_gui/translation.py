"""Looks messages up in the catalogue of the run's language. With none, they stay in English."""

from io import BytesIO
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gettext import GNUTranslations

ENGLISH = "en"


class _Run:
    language, compiled = ENGLISH, b""
    catalogue: "GNUTranslations | None" = None


def install_catalogue(language: str, compiled: bytes) -> None:
    """Before the modules that have messages are imported, since many make theirs as they load."""
    from gettext import GNUTranslations  # noqa: PLC0415 - A start in English does without it.

    _Run.language, _Run.compiled = language, compiled
    _Run.catalogue = GNUTranslations(BytesIO(compiled))


def installed_catalogue() -> tuple[str, bytes] | None:
    """For another process to install."""
    return (_Run.language, _Run.compiled) if _Run.catalogue else None


def language_in_use() -> str:
    return _Run.language


def tr(message: str) -> str:
    return _Run.catalogue.gettext(message) if _Run.catalogue else message


def tr_as(sense: str, message: str) -> str:
    """For a word that has more than one sense."""
    return _Run.catalogue.pgettext(sense, message) if _Run.catalogue else message


def tr_count(one: str, many: str, count: int) -> str:
    if _Run.catalogue:
        return _Run.catalogue.ngettext(one, many, count)
    return one if count == 1 else many


def plural(one: str, many: str) -> tuple[str, str]:
    """Marks the forms of a message whose count is not known yet."""
    return one, many


def mark_for_translation(message: str) -> str:
    """Marks a message that is made before the catalogue is there, for `tr` to look up later."""
    return message

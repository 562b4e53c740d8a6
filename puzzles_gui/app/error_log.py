"""What happens after an unexpected exception: it is logged, and the class goes on."""

import sys
from collections.abc import Callable
from types import TracebackType

from puzzles_gui import __version__
from puzzles_gui.app.home import home
from puzzles_gui.formatting import join_sentences, tr_format
from puzzles_gui.translation import tr

_LARGEST_LOG = 500_000


def log_errors(warn: Callable[[str], None]) -> None:
    def report(
        kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        sys.__excepthook__(kind, error, trace)
        # The error's own words stay off the screen, because they could hold the pick.
        warn(
            join_sentences(
                tr("Something went wrong, but your work is still here."), log_error(error)
            )
        )

    sys.excepthook = report


def log_error(error: BaseException) -> str:
    """Returns a sentence that says where the details are."""
    import logging.handlers  # noqa: PLC0415 - It is slow to load, and most runs log nothing.

    path = home() / "errors.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handler = logging.handlers.RotatingFileHandler(
            path, maxBytes=_LARGEST_LOG, backupCount=1, encoding="utf-8"
        )
    except OSError:
        return tr_format("The details could not be written to {path}.", path=path)
    handler.setFormatter(logging.Formatter(f"%(asctime)s Puzzles {__version__} on {sys.platform}"))
    handler.emit(logging.makeLogRecord({"exc_info": (type(error), error, error.__traceback__)}))
    handler.close()
    return tr_format("The details are in {path}.", path=path)

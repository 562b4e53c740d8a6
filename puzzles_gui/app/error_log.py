"""What happens after an unexpected exception: it is logged, and the class goes on."""

import sys
from types import TracebackType

from puzzles_gui import __version__
from puzzles_gui.app.home import home
from puzzles_gui.ui.window.main_window import MainWindow

_LARGEST_LOG = 500_000


def log_errors(window: MainWindow) -> None:
    def report(
        kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        sys.__excepthook__(kind, error, trace)
        # The error's own words stay off the screen, because they could hold the pick.
        window.banner.warn(f"Something went wrong, but your work is still here. {_log(error)}")

    sys.excepthook = report


def _log(error: BaseException) -> str:
    from logging import Formatter, makeLogRecord
    from logging.handlers import RotatingFileHandler

    path = home() / "errors.log"
    try:
        handler = RotatingFileHandler(path, maxBytes=_LARGEST_LOG, backupCount=1, encoding="utf-8")
    except OSError:
        return f"The details could not be written to {path}."
    handler.setFormatter(Formatter(f"%(asctime)s Puzzles {__version__} on {sys.platform}"))
    handler.emit(makeLogRecord({"exc_info": (type(error), error, error.__traceback__)}))
    handler.close()
    return f"The details are in {path}."

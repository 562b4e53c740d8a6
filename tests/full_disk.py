import errno
import os
import signal
import sys
from contextlib import contextmanager
from unittest.mock import patch


@contextmanager
def full_disk():
    """The disk fills up part-way through any file."""
    if sys.platform == "win32":  # It has no limit on a file's size, so the error is staged.
        with patch("os.fsync", side_effect=OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))):
            yield
        return
    import resource  # noqa: PLC0415

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)

"""Builds the app, archives it, and tests what the archive holds."""

import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from puzzles_gui.formatting import tr_format
from tools.packager.archive import checked_size, pack, unpack
from tools.packager.layout import APP, DIST, PROGRAM, BuildError, archive_name
from tools.packager.smoke import smoke_test


def main() -> None:
    try:
        from tools.packager.freezing import freeze  # noqa: PLC0415
    except ModuleNotFoundError as error:
        message = "The module {name} is missing. `python run.py package` installs what is needed."
        raise BuildError(tr_format(message, name=error.name)) from None
    started = time.monotonic()
    archive = DIST / archive_name()
    archive.unlink(missing_ok=True)
    with TemporaryDirectory(prefix="puzzles-", ignore_cleanup_errors=True) as temporary:
        work = Path(temporary).resolve()
        print("Building the app, which takes a few minutes.", flush=True)
        freeze(work / "build")
        size = checked_size(APP)
        print("Testing the app.", flush=True)
        untested = work / archive.name
        pack(APP, untested)
        elsewhere = work / "Álvaro's stick"
        unpack(untested, elsewhere)
        smoke_test(elsewhere / APP.name / PROGRAM, work / "smoke")
        archive.write_bytes(untested.read_bytes())
    print(
        tr_format(
            "Built {app} ({size} MB) and {archive} ({packed} MB) in {seconds} s.",
            app=APP.relative_to(DIST.parent),
            size=size,
            archive=archive.relative_to(DIST.parent),
            packed=round(archive.stat().st_size / 1e6),
            seconds=round(time.monotonic() - started),
        )
    )


try:
    main()
except BuildError as error:
    sys.exit(str(error))

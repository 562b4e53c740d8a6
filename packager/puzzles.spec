# PyInstaller's classes work only while it is running a spec file.
from pathlib import Path

from packager.freezing import assemble

assemble(Path(workpath))

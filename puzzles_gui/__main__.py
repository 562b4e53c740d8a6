import sys

from puzzles_gui.cli import main

sys.exit(main())

"""Reads typed and pasted text, and refuses whatever has two readings.

The names listed here are public. The modules behind them serve the app, and may change.
"""

from puzzles_gui.parsing.numbers import parse_number
from puzzles_gui.parsing.stones import parse_stones
from puzzles_gui.parsing.text import InputError

__all__ = ["InputError", "parse_number", "parse_stones"]

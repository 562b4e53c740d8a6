"""Puzzles: teach binary search and Stone Game IX on a projector."""

__version__ = "1.0.0"

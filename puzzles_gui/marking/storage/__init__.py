"""A class on disk."""

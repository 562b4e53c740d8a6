"""The Game tree view."""

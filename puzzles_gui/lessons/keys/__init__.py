"""The table of keys for each kind of scene."""

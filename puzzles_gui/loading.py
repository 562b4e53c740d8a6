"""Loads a part of the app when it is first used, so that a start loads only what it shows."""

from importlib import import_module
from typing import Any


def load(reference: str) -> Any:
    """Imports what a text such as `package.module:NAME` refers to."""
    module, _, name = reference.partition(":")
    return getattr(import_module(module), name)

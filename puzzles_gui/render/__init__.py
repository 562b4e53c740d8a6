"""Turns frames into pixels and files. No widgets."""

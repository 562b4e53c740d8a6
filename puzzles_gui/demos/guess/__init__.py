"""Guess the Number."""

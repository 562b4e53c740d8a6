"""Runs learners' code in a child process. Needs only the standard library."""

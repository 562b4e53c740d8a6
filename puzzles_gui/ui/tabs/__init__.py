"""A tab for each puzzle."""

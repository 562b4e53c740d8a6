"""A class's submissions, and their marks."""

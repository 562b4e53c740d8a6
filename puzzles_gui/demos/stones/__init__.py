"""Stone Game IX."""

"""The class that is open: its marks, its check, and taking its code to the puzzles."""

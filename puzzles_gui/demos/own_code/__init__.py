"""What the Your code mode of both puzzles shares."""

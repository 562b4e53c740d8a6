"""The class's screen, and the teacher's controls for it."""

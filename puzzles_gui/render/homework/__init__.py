"""What a teacher hands out: a statement of the problem, and a starter in each language."""

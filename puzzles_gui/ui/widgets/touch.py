"""What a finger needs."""

SLIP = 24
"""How many pixels a tap may slide. On a whiteboard, 10 or more is usual."""

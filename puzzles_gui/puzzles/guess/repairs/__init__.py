"""What a teacher would change in a binary search. These are the cases to watch one on.

No bound, index or size in them can be taken for an item, or for the target.
"""

PICKS = 100
ITEMS, TARGET = tuple(range(205, 300, 10)), 265

from hashlib import sha256
from itertools import product

from tests.boards import numbered_round


def digest_of_rounds():
    """Of the questions of some rounds, and every answer to them."""
    found = []
    for puzzle, level, number in product(("guess", "stones"), (1, 2, 3), (1, 4821)):
        for question in numbered_round(puzzle, level, number).questions:
            while not question.finished:
                question = question.grade(question.solution()).question
            given = [getattr(question, name, None) for name in ("n", "pick", "stones", "spares")]
            found.append((type(question).__name__, given, question.answers))
    return sha256(repr(found).encode()).hexdigest()

"""Which students' work has the same text, or shares an unusual comment.

Short solutions are alike by nature, so there is no score for similarity.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from puzzles_gui.checker.anonymous import comments_in
from puzzles_gui.checker.languages.table import Solution
from puzzles_gui.marking.roster import Student

_LEAST_WORDS = 4
_FEW = 3
_WORD = r"[\u3040-\u9fff]{1,2}|[^\W\d_]+"
"""Chinese has no spaces, and about two characters to a word."""


class Likeness(NamedTuple):
    same_text: Sequence[Student] = ()
    shares_a_comment: Sequence[Student] = ()


def find_likenesses(
    students: Sequence[Student], starters: Iterable[Solution]
) -> dict[str, Likeness]:
    """By each student's key. A comment that is in one of the `starters` says nothing."""
    texts, comments = defaultdict[str, set[int]](set), defaultdict[str, set[int]](set)
    for index, student in enumerate(students):
        for solution in filter(None, (each.solution for each in student.work)):
            lines = filter(None, map(str.rstrip, solution.code.split("\n")))
            texts["\n".join(lines)].add(index)
            for comment in _long_comments(solution):
                comments[comment].add(index)
    given = {comment for each in starters for comment in _long_comments(each)}
    few = max(2, min(max(_FEW, len(students) // 10), len(students) // 2))
    same = _partners(holders for text, holders in texts.items() if text)
    sharing = _partners(h for text, h in comments.items() if len(h) <= few and text not in given)
    return {
        student.key: Likeness(
            [students[i] for i in sorted(same[index] - {index})],
            [students[i] for i in sorted(sharing[index] - same[index] - {index})],
        )
        for index, student in enumerate(students)
    }


def _long_comments(solution: Solution) -> Iterator[str]:
    for line in "\n".join(comments_in(solution)).casefold().split("\n"):
        if len(words := re.findall(_WORD, line)) >= _LEAST_WORDS:
            yield " ".join(words)


def _partners(sets: Iterable[set[int]]) -> defaultdict[int, set[int]]:
    partners = defaultdict[int, set[int]](set)
    for holders in sets:
        for index in holders:
            partners[index] |= holders
    return partners

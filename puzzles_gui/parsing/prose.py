"""Tells the prose that can be ignored from the prose that could change a value."""

import re

LONGEST_PROSE = 2000
NUMBER_WORDS = "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
NUMBER_RUN = r"(?<![\w.])[0-9]++(?:[,;][ \t]*+|[ \t]++)[0-9]"

_CHANGING_WORD = (
    r"(?i)\b(?:times|twice|thrice|repeat\w*|cop(?:y|ies)|doubled?|tripled?|half|halved|squared"
    r"|plus|minus|without|except|excluding|each|revers\w*|sort(?:ed)?|backwards?|followed"
    r"|hundred|thousand|million|billion|mod|xor|else|etc|fois|veces|vezes|mal|раза?)\b"
    rf"|\b(?:(?:{NUMBER_WORDS}) (?:of|more)|map|filter|tail|unique|distinct)\b"
    r"|重复|[两三][次遍]|\.\.\.|…"
)
_NAMED_NUMBER = (
    r"(?i)(?:\b(?:example|case|test|pile|problem|leetcode|lc|game|round|ejemplo|exemplo|exemple"
    r"|beispiel|пример|returns?|expect(?:ed|s)?|answer is)|示例|例|예제) *+#?[0-9]++"
    r"""|(?<=[^\W\d])["']? *+(?:==?|:) *+["']?[0-9]++"""
    r"|(?<=[^\W\d]) [0-9]++ *+:|(?:->|=>|==) *+[0-9]++"
    r"|(?<![^\n])[ #]*+[0-9]++[.)] (?![0-9])"
)


def find_changing_word(prose: str) -> str | None:
    """A word such as "twice", with which a value is not what its digits say."""
    word = re.search(_CHANGING_WORD, prose)
    return word[0] if word else None


def find_loose_number(prose: str) -> str | None:
    """A number that the prose does not name, as it names those in "Example 2" or "want: 6"."""
    number = re.search(r"(?<![A-Za-z0-9_])[0-9]++", re.sub(_NAMED_NUMBER, " ", prose))
    return number[0] if number else None

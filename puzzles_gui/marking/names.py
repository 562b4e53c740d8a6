"""Compares people's names as different systems write them."""

import re
import unicodedata


def sort_key(name: str) -> str:
    """Student 2 comes before Student 10, and É goes with E."""
    plain = unicodedata.normalize("NFKD", name.casefold())
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), plain)


def name_key(name: str) -> str:
    """The same for "Lee, Ann" as for "ann_lee"."""
    return " ".join(sorted(_words(name)))


def group_key(name: str) -> str:
    """Here the order of the words counts: Lab 1 Team 2 is not Lab 2 Team 1."""
    return " ".join(_words(name))


def names_agree(one: str, other: str) -> bool:
    """Whether two names that come with the same ID can be one person's. An empty name fits any.

    One may have more words, or have them run together, or have lost its accents on the way.
    """
    for simplify in str, _without_accents, _without_accented_letters:
        ours, theirs = _words(simplify(one)), _words(simplify(other))
        if simplify is not str and not (ours and theirs):
            continue
        is_part = set(ours) <= set(theirs) or set(theirs) <= set(ours)
        if is_part or _is_run_together(ours, theirs) or _is_run_together(theirs, ours):
            return True
    return False


def _words(name: str) -> list[str]:
    """Combining marks are part of a word, though \\w leaves them out."""
    plain = re.sub("['’.?]", "", unicodedata.normalize("NFKC", name).casefold())
    return "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in plain).split()


def _is_run_together(whole: list[str], words: list[str]) -> bool:
    turns = ("".join(words[start:] + words[:start]) for start in range(len(words)))
    return "".join(whole) in turns


def _without_accents(name: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name))


def _without_accented_letters(name: str) -> str:
    """A wrong encoding turns them into others."""
    plain = unicodedata.normalize("NFC", name)
    return plain.encode("ascii", "ignore").decode() if re.search("[A-Za-z]{2}", plain) else ""

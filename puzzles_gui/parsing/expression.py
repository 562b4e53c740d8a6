"""Works out one whole number, from digits, a power or a named limit."""

import re
from typing import NamedTuple

from puzzles_gui.formatting import format_message, join_sentences
from puzzles_gui.parsing.text import GROUP_SPACE, MAX_NUMBER, InputError, quote
from puzzles_gui.translation import tr

_LONGEST = 200
_ACCEPTED = tr("Write a whole number such as 100, 1,000, 10^9 or 2^31 - 1.")
_INT_MAX = (
    r"(?i)int_?max|max_?int(?:32)?|int32_max|(?:integer|int|int32)\.max_?value|i32::max|math\.maxint32"
    r"|(?:std::)?numeric_limits<int>::max\(\)"
)
TYPE_SUFFIX = r"(?:[uU]?[lL]{1,2}|[uU]|_?[iu](?:8|16|32|64|size))"


class _Refusal(NamedTuple):
    """A message in two forms, since a secret must not be quoted back."""

    quoting: str
    secret: str
    advice: str = _ACCEPTED


_TOO_LONG = _Refusal(
    tr("{text} is too long to be a number up to 10^18."),
    tr("That is too long to be a number up to 10^18."),
)
_TOO_LARGE = _Refusal(
    tr("{text} is too large."), tr("That is too large."), tr("The limit is 10^18.")
)
_NEGATIVE = _Refusal(tr("{text} is negative."), tr("That is negative."))
_NOT_WHOLE = _Refusal(tr("{text} is not a whole number."), tr("That is not a whole number."))
_NOT_A_NUMBER = _Refusal(
    tr("{text} is not a number that can be read."), tr("That is not a number that can be read.")
)
_FLATTENED_POWER = _Refusal(
    tr("{text} may be a power that lost its raised digits."),
    tr("That may be a power that lost its raised digits."),
    tr("Write a power like 2^31 - 1, or give the plain number."),
)
_UNBRACKETED_SHIFT = _Refusal(
    tr("{text} has two readings."), tr("That has two readings."), tr("Write it like (1 << 31) - 1.")
)
_AMBIGUOUS_DOT = _Refusal(
    tr("{text} has two readings, because a dot can group digits or start decimals."),
    tr("That has two readings, because a dot can group digits or start decimals."),
    tr("Write it with no dot, like {grouped} or {decimal}."),
)


class _UnreadableError(Exception):
    def __init__(self, refusal: _Refusal, **fields: str) -> None:
        self._refusal, self._fields = refusal, fields

    def message(self, text: str, secret: bool) -> str:
        refusal = self._refusal
        problem = refusal.secret if secret else format_message(refusal.quoting, text=quote(text))
        return join_sentences(problem, format_message(refusal.advice, **self._fields))


def evaluate(text: str, secret: bool) -> int:
    """The value of cleaned `text`, which may be assigned to a name."""
    if not text:
        raise InputError(join_sentences(tr("There is no number."), _ACCEPTED))
    try:
        if len(text) > _LONGEST:
            raise _UnreadableError(_TOO_LONG)
        bare = re.sub(r"^[^\W\d][\w ]*(?::[\w ]+)?(?::?=|:(?!:))", "", text).strip().rstrip(";,")
        bare = re.sub(r"""^(["'$])(.*)\1$""", r"\2", bare)
        value = _expression(bare.replace(GROUP_SPACE, " ").strip().removeprefix("+"), secret)
        if value > MAX_NUMBER:
            raise _UnreadableError(_TOO_LARGE)
        if value < 0:
            raise _UnreadableError(_NEGATIVE)
    except _UnreadableError as error:
        raise InputError(error.message(text, secret)) from None
    return value


def _expression(text: str, secret: bool) -> int:
    if text.startswith("-"):
        raise _UnreadableError(_NEGATIVE)
    if offset := re.fullmatch(r"(.*\S)(?<![0-9][eE])\s*([+-])\s*([0-9]+)", text):
        head, sign, amount = offset.groups()
        if head.isdecimal():
            # Copying 2³¹ - 1 from a web page often flattens it to 231 - 1.
            raise _UnreadableError(_FLATTENED_POWER)
        if "<<" in head and not head.endswith(")"):
            raise _UnreadableError(_UNBRACKETED_SHIFT)
        return _term(head, secret) + int(sign + amount)
    return _term(text, secret)


def _term(text: str, secret: bool) -> int:
    text = re.sub(r"^\((.*)\)$", r"\1", text).strip()
    if re.fullmatch(_INT_MAX, text):
        return 2**31 - 1
    if shift := re.fullmatch(rf"([0-9]+){TYPE_SUFFIX}?\s*<<\s*([0-9]+)", text):
        return int(shift[1]) * _power(2, int(shift[2]))
    if power := re.fullmatch(
        r"(?:([0-9]+(?:\.[0-9]+)?)\s*[*x]\s*)?([0-9]+)\s*(?:\^|\*\*)\s*([0-9]+|\{[0-9]+\})", text
    ):
        return _scale(power[1] or "1", _power(int(power[2]), int(power[3].strip("{}"))))
    if scientific := re.fullmatch(r"([0-9]+(?:\.[0-9]+)?)[eE]\+?([0-9]+)", text):
        return _scale(scientific[1], _power(10, int(scientific[2])))
    if re.fullmatch(r"0[xX][0-9a-fA-F]+", text):
        return int(text, 16)
    return _literal(re.sub(f"(?<=[0-9]){TYPE_SUFFIX}?$", "", text), secret)


def _literal(text: str, secret: bool) -> int:
    if re.fullmatch(r"[1-9][0-9]{0,2}\.[0-9]{3}", text):
        grouped, decimal = ("1000", "1") if secret else (text.replace(".", ""), text[:-4])
        raise _UnreadableError(_AMBIGUOUS_DOT, grouped=grouped, decimal=decimal)
    if re.fullmatch(r"[1-9][0-9]{0,2}(?:\.[0-9]{3}){2,}", text):
        return int(text.replace(".", ""))
    in_threes = r"[1-9][0-9]{0,2}([, '])[0-9]{3}(?:\1[0-9]{3})*"
    if re.fullmatch(rf"(?:{in_threes}|[0-9]+(?:_[0-9]+)*)(?:\.[0-9]+)?", text):
        return _scale(re.sub("[, '_]", "", text), 1)
    raise _UnreadableError(_NOT_A_NUMBER)


def _power(base: int, exponent: int) -> int:
    if base > 1 and (base.bit_length() - 1) * exponent > 2 * MAX_NUMBER.bit_length():
        raise _UnreadableError(_TOO_LARGE)
    return int(base**exponent)


def _scale(decimal: str, factor: int) -> int:
    """`decimal` times `factor`, exactly: floats cannot tell numbers near 10^18 apart."""
    whole, _, fraction = decimal.partition(".")
    value, rest = divmod(int(whole + fraction) * factor, int(10 ** len(fraction)))
    if rest:
        raise _UnreadableError(_NOT_WHOLE)
    return value

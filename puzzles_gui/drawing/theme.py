"""Every colour, named by its role."""

from enum import StrEnum, auto
from typing import NamedTuple


class Role(StrEnum):
    WINDOW = auto()
    CARD = auto()
    LINE = auto()
    INK = auto()
    MUTED = auto()
    ON_FILL = auto()
    ACCENT = auto()
    ACCENT_SOFT = auto()
    FUNNEL = auto()
    RULED_OUT = auto()
    GUESS = auto()
    GUESS_SOFT = auto()
    GOOD = auto()
    GOOD_SOFT = auto()
    BAD = auto()
    BAD_SOFT = auto()
    PEN = auto()
    ALICE = auto()
    ALICE_SOFT = auto()
    BOB = auto()
    BOB_SOFT = auto()
    REMAINDER_0 = auto()
    REMAINDER_1 = auto()
    REMAINDER_2 = auto()

    @property
    def soft(self) -> "Role":
        """The background that goes with this colour."""
        return Role.__members__.get(f"{self.name}_SOFT", Role.RULED_OUT)


class Mix(NamedTuple):
    """A colour on its way from one role to another."""

    start: Role
    end: Role
    progress: float


Color = Role | Mix

_COLORS = {
    # Light, dark and projector.
    Role.WINDOW: ("F3F4F7", "12151C", "FFFFFF"),
    Role.CARD: ("FFFFFF", "1C212C", "FFFFFF"),
    Role.LINE: ("D5D9E2", "363E4F", "000000"),
    Role.INK: ("171B26", "EEF1F7", "000000"),
    Role.MUTED: ("566074", "A3ADC2", "1F1F1F"),
    Role.ON_FILL: ("FFFFFF", "10131A", "FFFFFF"),
    Role.ACCENT: ("2456D6", "8DB0FF", "0032B0"),
    Role.ACCENT_SOFT: ("DCE6FF", "25365F", "B5CCFF"),
    Role.FUNNEL: ("E8EEFF", "212C47", "CCDCFF"),
    Role.RULED_OUT: ("E9EBF0", "272D3A", "FFFFFF"),
    Role.GUESS: ("A84B00", "FFB566", "803400"),
    Role.GUESS_SOFT: ("FFE9CF", "45301A", "FFD699"),
    Role.GOOD: ("0B7048", "6EDBA8", "004F2E"),
    Role.GOOD_SOFT: ("D9F3E6", "173A2C", "A8EBC8"),
    Role.BAD: ("B3261E", "FF9A92", "940A02"),
    Role.BAD_SOFT: ("FDE4E1", "48211F", "FFC7C0"),
    Role.PEN: ("D92B1F", "FF6B5E", "D92B1F"),
    Role.ALICE: ("7A35B8", "D3A8FF", "561294"),
    Role.ALICE_SOFT: ("EEDFFB", "3A2755", "E2C4FF"),
    Role.BOB: ("00696F", "6AD6DC", "004A4F"),
    Role.BOB_SOFT: ("D6F0F1", "153A3E", "A5E6E9"),
    Role.REMAINDER_0: ("5B6577", "AEB7C8", "2E3440"),
    Role.REMAINDER_1: ("0B62B0", "7DBBFF", "004A94"),
    Role.REMAINDER_2: ("A84B00", "FFB566", "803400"),
}


class Theme(StrEnum):
    LIGHT = auto()
    DARK = auto()
    PROJECTOR = auto()

    def color(self, role: Role) -> str:
        return "#" + _COLORS[role][list(Theme).index(self)]

    @property
    def heavy(self) -> bool:
        """Whether lines replace the pale greys, which wash out in a lit room."""
        return self is Theme.PROJECTOR

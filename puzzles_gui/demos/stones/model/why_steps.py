"""The steps of the Why view."""

from enum import IntEnum


class WhyStep(IntEnum):
    VALUES = 0
    REMAINDERS = 1
    PASSES = 2
    ORDERS = 3
    OPENING_1 = 4
    OPENING_2 = 5
    MAPS = 6

"""The rail's icons, as shapes in a square of side 32."""

from puzzles_gui.drawing.geometry import Point, Rect
from puzzles_gui.drawing.shapes import Box, Poly, Shape
from puzzles_gui.drawing.theme import Role

ICON_SIZE = 32


def icon(name: str, color: Role) -> list[Shape]:
    def solid(x: float, y: float, w: float, h: float) -> Box:
        return Box("", Rect(x, y, w, h), color, radius=min(w, h) / 2)

    def outline(x: float, y: float, w: float, h: float) -> Box:
        return Box("", Rect(x, y, w, h), None, color, radius=4, line=2.2)

    def triangle(*corners: Point) -> Poly:
        return Poly("", corners, color)

    def person(x: float) -> list[Shape]:
        return [solid(x - 5, 4, 10, 10), solid(x - 8, 16, 16, 11)]

    icons: dict[str, list[Shape]] = {
        "watch": [triangle((9, 5), (27, 16), (9, 27))],
        "you guess": person(16),
        "computer guesses": [outline(4, 5, 24, 17), solid(1, 24, 30, 2.4)],
        "list": [
            outline(1, 8, 7, 16),
            Box("", Rect(11, 5, 10, 22), color, radius=3),
            outline(24, 8, 7, 16),
        ],
        "build": [solid(10, 3, 12, 12), solid(3, 16, 12, 12), solid(17, 16, 12, 12)],
        "play": person(7) + person(25),
        "your code": [
            Poly("", stroke, color, line=2.4)
            for stroke in (
                ((9, 10), (2, 16), (9, 22)),
                ((19, 7), (13, 25)),
                ((23, 10), (30, 16), (23, 22)),
            )
        ],
        "practice": [Box("", Rect(4, 4, 24, 24), None, color, 12, 2.2), solid(11, 11, 10, 10)],
        "class": [
            part
            for x in (4, 16, 28)
            for part in (solid(x - 3.5, 7, 7, 7), solid(x - 5.5, 16, 11, 9))
        ],
        "lessons": [solid(4, y, 24, 2.6) for y in (6, 14.5, 23)],
        "present": [outline(1, 5, 30, 22), triangle((13, 10.5), (22, 16), (13, 21.5))],
    }
    return icons.get(name, [outline(6, 6, 20, 20)])

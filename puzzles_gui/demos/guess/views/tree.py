"""The Tree view: the guesses around the path so far, with the path lit."""

from typing import NamedTuple

from puzzles_gui.demos.guess.model.state import GuessState
from puzzles_gui.drawing.fonts import Font, text_width
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Poly, Spot, action
from puzzles_gui.drawing.text import Align, label
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import counted, number
from puzzles_gui.solver import search_steps, worst_case_guesses
from puzzles_gui.solver.search import middle

_LEVELS = 5
_NODE_HEIGHT = 38
_NODE = Font(20, bold=True)
_SMALLEST_NODE = Font(15, bold=True)
_NOTE = Font(14)


class Node(NamedTuple):
    low: int
    high: int

    @property
    def mid(self) -> int:
        return middle(self.low, self.high)

    @property
    def children(self) -> tuple["Node", "Node"]:
        return Node(self.low, self.mid - 1), Node(self.mid + 1, self.high)

    @property
    def size(self) -> int:
        return self.high - self.low + 1


def tree_view(state: GuessState, area: Rect) -> Frame:
    return _Tree(state, area).shapes()


def lit_path(state: GuessState) -> list[Node]:
    """The guesses made so far, for as long as they are those of the right code."""
    if state.found and not state.case.bug:
        return [Node(s.low, s.high) for s in search_steps(state.case.n, state.guesses[-1])]
    path: list[Node] = []
    for row in state.rows:
        node = Node(row.low, row.high)
        if row.mid != node.mid or (path and node not in path[-1].children):
            break
        path.append(node)
    return path


class _Tree:
    """The lowest levels are drawn in full. Above them, only the path and its turnings are."""

    def __init__(self, state: GuessState, area: Rect) -> None:
        n = state.case.n
        self._state, self._path = state, lit_path(state)
        self._gutter, self._body = area.cut_left(46, gap=4)
        needed = text_width(number(n), _SMALLEST_NODE) + 12
        self._width = max(text_width(number(n), _NODE) + 20, 48)
        depth = worst_case_guesses(n)
        self._full = min(_LEVELS, depth, max(2, int(self._body.w / needed).bit_length()))
        # The newest guess keeps its two children in sight.
        self._fork = max(0, min(len(self._path) + 1, depth) - self._full)
        self._top = max(0, self._fork + self._full - _LEVELS)
        levels = max(3, self._fork + self._full - self._top)
        self._pitch = (area.h - 46 - _NODE_HEIGHT) / (levels - 1)
        self._lines: Frame = []
        self._nodes: Frame = []

    def shapes(self) -> Frame:
        trunk = self._path or [Node(1, self._state.case.n)]
        above = None
        for depth in range(self._top, self._fork):
            above = self._node(trunk[depth], depth, self._body, above)
            self._turning(trunk[depth], trunk[depth + 1], above)
        self._subtree(trunk[self._fork], self._fork, self._body, above)
        left, right = self._body.cut_top(20)[0].columns(2, gap=150)
        notes: Frame = [
            label("tree.left", "← too high", left, _NOTE, Role.MUTED, Align.RIGHT),
            label("tree.right", "too low →", right, _NOTE, Role.MUTED, Align.LEFT),
            label("tree.gutter", "Guess", self._gutter.cut_top(20)[0], _NOTE, Role.MUTED),
        ]
        for depth in range(self._top, self._fork + self._full):
            cell = Rect(self._gutter.x, self._y(depth), self._gutter.w, _NODE_HEIGHT)
            notes.append(label(f"tree.level{depth}", str(depth + 1), cell, Font(17), Role.MUTED))
        return self._lines + self._nodes + notes

    def _y(self, depth: int) -> float:
        return self._body.y + 24 + (depth - self._top) * self._pitch

    def _subtree(self, node: Node, depth: int, room: Rect, parent: Rect | None) -> None:
        rect = self._node(node, depth, room, parent)
        if depth + 1 < self._fork + self._full:
            for child, half in zip(node.children, room.columns(2), strict=True):
                if child.size:
                    self._subtree(child, depth + 1, half, rect)
        elif node.size > 1:
            below = Rect(room.x + 1, rect.bottom + 2, room.w - 2, 18)
            more = f"{number(node.size - 1)} more" if room.w > 64 else "…"
            self._nodes.append(label(f"node{node.mid}.more", more, below, _NOTE, Role.MUTED))

    def _turning(self, node: Node, taken: Node, rect: Rect) -> None:
        """The branch that the path left behind."""
        left, right = node.children
        other = right if taken == left else left
        margin = (self._body.w - rect.w) / 2
        if other is left:
            room, align = Rect(self._body.x, rect.y, margin - 10, rect.h), Align.RIGHT
        else:
            room, align = Rect(rect.right + 10, rect.y, margin - 10, rect.h), Align.LEFT
        if other.size:
            text = counted(other.size, "number") if other.size < 10**9 else "the other half"
            note = label(f"node{node.mid}.out", text, room, Font(15), Role.MUTED, align)
            self._nodes.append(note._replace(struck=True))

    def _node(self, node: Node, depth: int, room: Rect, parent: Rect | None) -> Rect:
        id, width = f"node{node.mid}", min(self._width, room.w - 3)
        rect = Rect(room.cx - width / 2, self._y(depth), width, _NODE_HEIGHT)
        lit = node in self._path[depth : depth + 1]
        low, high = self._state.rows[-1].left
        if lit:
            found = self._state.found and node.mid == low
            box, ink = Box(id, rect, Role.GOOD if found else Role.GUESS), Role.ON_FILL
        elif low <= node.mid <= high:
            box, ink = Box(id, rect, Role.ACCENT_SOFT, Role.ACCENT), Role.INK
        else:
            box, ink = Box(id, rect, Role.RULED_OUT), Role.MUTED
        text = label(f"{id}.text", number(node.mid), rect.inset(4, 0), _NODE, ink)
        choose = action("Change the pick", GuessState.finding, node.mid)
        self._nodes += [
            box,
            text._replace(struck=ink is Role.MUTED),
            Spot(id, rect, f"Search for {node.mid}", choose, "tree"),
        ]
        if parent:
            ends = ((parent.cx, parent.bottom), (rect.cx, rect.y))
            self._lines.append(
                Poly(f"{id}.edge", ends, Role.GUESS if lit else Role.MUTED, 4 if lit else 1)
            )
        return rect

"""The Tree view: the guesses that the code could make around its path, with the path lit."""

from collections.abc import Callable
from typing import NamedTuple

from puzzles_gui.activities.actions import Action
from puzzles_gui.activities.prompts import Caption
from puzzles_gui.drawing.fonts import Font, text_width
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Pointer, Poly, Spot
from puzzles_gui.drawing.text import Align, label
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_number, tr_format, tr_format_count
from puzzles_gui.puzzles.guess.model.shown import ShownSearch
from puzzles_gui.puzzles.guess.modes.watch import find_pick_action
from puzzles_gui.solver.decisions import Decision
from puzzles_gui.solver.runs import Ending, Run
from puzzles_gui.translation import tr

_LEVELS = 5
_MOST_LINES = 8
_NODE_HEIGHT = 32
_NODE = Font(20, bold=True)
_SMALLEST_NODE = Font(15, bold=True)
_NOTE = Font(14)
_DEAD_ENDS = {Ending.ENDLESS: "∞", Ending.RETURNED_PICK: "✓", Ending.CUT: "…"}


class TreeWords(NamedTuple):
    """What a tree says. It knows only the numbers from 1 to n."""

    left: str
    right: str
    level: str
    widest: str
    node: Callable[[int], str]
    choice: Callable[[int], tuple[str, Action]]
    folded: Callable[[int], str]
    """For the levels from 2 to this one."""
    side: Callable[[int], str]
    """For a branch of this size that the path has left."""


def tree_view(shown: ShownSearch, area: Rect, _pointer: Pointer | None) -> Frame:
    assert shown.tree
    assert shown.code_run
    words = TreeWords(
        *(
            tr("← too high"),
            tr("too low →"),
            tr("Guess"),
            format_number(shown.tree.last),
            format_number,
        ),
        choice=lambda pick: (
            tr_format("Search for {pick}", pick=str(pick)),
            find_pick_action(pick),
        ),
        folded=lambda last: tr_format("guesses 2 to {last}", last=last),
        side=lambda size: (
            tr_format_count("{count} number", "{count} numbers", size)
            if size < 10**9
            else tr("the other side")
        ),
    )
    return SearchTree(shown.tree, shown.code_run, words, area).shapes()


def tree_caption(shown: ShownSearch) -> Caption | None:
    if not (shown.at_start and shown.has_pick) or shown.bug:
        return None
    return Caption(
        tr(
            "The tree holds every guess that the search could make. "
            "Too high goes left and too low goes right."
        ),
        tr("Press Next to follow a path, or click a number to search for it."),
    )


class SearchTree:
    """The lowest levels are drawn in full. Above them is the path, which folds if it is long."""

    def __init__(self, root: Decision, run: Run, words: TreeWords, area: Rect) -> None:
        self._run, self._trunk, self._words = run, [root], words
        for step in run.steps:
            following = self._trunk[-1].after(step.reply)
            if not following:
                break
            self._trunk.append(following)
        # The trunk's last decision is lit only once the code has made it.
        waiting = (
            len(self._trunk) > len(run.steps)
            and run.ending is Ending.OPEN
            and (run.now.guess is None or run.now.reply is not None)
        )
        self._lit = len(self._trunk) - (waiting or run.ending is Ending.CUT)
        self._gutter, self._body = area.cut_left(46, gap=4)
        needed = text_width(words.widest, _SMALLEST_NODE) + 12
        self._width = max(text_width(words.widest, _NODE) + 20, 48)
        self._full = min(root.height(_LEVELS), max(2, int(self._body.w / needed).bit_length()))
        # The newest guess keeps its two children in sight.
        newest = self._trunk[max(0, self._lit - 1)]
        self._fork = max(0, newest.depth + newest.height(2) - self._full)
        levels = self._fork + self._full
        self._top = 1 if levels <= _MOST_LINES else levels - _MOST_LINES + 2
        self._depths = [0, *range(self._top, levels)]
        self._pitch = (area.h - 46 - _NODE_HEIGHT) / (max(3, min(levels, _MOST_LINES)) - 1)
        self._lines: Frame = []
        self._nodes: Frame = []

    def shapes(self) -> Frame:
        trunk, above = self._trunk, None
        for depth in (depth for depth in self._depths if depth < self._fork):
            above = self._node(trunk[depth], self._body, above)
            self._turning(trunk[depth], trunk[depth + 1], above)
            if not depth and self._top > 1:
                above = self._fold(above)
        self._subtree(trunk[self._fork], self._body, above)
        left, right = self._body.cut_top(20)[0].columns(2, gap=min(150, self._body.w / 5))
        notes: Frame = [
            label("tree.left", self._words.left, left, _NOTE, Role.MUTED, Align.RIGHT),
            label("tree.right", self._words.right, right, _NOTE, Role.MUTED, Align.LEFT),
            label("tree.gutter", self._words.level, self._gutter.cut_top(20)[0], _NOTE, Role.MUTED),
        ]
        for depth in self._depths:
            cell = Rect(self._gutter.x, self._y(depth), self._gutter.w, _NODE_HEIGHT)
            notes.append(label(f"tree.level{depth}", str(depth + 1), cell, Font(17), Role.MUTED))
        return self._lines + self._nodes + notes

    def _y(self, depth: int) -> float:
        line = depth and depth - self._top + 1 + (self._top > 1)
        return self._body.y + 24 + line * self._pitch

    def _fold(self, root: Rect) -> Rect:
        band = Rect.around(root.cx, root.cy + self._pitch, 200, 26)
        text = self._words.folded(self._top)
        self._lines.append(
            Poly("fold.edge", ((root.cx, root.bottom), (band.cx, band.y)), Role.GUESS, 4)
        )
        self._nodes += [
            Box("fold", band, None, Role.MUTED, radius=band.h / 2, dashed=True),
            label("fold.text", text, band, Font(15), Role.MUTED),
        ]
        return band

    def _subtree(self, node: Decision, room: Rect, parent: Rect | None) -> None:
        rect = self._node(node, room, parent)
        if node.depth + 1 < self._fork + self._full:
            children = node.children
            for child, half in zip(children, room.columns(2), strict=True):
                if child:
                    self._subtree(child, half, rect)
        elif node.guess is not None and (beyond := node.size - node.finds_a_pick):
            below = Rect(room.x + 1, rect.bottom + 2, room.w - 2, 18)
            more = tr_format("{picks} more", picks=beyond) if room.w > 64 else "…"
            self._nodes.append(label(f"{_id(node)}.more", more, below, _NOTE, Role.MUTED))

    def _turning(self, node: Decision, taken: Decision, rect: Rect) -> None:
        """The branch that the path left behind."""
        left, right = node.children
        margin = (self._body.w - rect.w) / 2
        if taken == right:
            other, room, align = left, Rect(self._body.x, rect.y, margin - 10, rect.h), Align.RIGHT
        else:
            other, room, align = (
                right,
                Rect(rect.right + 10, rect.y, margin - 10, rect.h),
                Align.LEFT,
            )
        if other:
            text = self._words.side(other.size)
            note = label(f"{_id(node)}.out", text, room, Font(15), Role.MUTED, align)
            self._nodes.append(note._replace(struck=True))

    def _node(self, node: Decision, room: Rect, parent: Rect | None) -> Rect:
        id, width = _id(node), min(self._width, room.w - 3)
        rect = Rect(room.cx - width / 2, self._y(node.depth), width, _NODE_HEIGHT)
        lit, end = node.depth < self._lit and node == self._trunk[node.depth], self._trunk[-1]
        reachable = self._run.ending is Ending.OPEN and end.first <= node.first <= end.last
        if lit:
            found = self._run.ending is Ending.FOUND and node == end
            fill = Role.GUESS if node.guess is not None else Role.BAD
            fill = Role.GOOD if found or node.ending is Ending.RETURNED_PICK else fill
            box, ink = Box(id, rect, fill), Role.ON_FILL
        elif node.guess is None and node.ending is not Ending.RETURNED_PICK:
            box, ink = Box(id, rect, Role.BAD_SOFT), Role.BAD
        elif reachable and node.depth >= end.depth:
            box, ink = Box(id, rect, Role.ACCENT_SOFT, Role.ACCENT), Role.INK
        else:
            box, ink = Box(id, rect, Role.RULED_OUT), Role.MUTED
        words = (
            _DEAD_ENDS.get(node.ending, "✗") if node.guess is None else self._words.node(node.guess)
        )
        text = label(f"{id}.text", words, rect.inset(4, 0), _NODE, ink)
        pick = node.guess if node.guess and node.finds_a_pick else node.first
        self._nodes += [
            box,
            text._replace(struck=ink is Role.MUTED),
            Spot(id, rect, *self._words.choice(pick), "tree"),
        ]
        if parent:
            ends = ((parent.cx, parent.bottom), (rect.cx, rect.y))
            color, weight = (Role.GUESS, 4) if lit else (Role.MUTED, 1)
            self._lines.append(Poly(f"{id}.edge", ends, color, weight))
        return rect


def _id(node: Decision) -> str:
    return f"node{node.depth}.{node.first}"

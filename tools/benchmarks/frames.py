"""The cost of a frame in each view, and whether it depends on the size of the case."""

from collections.abc import Iterator
from functools import partial
from statistics import median

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from puzzles_gui.activities.board import AnyBoard
from puzzles_gui.activities.ids import YOUR_CODE
from puzzles_gui.drawing.typesetting import qt_font
from puzzles_gui.puzzles.guess import page as search_page
from puzzles_gui.puzzles.registry import PUZZLES
from puzzles_gui.puzzles.stones import page as pile_page
from puzzles_gui.puzzles.stones.activity import pile_board
from puzzles_gui.puzzles.stones.model.match import RULES
from puzzles_gui.render.pictures import FULL_HD
from puzzles_gui.ui.widgets.drawn.canvas import Canvas
from puzzles_gui.ui.window.main_window import MainWindow
from tools.benchmarks.measure import Row, milliseconds, percentile_95
from tools.cases import board_of, run_starter

_STEPS = 24
_FRAMES_A_STEP = 10
"""Fewer than a real animation has, so that the 95th percentile is a frame with layout in it."""


class Circles(QWidget):
    """The baseline: 200 labelled circles."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(qt_font(28, bold=True))
            for i in range(200):
                circle = QRectF(10 + i % 20 * 95, 20 + i // 20 * 105, 72, 72)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor("#0B62B0"))
                painter.drawEllipse(circle)
                painter.setPen(QColor("white"))
                painter.drawText(circle, Qt.AlignmentFlag.AlignCenter, str(i))


def _step(window: MainWindow) -> None:
    """Everything from pressing Next to its first painted frame."""
    if not window.workspace.session.forward():
        window.workspace.session.restart()
    QApplication.processEvents()


def _frame(canvases: list[Canvas], moment: float) -> None:
    for canvas in canvases:
        canvas.animation.setCurrentTime(round(moment * canvas.animation.duration()))
    QApplication.processEvents()


def _animate(
    window: MainWindow, shown: QWidget, circles: Circles
) -> tuple[list[float], list[float]]:
    canvases = [canvas for canvas in shown.findChildren(Canvas) if canvas.isVisible()]
    ours, baseline = [], []
    for frame in range(_FRAMES_A_STEP):
        run = partial(_frame, canvases, frame / _FRAMES_A_STEP) if frame else partial(_step, window)
        ours.append(milliseconds(run))
        baseline.append(milliseconds(circles.repaint))
    return ours, baseline


def _view_row(name: str, window: MainWindow, shown: QWidget, circles: Circles) -> Row:
    QApplication.processEvents()
    runs = [_animate(window, shown, circles) for _ in range(_STEPS)]
    ours, baseline = ([each for run in runs for each in run[which]] for which in (0, 1))
    return Row(f"Frame: {name}", percentile_95(ours), percentile_95(baseline), 2)


def _drag_row(window: MainWindow, circles: Circles) -> Row:
    QApplication.processEvents()
    stone = next(
        b for b in window.findChildren(QAbstractButton) if b.accessibleName() == "Add stone 5"
    )
    start, handle = stone.mapTo(window, stone.rect().center()), window.windowHandle()

    def move(i: int) -> None:
        QTest.mouseMove(handle, start + QPoint(3 * i, -20 - 2 * i))
        QApplication.processEvents()

    QTest.mousePress(handle, Qt.MouseButton.LeftButton, pos=start)
    times = [(milliseconds(partial(move, i)), milliseconds(circles.repaint)) for i in range(200)]
    QTest.mouseRelease(handle, Qt.MouseButton.LeftButton, pos=QPoint(5, 5))
    ours, baseline = zip(*times, strict=True)
    return Row("Frame: dragging a stone", percentile_95(ours), percentile_95(baseline), 2)


def _size_rows(
    what: str, window: MainWindow, circles: Circles, large: AnyBoard, small: AnyBoard
) -> Iterator[Row]:
    steps: tuple[list[float], list[float]] = [], []
    frames: tuple[list[float], list[float]] = [], []
    for turn in range(_STEPS):
        for which, board in enumerate((large, small)):
            window.workspace.open(board.at(board.last_step * turn // _STEPS))
            _frame(window.findChildren(Canvas), 1)
            step, *rest = _animate(window, window, circles)[0]
            steps[which].append(step)
            frames[which].extend(rest)
    yield Row(f"Step: {what}", median(steps[0]), median(steps[1]), 1.5)
    yield Row(f"Frame: {what}", median(frames[0]), median(frames[1]), 1.5)


def rows(window: MainWindow) -> Iterator[Row]:
    circles = Circles()
    circles.resize(*FULL_HD)
    circles.show()
    search, sixty = PUZZLES["guess"].first, list(range(1, 61))
    pile = pile_board(sixty)
    views = {view.label: search.with_display(view=id) for id, view in search_page.VIEWS.items()}
    # The rules stand still, so they have no frames to time.
    sides = [each for each in pile_page.SIDE_VIEWS.items() if each[0] != RULES]
    for (id, view), (side_id, side) in zip(pile_page.VIEWS.items(), sides, strict=True):
        views[f"{view.label} and {side.label}"] = pile.with_display(view=id, side_view=side_id)
    views["Play, 60 unsorted stones"] = board_of(
        "stones", stones=sixty, mode="play", computer="nobody", side_view="sum dial"
    )
    views["Practice"] = board_of("guess", mode="practice", level=3, round=1)
    for name, board in views.items():
        window.workspace.open(board)
        yield _view_row(name, window, window, circles)
    window.workspace.open(board_of("guess", n=100, pick=73, mode=YOUR_CODE))
    run_starter(window.workspace.session, 1)
    yield _view_row("Your code and Cases", window, window, circles)
    window.workspace.open(pile)
    yield _drag_row(window, circles)

    huge = board_of("guess", n=10**18, pick=314_159_265_358_979_323)
    yield from _size_rows("n = 10^18 against 100", window, circles, huge, search)
    many, dozen = (
        board_of("guess", mode="list", items=list(range(n)), target=n - 1) for n in (10_000, 12)
    )
    yield from _size_rows("10,000 items against 12", window, circles, many, dozen)
    million, hundred = (pile_board([1 + i % 99 for i in range(n)]) for n in (10**6, 100))
    yield from _size_rows("10^6 stones against 100", window, circles, million, hundred)

    window.workspace.open(search)
    window.present()
    assert window.presenter.window
    window.presenter.window.showNormal()
    window.presenter.window.resize(*FULL_HD)
    yield _view_row("presenting", window, window.presenter.window, circles)
    window.presenter.stop()

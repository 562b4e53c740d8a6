"""A board of any puzzle, to and from the keys of a lesson's case."""

from dataclasses import replace
from functools import partial

from puzzles_gui.activities.activity import Chance
from puzzles_gui.activities.board import (
    AnyBoard,
    chance_of,
    document_of,
    with_chance,
    with_document,
)
from puzzles_gui.activities.code_document import lesson_document
from puzzles_gui.activities.display import Audience
from puzzles_gui.activities.lesson_keys.table import Keys
from puzzles_gui.activities.lesson_keys.values import Table, normalise_name, parse_id, parse_name
from puzzles_gui.lessons.lesson import check_total_size
from puzzles_gui.puzzles.registry import PUZZLES, problem_with_id

SLIDE = "slide"


def read_board(table: Table, size_before: int = 0) -> AnyBoard:
    """`size_before` is that of a lesson's earlier cases, toward its limit."""
    puzzle = PUZZLES[table.require("puzzle", lambda value: parse_name(value, _puzzle_ids()))]
    ids = [each.id for each in puzzle.activities]
    board = puzzle.kind(table.get("mode", partial(parse_id, ids=ids)) or ids[0]).keys.read(table)
    check_total_size(size_before + size_of(board))
    return board


def read_board_or_slide(table: Table, size_before: int = 0) -> AnyBoard | None:
    """None stands for a slide."""
    id = table.require("puzzle", lambda value: parse_name(value, _puzzle_ids() | {SLIDE: SLIDE}))
    return None if id == SLIDE else read_board(table, size_before)


def board_table(board: AnyBoard) -> dict[str, object]:
    """The keys that bring it back. Those that hold their default are left out."""
    values = {"puzzle": board.puzzle_id} | _keys_of(board).write(board)
    is_usual = board.case.activity_id == PUZZLES[board.puzzle_id].activities[0].id
    return values if is_usual else values | {"mode": board.case.activity_id}


def board_key_names() -> set[str]:
    """Every key that describes a board, in the form in which keys are compared."""
    kinds = (puzzle.kind(each.id) for puzzle in PUZZLES.values() for each in puzzle.activities)
    return {"puzzle", "mode", *(normalise_name(name) for kind in kinds for name in kind.keys.names)}


def board_to_store(board: AnyBoard, replaced: AnyBoard | None) -> AnyBoard:
    """As a lesson holds it. What the `replaced` case left to chance stays so."""
    board = replace(board, audience=Audience()).rewound()
    if (code := _code_to_store(board)) is not None:
        board = with_document(board, lesson_document(code))
    if chance_of(board) is not Chance.DRAWN:
        return board
    was_open = replaced and chance_of(replaced) is Chance.OPEN
    stays_open = replaced and was_open and _keys_of(replaced).names == _keys_of(board).names
    return with_chance(board, Chance.OPEN if stays_open else Chance.CHOSEN)


def differs(on_screen: AnyBoard, stored: AnyBoard) -> bool:
    """Whether storing `on_screen` would change the case. Its step and a drawn pick would not."""
    code, shown = case_code(stored), _code_to_store(on_screen)
    if _kind_of(on_screen) != _kind_of(stored) or (shown is not None and code not in (None, shown)):
        return True
    one, other = (board_to_store(board, stored) for board in (on_screen, stored))
    return not _keys_of(stored).same(one, other)


def _code_to_store(board: AnyBoard) -> str | None:
    document = document_of(board)
    return document.without_names(problem_with_id(board.problem_id)).code if document else None


def case_code(board: AnyBoard | None) -> str | None:
    """None where the editor is to hold the learner's own."""
    document = document_of(board)
    return document.code if document and document.of_lesson else None


def size_of(board: AnyBoard | None) -> int:
    return _keys_of(board).size_of(board) if board else 0


def _kind_of(board: AnyBoard) -> object:
    return board.puzzle_id, board.case.activity_id, board.is_mystery


def _keys_of(board: AnyBoard) -> Keys:
    return PUZZLES[board.puzzle_id].kind(board.case.activity_id).keys


def _puzzle_ids() -> dict[str, str]:
    return {id: id for id in PUZZLES} | {puzzle.title: id for id, puzzle in PUZZLES.items()}

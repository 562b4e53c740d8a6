"""Tree and Cost for a list."""

from puzzles_gui.activities.actions import Action
from puzzles_gui.activities.page import is_narrow
from puzzles_gui.activities.prompts import Caption
from puzzles_gui.drawing.fonts import Font, text_width
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame
from puzzles_gui.drawing.text import Align, paragraph
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_message, tr_format, tr_format_count
from puzzles_gui.puzzles.guess.in_a_list.state import ListState, list_action
from puzzles_gui.puzzles.guess.views.bars import Chart, bar_chart
from puzzles_gui.puzzles.guess.views.tree import SearchTree, TreeWords
from puzzles_gui.solver.decisions import Decision
from puzzles_gui.solver.halving import BINARY_SEARCH
from puzzles_gui.translation import plural, tr

_WIDEST_IN_A_TREE = 90


def list_tree(state: ListState, area: Rect) -> Frame:
    """It is the tree of 1 to n, with each number one above its index."""
    case, looked = state.case, {step.mid for step in state.made}
    run = BINARY_SEARCH.run(len(case.items), lambda place: case.reply_at(place - 1))
    has_room = text_width(case.items.longest, Font(15, bold=True)) < _WIDEST_IN_A_TREE

    def node(place: int) -> str:
        is_up = has_room and (state.revealed or place - 1 in looked)
        return state.item(place - 1) if is_up else f"[{place - 1}]"

    def choice(place: int) -> tuple[str, Action]:
        name = tr_format("Search for the item at index {index}", index=place - 1)
        return name, list_action(
            tr("Change the target"), ListState.with_target, case.items.values[place - 1]
        )

    widest = max(
        f"[{len(case.items)}]",
        case.items.longest * has_room,
        key=lambda text: text_width(text, Font(15)),
    )
    words = TreeWords(
        *(tr("← before it"), tr("after it →"), tr("Look"), widest, node, choice),
        folded=lambda last: tr_format("looks 2 to {last}", last=last),
        side=lambda size: tr_format_count("{count} item", "{count} items", size),
    )
    root = Decision.root(BINARY_SEARCH, len(case.items))
    return SearchTree(root, run.until(2 * state.step), words, area).shapes()


def list_costs(state: ListState, area: Rect) -> Frame:
    case, cost = state.case, state.case.items.cost
    looks = len(case.halving) if state.at_result else 0
    foot, charts = area.cut_bottom(52, gap=6)
    there, absent = charts.rows(2, gap=12) if is_narrow(area) else charts.columns(2, gap=24)
    of_found = Chart(
        tr("Items that are found"), tr("Looks"), tr("Items"), cost.found, looks * case.is_found
    )
    of_absent = Chart(
        tr("Targets that are absent"),
        tr("Looks"),
        tr("Gaps among the items"),
        cost.absent,
        looks * (not case.places),
    )
    if cost.missed:
        forms = plural(
            "Out of order, {count} item is missed.", "Out of order, {count} items are missed."
        )
        words, color = tr_format_count(*forms, cost.missed), Role.BAD
    else:
        template = tr("The most looks by halving: {most}. By a scan: {scan}.")
        words, color = (
            format_message(template, most=max(cost.absent | cost.found), scan=len(case.items)),
            Role.INK,
        )
    return [
        *bar_chart("found", of_found, there),
        *bar_chart("absent", of_absent, absent),
        Box("cost.summary", foot, Role.WINDOW),
        *paragraph(
            "cost.figures", words, foot.inset(8, 1), Font(18, bold=True), color, Align.CENTER
        ),
    ]


COST_CAPTION = Caption(
    tr("The bars count the targets by their looks. An absent one ends in a gap.")
)
TREE_CAPTION = Caption(
    tr("The tree holds every index that the search could look at."),
    tr("Press Next to follow a path, or click a box to search for its item."),
)

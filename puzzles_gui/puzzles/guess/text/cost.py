"""What a cost comes to, in words. A figure from a sample says so."""

from puzzles_gui.activities.prompts import Caption
from puzzles_gui.formatting import format_message, join_sentences, tr_format, tr_format_count
from puzzles_gui.puzzles.guess.model.shown import ShownSearch
from puzzles_gui.solver.cost import Cost
from puzzles_gui.solver.runs import Ending
from puzzles_gui.translation import plural, tr

FAILURES = {
    Ending.GAVE_UP: tr("The code gives up, and returns −1."),
    Ending.ENDLESS: tr("The code loops for ever."),
    Ending.CANNOT_START: tr("The code cannot be given this n."),
    Ending.CUT: tr("The code needs too many guesses."),
    Ending.RETURNED_OTHER: tr("The code returns a wrong answer."),
    Ending.ERROR: tr("The code stops with an error."),
}


def cost_caption(shown: ShownSearch) -> Caption:
    assert shown.cost_of
    how = tr("Click a bar to load a pick that needs that many.")
    if shown.code_run and shown.code_run.ending is Ending.FOUND:
        steps = shown.code_run.steps
        forms = plural(
            "The search finds {pick} in {count} guess.",
            "The search finds {pick} in {count} guesses.",
        )
        return Caption(tr_format_count(*forms, len(steps), pick=steps[-1].mid), how)
    if shown.cost_of(shown.n).failed:
        return Caption(
            tr("This search misses some picks."), tr("Click the red card to load one of them.")
        )
    if not (shown.textbook and shown.explains):
        return Caption(tr("The bars count the picks by the guesses that this search needs."), how)
    statement = tr_format_count(
        "Each extra guess reaches twice as many picks. With one number, {count} guess will do.",
        "Each extra guess reaches twice as many picks, so {count} guesses will do for {n} numbers.",
        shown.cost_of(shown.n).worst,
        n=shown.n,
    )
    return Caption(statement, how)


def summary(cost: Cost) -> str:
    failed = sum(picks.many for picks in cost.failed.values())
    if failed:
        forms = plural("{count} pick is not found.", "{count} picks are not found.")
        result = tr_format_count(*forms, failed)
    elif cost.sampled:
        result = tr_format("The worst of them needs {guesses} guesses.", guesses=cost.worst)
    else:
        worst = tr_format_count(
            "Worst case: {count} guess.", "Worst case: {count} guesses.", cost.worst
        )
        return join_sentences(worst, _average(cost))
    sampled = tr("Sampled {tried} picks: the first, the last and others at random.")
    return join_sentences(
        format_message(sampled if cost.sampled else tr("Tried every pick."), tried=cost.counted),
        result,
    )


def _average(cost: Cost) -> str:
    total = cost.total_guesses
    rounded = f"{total / cost.n:.2f}".rstrip("0").rstrip(".")
    if total * 100 % cost.n == 0:
        return tr_format("Average: {average}.", average=rounded)
    template = tr("Average: about {average}.")
    return format_message(template, average=rounded)

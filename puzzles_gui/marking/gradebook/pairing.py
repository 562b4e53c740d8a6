"""Finds each row's student. Where there is any doubt, the row is nobody's."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence

from puzzles_gui.marking.gradebook.columns import Gradebook, Person
from puzzles_gui.marking.layout import Layout
from puzzles_gui.marking.names import group_key, name_key, names_agree
from puzzles_gui.marking.roster import Student

Pairs = dict[int, int]
"""By a row's index in the gradebook, its student's index in the class."""
_FILE_ENDING = re.compile(r"(?i)( \(\d+\))?\.[\w+]+(\.txt|\.gz)?$")
"""With the number that a browser gives to a second copy."""


def pair_rows(gradebook: Gradebook, students: Sequence[Student]) -> Pairs:
    if (by_group := _pair_by_group(gradebook, students)) is not None:
        return by_group
    people = gradebook.people
    by_id = _pair_once(
        students,
        people,
        lambda student: _comparable_id(student, gradebook),
        lambda person: person.id or person.username.casefold(),
    )
    named = {person.row: person.name for person in people}
    pairs = {row: i for row, i in by_id.items() if _may_be(students[i], named[row])}
    by_name = _pair_once(students, people, _name_of, lambda person: name_key(person.name))
    has_ids = {person.row for person in people if person.id or person.username}
    taken = set(pairs.values())
    for row, index in by_name.items():
        student = students[index]
        ids_differ = row in has_ids and _comparable_id(student, gradebook)
        # A Brightspace folder may have no username in it, and then starts with a first name.
        is_doubtful = ids_differ and student.layout is not Layout.BRIGHTSPACE
        if not (row in pairs or index in taken or is_doubtful):
            pairs[row] = index
    return pairs


def _comparable_id(student: Student, gradebook: Gradebook) -> str:
    """Their ID, if it is of the kind that the gradebook has."""
    if gradebook.system:
        return student.id if student.layout is gradebook.system else ""
    if student.layout is Layout.BRIGHTSPACE:
        username, _, name = student.name.partition(" ")
        return (
            username.casefold() if name and not (username.isalpha() and username.istitle()) else ""
        )
    return student.id.casefold() if student.layout is Layout.BLACKBOARD else ""


def _may_be(student: Student, name: str) -> bool:
    """Whether a row with their ID and this name can be theirs."""
    if student.layout is Layout.BRIGHTSPACE:
        return names_agree(student.name.partition(" ")[2], name)
    return student.name == student.id or names_agree(student.name, name)


def _name_of(student: Student) -> str:
    is_a_file = student.layout is Layout.FILES
    return name_key(_FILE_ENDING.sub("", student.name) if is_a_file else student.name)


def _pair_by_group(gradebook: Gradebook, students: Sequence[Student]) -> Pairs | None:
    """For Moodle's group work, whose folders have a group's name and ID. Otherwise None."""
    if gradebook.system is not Layout.MOODLE:
        return None
    folders = defaultdict[str, list[int]](list)
    for index, student in enumerate(students):
        folders[group_key(student.name)].append(index)
    people = gradebook.people
    named = gradebook.column_named("group")
    in_english = gradebook.column_named("identifier") is not None
    for column in range(len(gradebook.headings)) if named is None and not in_english else [named]:
        groups = {each.row: group_key(gradebook.cell(each.row, column)) for each in people}
        is_names = all(name_key(groups[each.row]) == name_key(each.name) for each in people)
        if not is_names and any(group in folders for group in groups.values() if group):
            return {row: folders[g][0] for row, g in groups.items() if len(folders.get(g, ())) == 1}
    return None


def _pair_once(
    students: Sequence[Student],
    people: Sequence[Person],
    ours: Callable[[Student], str],
    theirs: Callable[[Person], str],
) -> Pairs:
    """By the keys that exactly one student and one row have."""
    places: defaultdict[str, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
    for person in people:
        places[theirs(person)][0].append(person.row)
    for index, student in enumerate(students):
        places[ours(student)][1].append(index)
    return {a[0]: b[0] for key, (a, b) in places.items() if key and len(a) == len(b) == 1}

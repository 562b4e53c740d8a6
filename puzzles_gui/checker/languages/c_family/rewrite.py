"""C++ and C as people write them, made into code that compiles beside the judge."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tree_sitter import Node

from puzzles_gui.checker.languages.c_family.run_time_checks import add_run_time_checks
from puzzles_gui.checker.languages.conventions import no_solution_error
from puzzles_gui.checker.languages.entries import (
    find_entry,
    find_unused,
    guessed_parameter,
    is_stub,
)
from puzzles_gui.checker.languages.instrument import Dialect, instrument
from puzzles_gui.checker.languages.table import C, CodeLanguage
from puzzles_gui.checker.languages.trees import (
    BLOCKS,
    CALLS,
    Edits,
    ancestors,
    child_by_field,
    clean_pasted,
    line_of,
    lines_missing_a_semicolon,
    name_of,
    parameters_of,
    parse,
    text,
    walk,
    words_in,
)
from puzzles_gui.checker.protocol import (
    FALSE,
    NOT_A_NUMBER,
    NOTHING,
    TRUE,
    BuildOrder,
    Cause,
    EntryFunction,
)
from puzzles_gui.checker.signature import Form, Signature, Type

_CLASSES = {"class_specifier", "struct_specifier"}


def _step(line: int, names: Sequence[str]) -> str:
    shown = "".join(f"{_show(name)}, " for name in names)
    return f"puzzles_at({line}) && ({shown}puzzles_step())"


def _show(name: str) -> str:
    if name.endswith("[]"):
        return f"PUZZLES_SHOW_ARRAY({name[:-2]})"
    pointer, arrow, _ = name.partition("->")
    return f"({pointer} ? PUZZLES_SHOW({name}) : (void)0)" if arrow else f"PUZZLES_SHOW({name})"


def _gives_a_value(function: Node) -> bool:
    return text(child_by_field(function, "type")) not in ("", "void", "auto")


def _returning(function: Node, value: Node) -> str:
    """A bare 0 for a pointer, a list in braces and a call that gives nothing have no type."""
    declarator = child_by_field(function, "declarator")
    if value.type == "initializer_list" or (declarator and "pointer" in declarator.type):
        return ""
    if text(child_by_field(function, "type")) == "bool":
        return "PUZZLES_RETURN_TRUTH"
    return "PUZZLES_RETURN" if _gives_a_value(function) or value.type not in CALLS else ""


_DIALECT = Dialect(
    _step,
    condition=("((void)({step}), (", "))"),
    call=('PUZZLES_ENTER("{name}");', ""),
    returning=_returning,
    halting='puzzles_halt("{cause}");',
    refused={
        Cause.EXIT: r"(?<!\. )\b_?(exit|Exit) \(",
        Cause.INPUT: r"\b(scanf|getchar|gets) \(|\bcin >>",
        Cause.FILES: r"(?<![.>] )\b((f|fre)?open|unlink|rename) \(|\b([io]?fstream|filesystem)\b",
        Cause.PROGRAMS: r"(?<![.>] )\b(system|popen|fork|kill|exec[lv]\w*) \(",
        Cause.NETWORK: r"(?<![.>] )\b(socket|getaddrinfo) \(",
    },
    ends_unchecked=_gives_a_value,
)


class CFile(NamedTuple):
    plain: str
    marked: str
    """In both, the lines have the learner's numbers."""
    entry: EntryFunction | None
    call: str
    """Statements that return the answer for the arguments in `given`."""
    line: int
    """Of the solution."""
    headers: list[str]
    words: set[str]
    global_names: set[str]
    missing_semicolons: list[int]


def rewrite_c(code: str, order: BuildOrder, language: CodeLanguage, long_is_short: bool) -> CFile:
    """Raises Refusal."""
    code = _without_main(clean_pasted(code), language)
    root, edits = parse(code, language), Edits(code)
    outer = list(walk(root, skip=lambda node: node.type in BLOCKS))
    functions = [node for node in outer if node.type == "function_definition"]
    entry, called = find_entry(code, functions, order, lambda each: "".join(_scopes(each)[-1:]))
    if not (entry or root.has_error):
        raise no_solution_error(order, code)
    called = called and _with_lists_in_one_place(called, order.signature)
    includes = [node for node in outer if node.type == "preproc_include"]
    has_method = any(name_of(each) == "guess" and _is_method(each) for each in functions)
    declaring = ("declaration",) if has_method else ("declaration", "field_declaration")
    for node in (*includes, *(n for n in outer if n.type in declaring and _declares_guess(n))):
        edits.replace(node)
    for function in filter(is_stub, functions) if entry else ():
        _give_real_replies(function, edits)
    free = [
        each for each in functions if each.parent == root and name_of(each) and not _scopes(each)
    ]
    for node in find_unused(root, entry, free) if entry else ():
        edits.replace(node)
    if long_is_short:
        _widen_long(root, edits)
    named = (re.search(r'<(.+)>|"(uthash\.h)"', text(each)) for each in includes)
    headers = [found[1] or found[2] for found in named if found]
    headers += ["uthash.h"] * ("UT_hash_handle" in code)  # The judge includes it unasked.
    plain, dialect = edits.result(), _DIALECT if order.guarded else _DIALECT._replace(refused={})
    return CFile(
        plain,
        instrument(add_run_time_checks(plain, language), language, dialect),
        called,
        _write_call(entry, called, functions, language, order.signature)
        if entry and called
        else "",
        line_of(entry) if entry else 1,
        [header for header in headers if not header.startswith("bits/")],
        set(re.findall(r"\w+", " ".join(text(n) for n in walk(root) if _is_word(n)))),
        set(_global_names(outer)),
        lines_missing_a_semicolon(root),
    )


def _is_word(node: Node) -> bool:
    return node.type.endswith("identifier") or node.type == "preproc_arg"


def _without_main(code: str, language: CodeLanguage) -> str:
    """One that does not parse is taken to run to its brace at the margin, or else to the end."""
    if not parse(code, language).has_error:
        return code
    main = r"(?ms)^(?:int|void|signed)\s+main\s*\(.*?(?:^\}|\Z)"
    return re.sub(main, lambda found: "\n" * found[0].count("\n"), code)


def _scopes(function: Node) -> list[str]:
    """Its namespaces and classes, outermost first."""
    around = (
        each for each in ancestors(function) if each.type in {*_CLASSES, "namespace_definition"}
    )
    qualifiers = text(child_by_field(function, "declarator", "declarator")).split("::")[:-1]
    return [*filter(None, (name_of(each) for each in reversed(list(around)))), *qualifiers]


def _is_method(function: Node) -> bool:
    in_class = any(each.type in _CLASSES for each in ancestors(function))
    return in_class or "::" in text(child_by_field(function, "declarator", "declarator"))


def _declares_guess(node: Node) -> bool:
    declarator = child_by_field(node, "declarator")
    is_function = declarator and declarator.type == "function_declarator"
    return bool(is_function) and name_of(node) == "guess" and len(parameters_of(node)) == 1


def _give_real_replies(function: Node, edits: Edits) -> None:
    if len(parameters_of(function)) == 1 and not _scopes(function):
        edits.replace(function)  # The judge's own is declared above everything.
    elif body := child_by_field(function, "body"):
        edits.replace(body, f"{{ return puzzles_guess({guessed_parameter(function)}); }}")


def _widen_long(root: Node, edits: Edits) -> None:
    for node in walk(root):
        words = text(node).split() if node.type == "sized_type_specifier" else []
        if words.count("long") == 1 and "double" not in words:
            edits.insert(node.start_byte, "long ")
        elif node.type == "number_literal" and re.fullmatch(r"\d+[lL]", text(node)):
            edits.insert(node.end_byte, text(node)[-1])


def _with_lists_in_one_place(entry: EntryFunction, signature: Signature) -> EntryFunction:
    """The call is compiled once, so only numbers can change places."""

    def types(form: Form) -> list[Type]:
        return [signature.parameters[each].type for each in form]

    return entry._replace(forms=[e for e in entry.forms if types(e) == types(entry.forms[0])])


def _write_call(
    function: Node,
    entry: EntryFunction,
    functions: list[Node],
    language: CodeLanguage,
    signature: Signature,
) -> str:
    """Further parameters, and a constructor's, can only serve the file's own guess."""
    scopes, form = _scopes(function), entry.forms[0]
    callee = "::".join([*scopes, entry.name])
    if _is_method(function):
        makers = (len(_required(each)) for each in functions if name_of(each) == scopes[-1])
        picks = ", ".join(["1"] * min(makers, default=0))
        callee = f"{'::'.join(scopes)}({picks}).{entry.name}"
    declarations = [
        _declare_argument(place, parameter, signature.parameters[index].type, language)
        for place, (parameter, index) in enumerate(zip(parameters_of(function), form, strict=False))
    ]
    arguments = [f"puzzles_{place}" for place in range(len(form))]
    call = f"{callee}({', '.join(arguments + ['1'] * (len(_required(function)) - len(form)))})"
    if text(child_by_field(function, "type")) == "void":
        answer = f"({call}, {NOTHING}LL)"
    elif signature.result is Type.TRUTH or (_returns_truth(function) and not signature.has_oracle):
        answer = f"{call} ? {TRUE}LL : {FALSE}LL"
    else:
        answer = call if language is C else f"puzzles_answer({call}, {NOTHING}LL, {NOT_A_NUMBER}LL)"
    return f"{' '.join(declarations)} return {answer};"


def _declare_argument(place: int, parameter: Node, kind: Type, language: CodeLanguage) -> str:
    name, given = f"puzzles_{place}", f"given[{place}]"
    found = re.search(r"\b(unsigned long long|long long|long|double|float)\b", text(parameter))
    number = found[1] if found else "int"
    if kind is not Type.LIST:
        return f"{number} {name} = {given}.items[0];"
    if language is not C and not re.search(r"[\[*]", text(parameter)):
        return f"std::vector<{number}> {name}({given}.items, {given}.items + {given}.count);"
    if number == "int":
        return f"int *{name} = {given}.items;"
    size = f"{given}.count * sizeof({number})"
    return (
        f"{number} *{name} = ({number} *)puzzles_block(malloc({size} + 1), {size}); "
        f"for (int i = 0; i < {given}.count; i++) {name}[i] = {given}.items[i];"
    )


def _returns_truth(function: Node) -> bool:
    """C often says yes and no with 1 and 0."""
    values = (each.named_children[:1] for each in walk(function) if each.type == "return_statement")
    plain = {text(each) for value in values for each in value if each.type not in CALLS}
    return text(child_by_field(function, "type")) in ("bool", "_Bool") or plain == {"0", "1"}


def _required(function: Node) -> list[Node]:
    return [each for each in parameters_of(function) if each.type == "parameter_declaration"]


def _global_names(outer: list[Node]) -> Iterator[str]:
    for node in outer:
        if node.type in ("declaration", "type_definition", "function_definition"):
            yield from map(name_of, node.children_by_field_name("declarator"))
        elif node.type in ("struct_specifier", "enum_specifier", "enumerator"):
            yield from words_in(child_by_field(node, "name"))

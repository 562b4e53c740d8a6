"""Puts the real `guess` in place of the file's own."""

import ast

from puzzles_gui.checker.child.trimming import called

REAL_GUESS = "<guess>"
"""No variable can have this name, and so none can hide it."""


def replace_own_guess(tree: ast.Module) -> None:
    # A method called guess that calls the real one is a helper, not a stand-in.
    helpers = [
        method
        for owner in tree.body
        if isinstance(owner, ast.ClassDef)
        for method in owner.body
        if isinstance(method, ast.FunctionDef) and method.name == "guess"
        if "guess" in called(method)
    ]

    class Replacer(ast.NodeTransformer):
        def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
            if node.name != "guess" or node in helpers:
                return self.generic_visit(node)
            real = ast.Assign([ast.Name("guess", ast.Store())], ast.Name(REAL_GUESS, ast.Load()))
            return ast.copy_location(real, node)

        def visit_Call(self, node: ast.Call) -> ast.AST:
            if isinstance(node.func, ast.Attribute) and node.func.attr == "guess" and not helpers:
                node.func = ast.copy_location(ast.Name(REAL_GUESS, ast.Load()), node.func)
            if getattr(node.func, "id", None) in ("guess", REAL_GUESS):
                # A stand-in may name its number anything, and take more, such as the pick.
                values = [*node.args, *(keyword.value for keyword in node.keywords if keyword.arg)]
                if values:
                    node.args, node.keywords = values[:1], []
            return self.generic_visit(node)

    Replacer().visit(tree)
    ast.fix_missing_locations(tree)

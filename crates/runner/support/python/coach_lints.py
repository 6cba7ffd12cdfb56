"""Finds the lines that look like bugs. Each check is narrow, so that right programs seldom match."""

import ast

from coach_hooks import note


def subscripts(node: ast.AST) -> "tuple[str, int]":
    """The name and the number of subscripts, which for `grid[y][x]` are `grid` and 2."""
    depth = 0
    while isinstance(node, ast.Subscript):
        node, depth = node.value, depth + 1
    return getattr(node, "id", ""), depth


def depths_written(tree: ast.Module, name: str) -> "list[int]":
    """How many subscripts each write into the list `name` has. An `append` counts as one more."""
    writes = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store):
            writes.append(subscripts(node))
        elif isinstance(node, ast.Attribute) and node.attr == "append":
            owner, depth = subscripts(node.value)
            writes.append((owner, depth + 1))
    return [depth for owner, depth in writes if owner == name]


def repeats_a_list(node: ast.AST) -> bool:
    """Whether it is like `[[0] * n] * n`."""
    if not isinstance(node, ast.BinOp) or not isinstance(node.op, ast.Mult):
        return False
    rows = node.left.elts if isinstance(node.left, ast.List) else []
    return any(isinstance(getattr(row, "left", row), (ast.List, ast.ListComp)) for row in rows)


def check_shared_rows(tree: ast.Module, assignment: ast.Assign) -> None:
    """Shared rows do harm only if a cell is written, and the rows are not replaced first."""
    name = getattr(assignment.targets[0], "id", "")
    value, row_depth = assignment.value, 1
    while isinstance(value, ast.ListComp):
        value, row_depth = value.elt, row_depth + 1
    if name and repeats_a_list(value) and min(depths_written(tree, name), default=0) > row_depth:
        note("rows-are-one-list", assignment.lineno, name)


def conditions(test: ast.expr) -> "set[str]":
    """The parts of `test` that are joined by `and`, in a form that can be compared."""
    if isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And):
        return {ast.dump(part) for part in test.values}
    return {ast.dump(test)}


def check_repeated_test(first: ast.If) -> None:
    # A call, such as `pop()`, may give another value the second time.
    if any(isinstance(node, ast.Call) for node in ast.walk(first.test)):
        return
    later = first
    while later.orelse and isinstance(later.orelse[0], ast.If):
        later = later.orelse[0]
        if conditions(first.test) <= conditions(later.test):
            note("repeated-test", later.test.lineno, "")


def names(node: ast.AST, context: "type[ast.expr_context]") -> "list[str]":
    """Each name within `node` that is read, for `ast.Load`, or set, for `ast.Store`."""
    return [it.id for it in ast.walk(node) if isinstance(it, ast.Name) and type(it.ctx) is context]


def check_hidden_global(tree: ast.Module, function: ast.FunctionDef) -> None:
    """A function that sets a name and never reads it must have meant the global of that name."""
    outside = [it for it in tree.body if isinstance(it, ast.Assign)]
    hidden = {name for statement in outside for name in names(statement, ast.Store)}
    hidden -= set(names(function, ast.Load))
    for node in ast.walk(function):
        if isinstance(node, (ast.Global, ast.Nonlocal)):
            hidden -= set(node.names)
    for node in ast.walk(function):
        if isinstance(node, ast.Assign):
            name = getattr(node.targets[0], "id", "")
            if name in hidden:
                note("missing-global", node.lineno, name)


def check_never_called(tree: ast.Module, function: ast.FunctionDef) -> None:
    """Right programs often keep a small helper, or one that prints the grid, without calling it."""
    inside = names(function, ast.Load)
    has_loop = any(isinstance(node, (ast.For, ast.While)) for node in ast.walk(function))
    is_used = names(tree, ast.Load).count(function.name) > inside.count(function.name)
    if has_loop and "print" not in inside and not is_used and not function.decorator_list:
        note("never-called", function.lineno, function.name)


def note_lints(tree: ast.Module) -> None:
    """A function that is never called is the least sure, so it comes last."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign):
            check_shared_rows(tree, node)
        elif isinstance(node, ast.If):
            check_repeated_test(node)
        elif isinstance(node, ast.FunctionDef):
            check_hidden_global(tree, node)
    for statement in tree.body:
        if isinstance(statement, ast.FunctionDef):
            check_never_called(tree, statement)

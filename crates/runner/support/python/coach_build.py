"""Compiles the program once, without the unused imports that would stop it."""

import ast
import importlib
import importlib.util
import marshal
import os
import py_compile
import sys
import traceback
import warnings

from coach_hooks import SCRATCH, SOURCE, note
from coach_lints import note_lints

# The paths of the copies of the user's other files.
HELPERS = sys.argv[1:]
# In the standard library, and yet of no use on the judge, which is Linux without a screen.
NOT_ON_THE_JUDGE = """asyncio.windows_events asyncio.windows_utils ctypes.wintypes idlelib msilib
    msvcrt nt tkinter turtle turtledemo winreg winsound""".split()
# Importing these does something, so a warm runtime must not do it ahead of the case.
NOT_AHEAD = ("antigravity", "this", "__main__")
# Modules that remember nothing from one case to the next, unless one of the LASTING names is used.
STATELESS = """__future__ array bisect builtins collections copy dataclasses enum functools heapq io
    itertools math operator os os.path pathlib pprint queue re string sys time typing""".split()
LASTING = """__import__ _exit abort environ fork kill modules putenv setattr setprofile
    settrace""".split()


def is_standard(module: str) -> bool:
    if any((module + ".").startswith(name + ".") for name in NOT_ON_THE_JUDGE):
        return False
    top = module.split(".")[0]
    if top in sys.builtin_module_names:
        return True
    spec = importlib.util.find_spec(top)
    if spec is None:
        return False
    places = [spec.origin or ""] + list(spec.submodule_search_locations or [])
    return not any("-packages" in place for place in places)


def file_beside(module: str) -> str:
    """The user's own file for `module`, or an empty string."""
    top = module.split(".")[0]
    return next((it for it in HELPERS if it == top + ".py" or it.startswith(top + "/")), "")


def can_import(module: str, name: str) -> bool:
    """Whether `module` loads and, unless `name` is empty, has that name."""
    try:
        loaded = importlib.import_module(module)
        if name and not hasattr(loaded, name):
            importlib.import_module(module + "." + name)
    except Exception:
        return False
    return True


def is_kept(statement: ast.stmt, alias: ast.alias, used: "set[str]", ahead: "list[str]") -> bool:
    """Whether to keep one imported name. Adds its module to `ahead` if that can be loaded early."""
    is_from = isinstance(statement, ast.ImportFrom)
    module = getattr(statement, "module", alias.name)
    if module in NOT_AHEAD or module == "__future__":
        return True
    is_used = (alias.asname or alias.name.split(".")[0]) in used
    is_star = alias.name == "*"
    if is_standard(module):
        if is_used or can_import(module, alias.name if is_from and not is_star else ""):
            ahead.append(module)
            return True
        # A name that the module lacks is misspelt, and not missing from the judge.
        kind = "misspelt-import" if can_import(module, "") else "missing-module"
        note(kind, statement.lineno, alias.name if kind == "misspelt-import" else module)
        return is_used
    own_file = file_beside(module)
    if own_file:
        note("other-source-file", statement.lineno, own_file)
        # An editor adds `from other import name` unasked. A plain `import` is there to be run.
        return is_used or is_star or not is_from
    note("missing-module", statement.lineno, module)
    return is_used or (is_star and can_import(module, ""))


def drop_useless_imports(tree: ast.Module) -> "list[str]":
    """Returns the modules that remain. An import inside `try` or `if` is the program's own affair."""
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    ahead: list[str] = []
    for statement in list(tree.body):
        is_relative = getattr(statement, "level", 0)
        if isinstance(statement, (ast.Import, ast.ImportFrom)) and not is_relative:
            statement.names = [it for it in statement.names if is_kept(statement, it, used, ahead)]
            if not statement.names:
                tree.body.remove(statement)
    return ahead


def all_imports(tree: ast.Module) -> "list[str]":
    """Each module that is imported anywhere."""
    modules = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            modules += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            modules.append(node.module)
    return modules


def leaves_no_trace(tree: ast.Module) -> bool:
    """Whether all that the program can change is its globals and the attributes of its modules."""
    if not all(module in STATELESS for module in all_imports(tree)):
        return False
    nodes = list(ast.walk(tree))
    aliases = [alias for node in nodes if isinstance(node, ast.ImportFrom) for alias in node.names]
    borrowed = {alias.asname or alias.name for alias in aliases}
    for node in nodes:
        if any(getattr(node, field, None) in LASTING for field in ("id", "attr", "name")):
            return False
        if isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load):
            # Such as `Queue.limit = 1`, or `queue.Queue.limit = 1`.
            outer = getattr(node.value, "value", None)
            if getattr(node.value, "id", "") in borrowed or getattr(outer, "id", "") in STATELESS:
                return False
    return True


def mark_loops(tree: ast.Module) -> None:
    """Puts in the calls of the hooks that `src/loops.rs` describes."""
    for node in list(ast.walk(tree)):
        if isinstance(node, (ast.For, ast.While)):
            marks = f"__coach_round__({node.lineno})"
        elif isinstance(node, ast.FunctionDef):
            calls = [each for each in ast.walk(node) if isinstance(each, ast.Call)]
            lines = [-call.lineno for call in calls if name_called(call) == node.name]
            marks = f"__coach_enter__({node.name!r})"
            if lines:
                marks += f"; __coach_round__({max(lines)})"
        else:
            continue
        node.body[:0] = ast.parse("\n" * (node.lineno - 1) + marks).body


def name_called(call: ast.Call) -> str:
    """The name in `name()` or `self.name()`."""
    if isinstance(call.func, ast.Attribute) and getattr(call.func.value, "id", "") == "self":
        return call.func.attr
    return getattr(call.func, "id", "")


def main() -> None:
    if sys.implementation.name == "pypy":
        print("pypy: yes")
    # In a virtual environment on Windows, `python.exe` only starts the real one as its child.
    real = getattr(sys, "_base_executable", "") if os.name == "nt" else ""
    print("interpreter:", real or sys.executable, flush=True)
    # The user's own folders are out of reach: what the program needs of them has been copied.
    folders = os.environ.get("PYTHONPATH", "").split(os.pathsep)
    own = [os.path.abspath(it) for it in folders if "-packages" not in it]
    sys.path[:] = [it for it in sys.path if it not in own]
    warnings.simplefilter("ignore")
    with open(SOURCE, encoding="utf-8") as file:
        text = file.read()
    try:
        code = traced = compile(text, SOURCE, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        sys.exit("".join(traceback.format_exception_only(type(error), error)).rstrip())
    try:
        tree = ast.parse(text, SOURCE)
        ahead = drop_useless_imports(tree)
        code = compile(tree, SOURCE, "exec", dont_inherit=True)
        # A fork costs several times as much as a small case, and Windows has none.
        if leaves_no_trace(tree):
            print("warm: in-place")
        elif hasattr(os, "fork"):
            print("warm: fork")
        note_lints(tree)
        mark_loops(tree)
        traced = compile(tree, SOURCE, "exec", dont_inherit=True)
    except (RecursionError, ImportError, ValueError):
        # A program that is too deep or too strange to adapt runs as it is.
        ahead = []
    for name, program in (("main.code", code), ("traced.code", traced)):
        with open(os.path.join(SCRATCH, name), "wb") as compiled:
            marshal.dump((program, ahead, sys.path[1:]), compiled)
    for module in ("coach_hooks.py", "coach_launch.py"):
        py_compile.compile(os.path.join(os.path.dirname(__file__), module))


if __name__ == "__main__":
    main()

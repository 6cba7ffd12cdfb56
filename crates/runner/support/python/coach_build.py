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
from typing import List, Set, Union

from coach_hooks import BESIDE, CODE, SOURCE, note

Import = Union[ast.Import, ast.ImportFrom]

# In the standard library, and yet of no use on the judge, which is Linux without a screen.
NOT_ON_THE_JUDGE = (
    "asyncio.windows_events", "asyncio.windows_utils", "ctypes.wintypes", "idlelib", "msilib",
    "msvcrt", "nt", "tkinter", "turtle", "turtledemo", "winreg", "winsound",
)
# Importing these does something, so a warm runtime must not do it ahead of the case.
NOT_AHEAD = ("antigravity", "this", "__main__")
# Modules that remember nothing from one case to the next, unless one of the LASTING names is used.
STATELESS = (
    "__future__", "array", "bisect", "builtins", "collections", "copy", "dataclasses", "enum", "functools",
    "heapq", "io", "itertools", "math", "operator", "os", "os.path", "pathlib", "pprint", "queue", "re",
    "string", "sys", "time", "typing",
)
LASTING = (
    "__import__", "_exit", "abort", "environ", "fork", "kill", "modules", "putenv", "setattr",
    "setprofile", "settrace",
)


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
    for name in (top + ".py", os.path.join(top, "__init__.py"), module.replace(".", "/") + ".py"):
        if os.path.isfile(os.path.join(BESIDE, name)):
            return name
    return ""


def can_import(module: str, name: str) -> bool:
    """Whether `module` loads and, unless `name` is empty, has that name."""
    try:
        loaded = importlib.import_module(module)
        if name and not hasattr(loaded, name):
            importlib.import_module(module + "." + name)
    except Exception:
        return False
    return True


def is_kept(statement: Import, alias: ast.alias, used: Set[str], ahead: List[str]) -> bool:
    """Whether to keep one imported name. Adds its module to `ahead` if that can be loaded early."""
    is_from = isinstance(statement, ast.ImportFrom)
    module = statement.module if is_from else alias.name
    if module in NOT_AHEAD or module == "__future__":
        return True
    is_used = (alias.asname or alias.name.split(".")[0]) in used
    is_star = alias.name == "*"
    if is_standard(module):
        if is_used or can_import(module, alias.name if is_from and not is_star else ""):
            ahead.append(module)
            return True
        note("module", statement.lineno, module)
        return is_used
    own_file = file_beside(module)
    if own_file:
        note("beside", statement.lineno, own_file)
        return is_used or is_star
    note("module", statement.lineno, module)
    return is_used or (is_star and can_import(module, ""))


def drop_useless_imports(tree: ast.Module) -> List[str]:
    """Returns the modules that remain. An import inside `try` or `if` is the program's own affair."""
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    ahead: List[str] = []
    for statement in list(tree.body):
        if isinstance(statement, (ast.Import, ast.ImportFrom)) and not getattr(statement, "level", 0):
            statement.names = [each for each in statement.names if is_kept(statement, each, used, ahead)]
            if not statement.names:
                tree.body.remove(statement)
    return ahead


def all_imports(tree: ast.Module) -> List[str]:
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
    borrowed = {alias.asname or alias.name for node in nodes if isinstance(node, ast.ImportFrom) for alias in node.names}
    for node in nodes:
        if any(getattr(node, field, None) in LASTING for field in ("id", "attr", "name")):
            return False
        if isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load):
            # Such as `Queue.limit = 1`, or `queue.Queue.limit = 1`.
            owner = node.value
            if getattr(owner, "id", "") in borrowed or getattr(getattr(owner, "value", None), "id", "") in STATELESS:
                return False
    return True


def warm_mode(tree: ast.Module) -> str:
    """A fork costs several times as much as a small case, and Windows has none."""
    if leaves_no_trace(tree):
        return "in-place"
    return "fork" if hasattr(os, "fork") else "none"


def main() -> None:
    print("interpreter:", sys.executable, flush=True)
    warnings.simplefilter("ignore")
    with open(SOURCE, encoding="utf-8") as file:
        text = file.read()
    try:
        code = compile(text, SOURCE, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        sys.exit("".join(traceback.format_exception_only(type(error), error)).rstrip())
    try:
        tree = ast.parse(text, SOURCE)
        ahead = drop_useless_imports(tree)
        needs_packages = not all(module in NOT_AHEAD or is_standard(module) for module in all_imports(tree))
        code = compile(tree, SOURCE, "exec", dont_inherit=True)
        print("warm:", warm_mode(tree))
    except (RecursionError, ImportError, ValueError):
        # A program that is too deep or too strange to adapt runs as it is.
        ahead = []
        needs_packages = True
    with open(CODE, "wb") as file:
        marshal.dump((code, ahead, needs_packages), file)
    for module in ("coach_hooks.py", "coach_launch.py"):
        py_compile.compile(os.path.join(os.path.dirname(__file__), module))


main()

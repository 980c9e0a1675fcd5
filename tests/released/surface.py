"""Lists every public name of the source, with its arguments."""

import ast
import inspect
import pkgutil
from importlib import import_module

from pydantic import BaseModel


def arguments(thing):
    """Each as `name`, `name=` if it has a default, or `*name` if it is by keyword only."""
    if isinstance(thing, type(BaseModel)):
        thing.model_rebuild(raise_errors=False)  # one that is built on first use has none till then
    try:
        parameters = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return None
    stars = {"KEYWORD_ONLY": "*", "VAR_POSITIONAL": "...", "VAR_KEYWORD": "**"}
    return [
        stars.get(p.kind.name, "") + p.name + "=" * (p.default is not p.empty) for p in parameters
    ]


def _defined(node):
    for part in node.body:
        targets = getattr(part, "targets", None) or [getattr(part, "target", None)]
        each = (one for target in targets for one in getattr(target, "elts", [target]))
        found = [getattr(part, "name", ""), *(getattr(one, "id", "") for one in each)]
        yield from ((name, part) for name in found if name and not name.startswith("_"))


def _names(owner, node, prefix=""):
    for name, part in _defined(node):
        if hasattr(owner, name):
            declared = isinstance(part, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef)
            yield prefix + name, arguments(getattr(owner, name)) if declared else None
        if isinstance(part, ast.ClassDef):
            yield from _names(getattr(owner, name), part, f"{name}.")


def surface():
    for root in map(import_module, ("bot", "cogs")):
        for found in pkgutil.walk_packages(root.__path__, f"{root.__name__}."):
            module = import_module(found.name)
            yield found.name, dict(_names(module, ast.parse(inspect.getsource(module))))

"""names.py CHECKOUT: prints each public name of that code, with its parameters if it has any."""

import ast
import inspect
import sys
from importlib import import_module
from pathlib import Path

PACKAGES = ("arena", "games", "sitekit", "solver", "wordlesite", "wordlists")
# Scripts, and files that run inside the sandbox.
NOT_IMPORTED = ("migrations", "__main__", "house.programs", "harness.", ".probe", ".launcher")


def modules_in(checkout, folders):
    for path in sorted(path for folder in folders for path in (checkout / folder).rglob("*.py")):
        name = ".".join(path.relative_to(checkout).with_suffix("").parts)
        yield name.removesuffix(".__init__"), ast.parse(path.read_text())


def defined_in(body):
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name, node
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            yield from ((each.id, node) for each in targets if isinstance(each, ast.Name))


def public_names(checkout):
    """What a module defines or lists in `__all__`, and what the tests and benchmarks import."""
    for module, tree in modules_in(checkout, PACKAGES):
        if any(part in module for part in NOT_IMPORTED):
            continue
        yield from ((module, name) for name in getattr(import_module(module), "__all__", ()))
        for name, node in defined_in(tree.body):
            yield module, name
            for member in node.body if isinstance(node, ast.ClassDef) else ():
                if isinstance(member, ast.FunctionDef):
                    yield module, f"{name}.{member.name}"
    for _, tree in modules_in(checkout, ["tests", "benchmarks"]):
        for node in ast.walk(tree):
            if isinstance(node, ast.ImportFrom) and node.module.startswith(PACKAGES):
                yield from ((node.module, alias.name) for alias in node.names)


def find(module, name):
    first, *members = name.split(".")
    value = getattr(__import__(module, fromlist=[first]), first)
    for member in members:
        value = getattr(value, member)
    return value


def parameters_of(value):
    """As in a `def`, with `...` for each default. Empty for what we did not define."""
    if inspect.isclass(value):
        constructors = (vars(value).get(name) for name in ("__init__", "__new__"))
        is_ours = any(constructors) and not hasattr(value, "__members__")
    else:
        is_ours = inspect.isroutine(inspect.unwrap(value)) if callable(value) else False
    if not is_ours or not getattr(value, "__module__", "").startswith(PACKAGES):
        return ""
    parameters = [
        each.replace(
            annotation=each.empty, default=each.empty if each.default is each.empty else ...
        )
        for each in inspect.signature(value).parameters.values()
    ]
    return str(inspect.Signature(parameters)).replace("Ellipsis", "...")


if __name__ == "__main__":
    for module, name in sorted(set(public_names(Path(sys.argv[1])))):
        if name != "logger" and not any(part[0] in "_*" for part in name.split(".")):
            print(f"{module}:{name}{parameters_of(find(module, name))}")

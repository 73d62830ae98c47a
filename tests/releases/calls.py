"""Whether every call that fitted a released name still fits today's."""

import ast
import inspect

from arena.old_names.calls import TwoForms
from tests.releases.inside.names import find


def broken(line):
    """What has become of one line of a release's `names.txt`. Empty if it still works."""
    place, bracket, parameters = line.partition("(")
    try:
        value = find(*place.split(":"))
    except (ImportError, AttributeError):
        return f"{place} is gone"
    if not bracket:
        return ""
    faults = [call_fault(bracket + parameters, signature) for signature in _signatures_of(value)]
    return f"{place}: {faults[0]}" if all(faults) else ""


def _signatures_of(value):
    """A function whose parameters differ between two releases has both forms."""
    if inspect.isclass(value) and isinstance(value.__init__, TwoForms):
        both = value.__init__.signatures
        return [each.replace(parameters=list(each.parameters.values())[1:]) for each in both]
    if isinstance(getattr(value, "__func__", value), TwoForms):
        return value.signatures
    return [inspect.signature(value)]


def call_fault(released_parameters, signature):
    old = ast.parse(f"def released{released_parameters}: ...").body[0].args
    everything = [each.arg for each in old.posonlyargs + old.args]
    needed = everything[: len(everything) - len(old.defaults)]
    positional = [name for name in everything if name in needed or not name.startswith("_")]
    keywords = {each.arg: each.arg for each in old.kwonlyargs}
    needed_keywords = {
        each.arg: each.arg
        for each, default in zip(old.kwonlyargs, old.kw_defaults, strict=True)
        if default is None
    }
    try:
        signature.bind(*needed, **needed_keywords)
        by_place = signature.bind(*positional, **keywords).arguments
    except TypeError as fault:
        return str(fault)
    moved = [name for name in positional[len(old.posonlyargs) :] if by_place.get(name) != name]
    return f"{moved[0]} has moved or is renamed" if moved else ""

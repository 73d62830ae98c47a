"""Keeps released names importable from where they were, as the very same objects.

Each package lists what has moved in its `old_names/moves.py`, and passes that table to `serve`.
This module is in `solver` because every other package may import that one.

    "games.old": "games.feature.new"             a whole module
    "games.old:name": "games.other:new_name"     one name, wherever the rest of its module is
"""

import sys
from collections import defaultdict
from collections.abc import Mapping, Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from itertools import accumulate
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

_modules: dict[str, str] = {}
_packages: set[str] = set()  # All that once held a module which has moved or changed.
_names: dict[str, dict[str, str]] = defaultdict(dict)
_adapters: dict[str, dict[str, str]] = defaultdict(dict)


def serve(package: str, moves: Mapping[str, str], adapters: Mapping[str, str] = {}) -> None:
    """`adapters` gives, for a function's present place, the decorator that it gets on import."""
    for old, new in moves.items():
        module, _, name = old.partition(":")
        _packages.update(accumulate(module.split(".")[:-1], "{}.{}".format))
        if name:
            _names[module][name] = new
        else:
            _modules[module] = new
    for place, adapter in adapters.items():
        module, _, name = place.partition(":")
        _adapters[module][name] = adapter
    if package in _names:
        sys.modules[package].__class__ = _ModuleWithOldNames
    if _FINDER not in sys.meta_path:
        sys.meta_path.insert(0, _FINDER)


def _present_place(module: str, name: str) -> tuple[ModuleType, str] | None:
    if place := _names[module].get(name):
        new_module, _, new_name = place.partition(":")
        return import_module(new_module), new_name
    if module in _modules and not name.startswith("__"):
        return import_module(_modules[module]), name
    return None


class _ModuleWithOldNames(ModuleType):
    """Reads and sets each of its old names at that name's present place."""

    def __getattr__(self, name: str) -> Any:
        if place := _present_place(self.__name__, name):
            return getattr(*place)
        raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")

    def __setattr__(self, name: str, value: object) -> None:
        # Importing a submodule sets it on its package. That must not be redirected.
        place = None if isinstance(value, ModuleType) else _present_place(self.__name__, name)
        if place:
            setattr(*place, value)
        else:
            super().__setattr__(name, value)


class _MovedModuleLoader(Loader):
    def exec_module(self, module: ModuleType) -> None:
        name = module.__name__
        if _names.get(name) or name not in _modules or hasattr(module, "__path__"):
            module.__class__ = _ModuleWithOldNames
        else:
            # An import gives whatever it finds here once the loader has run.
            sys.modules[name] = import_module(_modules[name])


class _ChangedModuleLoader(SourceFileLoader):
    """For a module that is still there, but has lost names or has changed its parameters."""

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _ModuleWithOldNames(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        for path, adapter in _adapters[module.__name__].items():
            class_name, _, name = path.rpartition(".")
            owner = getattr(module, class_name) if class_name else module
            setattr(owner, name, resolve_name(adapter)(getattr(owner, name)))


class _Finder(MetaPathFinder):
    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        has_changed = _names.get(fullname) or _adapters.get(fullname)
        if not (has_changed or fullname in _modules or fullname in _packages):
            return None
        spec = PathFinder.find_spec(fullname, path)
        # An upgrade can leave an old folder behind, with nothing in it but compiled files.
        if spec is None or spec.origin is None:
            return ModuleSpec(fullname, _MovedModuleLoader(), is_package=fullname in _packages)
        if fullname in _packages and spec.submodule_search_locations is None:
            spec.submodule_search_locations = []  # It was a package, and is a module now.
        spec.loader = _ChangedModuleLoader(fullname, spec.origin)
        return spec


_FINDER = _Finder()

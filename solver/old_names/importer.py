"""Keeps released names importable from where they were, as the very same objects.

Each package lists what has moved in its `moves.py`, and passes that table to `serve`. This module
is in `solver` because every other package may import that one.

    "games.play": "games.daily.play"                   a whole module
    "games.leagues:join": "games.leagues.joins:join"   one name, wherever the rest of its module is
"""

import sys
from collections import defaultdict
from collections.abc import Mapping, Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

_modules: dict[str, str] = {}
_names: dict[str, dict[str, str]] = defaultdict(dict)


def serve(package: str, moves: Mapping[str, str]) -> None:
    for old, new in moves.items():
        module, _, name = old.partition(":")
        if name:
            _names[module][name] = new
        else:
            _modules[module] = new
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
        # Python sets each submodule on its package, and that must stay here.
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


class _Finder(MetaPathFinder):
    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if fullname not in _modules and not _names.get(fullname) and not _held_moves(fullname):
            return None
        spec = None if fullname in _modules else PathFinder.find_spec(fullname, path)
        if spec is None or spec.origin is None:
            return ModuleSpec(fullname, _MovedModuleLoader(), is_package=_held_moves(fullname))
        # The module is still there, and has only lost some of its names.
        spec.loader.create_module = lambda _: _ModuleWithOldNames(fullname)  # type: ignore[union-attr]
        return spec


def _held_moves(package: str) -> bool:
    return any(old.startswith(f"{package}.") for old in (*_modules, *_names))


_FINDER = _Finder()

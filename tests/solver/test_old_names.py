import sys
from importlib import import_module

import pytest

from solver.old_names import importer

FILES = {
    "__init__.py": "",
    "stays.py": "KEPT = 1\n",
    "feature/__init__.py": "",
    "feature/rules.py": "LIMIT = 5\ndef check(): return LIMIT\n",
    "retired.py": "UNUSED = 'unused'\n",
}
MOVES = {
    "old": "feature.rules",
    "views.page": "feature.rules",
    "split": "feature.rules",
    "split:UNUSED": "retired:UNUSED",
    "stays:is_fine": "feature.rules:check",
    "feature:LIMIT": "feature.rules:LIMIT",
}


@pytest.fixture
def load(tmp_path, monkeypatch, request):
    package = f"sample_{abs(hash(request.node.name))}"
    for name, source in FILES.items():
        (path := tmp_path / package / name).parent.mkdir(exist_ok=True)
        path.write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    import_module(package)
    importer.serve(package, {f"{package}.{old}": f"{package}.{new}" for old, new in MOVES.items()})
    yield lambda name: import_module(f"{package}.{name}")
    for name in [name for name in sys.modules if name.startswith(package)]:
        del sys.modules[name]


@pytest.mark.parametrize("old", ["old", "views.page"])
def test_a_moved_module_is_the_same_module_and_keeps_its_own_name(load, old):
    assert load(old) is load("feature.rules")
    assert load(old).__spec__.name.endswith(".feature.rules")


def test_a_name_is_found_wherever_the_rest_of_its_module_went(load):
    assert load("stays").is_fine is load("split").check is load("feature.rules").check
    assert (load("stays").KEPT, load("split").UNUSED, load("feature").LIMIT) == (1, "unused", 5)


@pytest.mark.parametrize("old", ["old", "split", "feature"])
def test_setting_an_old_name_sets_the_present_one(load, old):
    load(old).LIMIT = 6
    assert load("feature.rules").check() == 6


def test_what_never_existed_is_still_missing(load):
    assert not any(hasattr(load(module), "nothing") for module in ("stays", "split", "views"))
    with pytest.raises(ModuleNotFoundError):
        load("views.nothing")

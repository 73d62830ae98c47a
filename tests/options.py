"""The project's own pytest options."""

import gc
import os

import pytest

from sitekit.garbage import ALLOCATIONS_BETWEEN_COLLECTIONS

SERVER_FIXTURES = {"browser", "live_server", "new_site", "postgres", "redis"}
# Most tests here start processes, search exhaustively or walk every page, so all count as `slow`.
SLOW_PLACES = (
    "tests/arena/contests/test_api.py",
    "tests/arena/contests/test_closing.py",
    "tests/arena/contests/test_entry_pages.py",
    "tests/arena/judge/",
    "tests/arena/sandbox/",
    "tests/arena/test_guide.py",
    "tests/arena/test_house_",
    "tests/arena/test_judg",
    "tests/arena/test_modules.py",
    "tests/arena/test_privacy.py",
    "tests/arena/test_solve_",
    "tests/games/test_roll_up.py",
    "tests/solver/test_coaching.py",
    "tests/solver/test_exact",
    "tests/solver/test_turns.py",
    "tests/wordlesite/test_backups.py",
    "tests/wordlesite/test_every_route.py",
    "tests/wordlesite/test_neighbours.py",
)
# Redis has this many databases, and each worker takes one.
MAX_WORKERS = 16

gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS)


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="count a skipped test as a failure")
    parser.addoption(
        "--database-only", action="store_true", help="run only tests that use Django's database"
    )
    parser.addoption(
        "--quick", action="store_true", help="leave out tests that start a server or are slow"
    )


@pytest.hookimpl(optionalhook=True, tryfirst=True)
def pytest_xdist_auto_num_workers(config):
    """One more than the cores, since a test of a real site spends much of its time waiting."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores if config.getoption("--quick") else cores + 1, MAX_WORKERS)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    # Left to chance, it may start last and keep the other workers waiting for minutes.
    items.sort(key=lambda item: not item.get_closest_marker("longest"))
    for option, is_wanted in {"--database-only": _uses_database, "--quick": _is_quick}.items():
        if config.getoption(option):
            config.hook.pytest_deselected(items=[item for item in items if not is_wanted(item)])
            items[:] = filter(is_wanted, items)


def _is_quick(item):
    is_slow = item.get_closest_marker("slow") or item.nodeid.startswith(SLOW_PLACES)
    return SERVER_FIXTURES.isdisjoint(item.fixturenames) and not is_slow


def _uses_database(item):
    fixtures = {"db", "transactional_db", "live_server"}.intersection(item.fixturenames)
    return bool(fixtures or item.get_closest_marker("django_db"))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    return _failed_if_skipped((yield), item.config)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    return _failed_if_skipped((yield), collector.config)


def _failed_if_skipped(report, config):
    if report.skipped and config.getoption("--no-skips") and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"{report.longrepr[-1]} (--no-skips)"
    return report

"""The project's own pytest options, and the markers that follow from a test's fixtures."""

import gc
import os

import pytest

from sitekit.garbage import ALLOCATIONS_BETWEEN_COLLECTIONS

SITE_FIXTURES = {"new_site", "shared_site"}
EXTENDED_FIXTURES = {*SITE_FIXTURES, "browser", "postgres"}
SERVER_FIXTURES = {*EXTENDED_FIXTURES, "live_server", "redis"}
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
    parser.addoption(
        "--late-replies", action="store_true", help="delay each reply to a browser test's page"
    )


@pytest.hookimpl(optionalhook=True, tryfirst=True)
def pytest_xdist_auto_num_workers(config):
    """One more than the cores, since a test that starts a process spends some time waiting."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores if config.getoption("--quick") else cores + 1, MAX_WORKERS)


def pytest_itemcollected(item):
    if EXTENDED_FIXTURES.intersection(item.fixturenames) and not item.get_closest_marker("tour"):
        item.add_marker("extended")
    if SERVER_FIXTURES.intersection(item.fixturenames) or item.get_closest_marker("extended"):
        item.add_marker("slow")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    # Left to chance, it may start last and keep the other workers waiting for minutes.
    items.sort(key=lambda item: not item.get_closest_marker("longest"))
    for option, is_wanted in {"--database-only": _uses_database, "--quick": _is_quick}.items():
        if config.getoption(option):
            config.hook.pytest_deselected(items=[item for item in items if not is_wanted(item)])
            items[:] = filter(is_wanted, items)


def _is_quick(item):
    return not item.get_closest_marker("slow")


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

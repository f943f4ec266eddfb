import gc
import shutil
from contextlib import contextmanager
from datetime import timedelta
from random import Random

import pytest

from league import clock
from league.store import vault
from tests.support.gm import Gm
from tests.support.pgbouncer import Pooler
from tests.support.postgres import Cluster
from tests.support.requirements import IN_CI

pytest.register_assert_rewrite("tests.survival.night")


def pytest_collection_finish():
    # As the `league` command does. Otherwise the collector keeps looking through every test module.
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def _clean_environment(monkeypatch):
    for name in ("LEAGUE_DB", "LEAGUE_ACTOR", "COLUMNS", "FORCE_COLOR", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)


@contextmanager
def _seeds_from(name):
    """League's "random" seeds are the same on every run, so that no test fails by bad luck."""
    chance = Random(name)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(vault, "token_hex", lambda size: chance.randbytes(size).hex())
        yield


@pytest.fixture(autouse=True)
def _same_luck(request):
    with _seeds_from(request.node.nodeid):
        yield


@pytest.fixture
def wait(monkeypatch):
    """Stops the clock, and moves it on when called."""
    now = [clock.now()]
    monkeypatch.setattr(clock, "now", lambda: now[0])
    return lambda **time: now.insert(0, now[0] + timedelta(**time))


@pytest.fixture(scope="session")
def cluster():
    started = Cluster()
    yield started
    started.remove()


@pytest.fixture(scope="session")
def pooler(cluster):
    """PgBouncer in transaction mode. `pooler.new_database()` is an address through it."""
    started = Pooler(cluster)
    yield started
    started.remove()


@pytest.fixture(params=["sqlite", "postgresql"])
def nowhere(request, tmp_path):
    """A place for a league in each database, with no league in it yet."""
    if request.param == "sqlite":
        return str(tmp_path / "league.db")
    return request.getfixturevalue("cluster").new_database()


@pytest.fixture
def either(nowhere):
    """The GM of an empty league, on each database in turn."""
    gm = Gm(nowhere)
    gm("init Test")
    return gm


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """Builds a league once for the whole run, and gives each test a copy of its own."""
    originals = {}

    def copy(build):
        if build not in originals:
            with _seeds_from("built"):
                build(Gm(original := tmp_path_factory.mktemp("original") / "league.db"))
            originals[build] = original
        return Gm(shutil.copy(originals[build], tmp_path_factory.mktemp("copy")))

    return copy


def _empty(gm):
    gm("init Test")


def _small(gm):
    gm("init Test")
    gm.enter("Ace", "Bull", "Crow", "Duke")
    gm("title new World")


def _demo(gm):
    gm("demo --weeks 3")


@pytest.fixture
def empty(built):
    return built(_empty)


@pytest.fixture
def gm(built):
    """Ace, Bull, Crow and Duke with 6 in everything, a vacant World title, and no date yet."""
    return built(_small)


@pytest.fixture
def demo(built):
    """Three weeks of the demo league: cards c1 to c3, matches m1 to m18."""
    return built(_demo)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if IN_CI and report.skipped:
        report.outcome = "failed"
        report.longrepr = f"A skip is a failure in CI: {report.longrepr}"
    return report

import os
import shutil

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.support.requirements import missing
from tests.web import disputed, leagues
from tests.web.reading import visiting

PATIENCE_MS = 60_000


def _site(gm, tmp_path_factory):
    folder = tmp_path_factory.mktemp("host") / "our-league"
    gm("site", folder)
    return folder


@pytest.fixture(scope="session")
def site(built, tmp_path_factory):
    """The folder of a site with something of everything. Only read it."""
    return _site(built(leagues.everything), tmp_path_factory)


@pytest.fixture(scope="session")
def trapped_site(built, tmp_path_factory):
    return _site(built(leagues.traps), tmp_path_factory)


@pytest.fixture(scope="session")
def corrected_site(built, tmp_path_factory):
    return _site(built(disputed.much_corrected), tmp_path_factory)


@pytest.fixture
def full(built):
    """The GM of a league like the one that `site` shows."""
    return built(leagues.everything)


@pytest.fixture
def client(full):
    with visiting(full) as client:
        yield client


@pytest.fixture(scope="module")
def browser():
    names = (os.environ.get("CHROMIUM"), "chromium", "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, filter(None, names))), None)
    with sync_playwright() as playwright:
        try:
            chromium = playwright.chromium.launch(executable_path=program)
        except Error:
            if program:
                raise
            missing(
                "There is no Chromium. Install it (apt install chromium), run `playwright install "
                "chromium`, or give its path in CHROMIUM."
            )
        expect.set_options(timeout=PATIENCE_MS)
        yield chromium
        chromium.close()


def is_a_fault(said, cut_off):
    """A tab that is to be `cut_off` from its server may say that it has been."""
    return said.type == "error" and not (cut_off and "net::ERR_" in said.text)


@pytest.fixture
def tab(browser):
    """Opens a tab. The test fails if any tab logs an error, fails a request or shows a dialog."""
    faults, contexts = [], []

    def open_tab(cut_off=False, **options):
        contexts.append(browser.new_context(**options))
        contexts[-1].set_default_timeout(PATIENCE_MS)
        page = contexts[-1].new_page()
        page.on("console", lambda said: is_a_fault(said, cut_off) and faults.append(said.text))
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        return page

    yield open_tab
    for context in contexts:
        context.close()
    assert faults == []

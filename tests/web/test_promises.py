"""Links and scripts made for a released site go on working. Anything may be added."""

from dataclasses import make_dataclass

import pytest

from league.app.replies import Reply
from league.app.use_cases import query
from league.web.api.routes import REPORTS, Route
from league.web.sitemap import FOLDERS
from tests.promises import snapshot
from tests.web.promises import READERS
from tests.web.reading import Html


def broken(name):
    return snapshot.broken(snapshot.read(snapshot.FOLDER / name), READERS[name]())


@pytest.mark.parametrize("name", READERS)
def test_every_promise_is_kept(name):
    assert broken(name) == []


@pytest.mark.parametrize(
    "link",
    [
        "cards/c1.html",
        "matches/m4.html",
        "dice/m4-1.html#round-1",
        "dice/m4-1.html#die-1",
        "wrestlers/iron-anvil.html",
        "teams/the-wreckers.html",
        "feuds/f1.html",
        "titles/tag-team.html",
        "seasons/season-one.html",
        "tournaments/winter-league.html",
        "bowl/teams/reavers.html",
        "bowl/characters/sam-spiker.html",
        "bowl/episodes/bt1-1.html",
        "bowl/fights/bf1.html",
        "bowl/dice/bf1-1.html",
    ],
)
def test_a_link_that_a_player_kept_still_leads_somewhere(site, link):
    path, _, anchor = link.partition("#")
    assert anchor in {"", *Html((site / path).read_text("utf-8")).values("id")}


def test_a_route_a_parameter_or_a_key_that_goes_is_noticed(monkeypatch):
    @query("fewer")
    def fewer(view) -> Reply[list[make_dataclass("Row", [("rank", int)])]]: ...

    monkeypatch.delitem(REPORTS, "/records")
    monkeypatch.setitem(REPORTS, "/standings", Route(fewer))
    assert {
        "/api/records is gone",
        "/api/standings: season in the query is gone",
        "/api/standings: .[].points is gone",
    } <= set(broken("routes.txt"))


def test_a_folder_that_goes_is_noticed(monkeypatch):
    monkeypatch.delitem(FOLDERS, "dice")
    assert broken("pages.txt") == ["folders: dice/ is gone"]


def test_a_new_route_parameter_or_key_breaks_nothing(monkeypatch):
    (row,) = REPORTS["/rules"].use_case.report_type.__args__
    longer = make_dataclass("Longer", [("more", int)], bases=(row,), frozen=True)

    @query("more")
    def more(view, game: str = "") -> Reply[list[longer]]: ...

    monkeypatch.setitem(REPORTS, "/rules", Route(more, "game"))
    monkeypatch.setitem(REPORTS, "/more", Route(more, "game"))
    assert broken("routes.txt") == []

"""A site that is made by several processes, or while someone writes, is the same site."""

import pytest

from league.web import building
from tests.support.gm import Gm
from tests.web.reading import files_in
from tests.web.test_building import two_weeks


@pytest.fixture
def league(nowhere):
    two_weeks(gm := Gm(nowhere))
    return gm


@pytest.mark.parametrize("workers", [1, 2])
def test_what_is_written_during_a_build_is_left_for_the_next(
    league, tmp_path, monkeypatch, workers
):
    league("site", before := tmp_path / "before")
    spread = building.spread

    def write_first(*work):
        league("match run m3")
        league("wrestler rename Ace Acer")
        league("match void m2 --reason Why --later keep")
        return spread(*work)

    monkeypatch.setattr(building, "spread", write_first)
    monkeypatch.setattr(building, "_PAGES_IN_A_PART", 5)
    league(f"site --workers {workers}", during := tmp_path / "during")
    assert files_in(during) == files_in(before)
    assert league.json("wrestler show Acer")

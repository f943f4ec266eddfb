import datetime as dt

import pytest

from league import League, LeagueError, NotFound
from tests.support.gm import ROSTER, Gm


def test_a_week_through_the_api_is_the_week_that_the_commands_report(nowhere):
    with League.create(nowhere, "Test", actor="Bot") as league:
        assert len(league.import_wrestlers(ROSTER).added) == 12
        league.new_title("World")
        league.award_title("World", "Big Tom", date=dt.date(2027, 1, 1))
        card = league.new_card("Week 1", dt.date(2027, 1, 8))
        main = league.book(card.id, "Big Tom vs Kid Comet", titles=["World"])
        other = league.book("next", "Iron Anvil vs Doc Sly")
        league.record(main.id, "Kid Comet def. Big Tom")
        assert [match.status for match in league.run_card("Week 1", seed=1).matches] == [
            "finished"
        ] * 2
        assert league.audit(other.id).ok
        assert league.award_xp("Kid Comet", 2, reason="the upset", match=main.id)[0].balance == 2
        assert "advice" in league.notices[0]
        assert league.spend_xp("Kid Comet", "endurance").xp.spent == 2
        assert [reign.days for reign in league.title_history("World").reigns] == [7, 0]
        names = [row.name for row in league.standings()]
    gm = Gm(nowhere)
    assert [row["name"] for row in gm.json("standings")] == names
    assert {operation["actor"] for operation in gm.json("history")} == {"Bot"}


def test_a_correction_can_be_previewed_made_and_undone(demo):
    with League(demo.location) as league:
        preview = league.void("m1", reason="test", dry_run=True)
        assert league.match("m1").status == "finished"
        assert league.void("m1", reason="test") == preview
        assert league.match("m1").status == "void"
        league.undo()
        assert league.match("m1").status == "finished"


def test_a_refusal_carries_its_hint(gm):
    with League(gm.location) as league:
        with pytest.raises(NotFound) as refusal:
            league.wrestler("Bul")
        assert refusal.value.hint == "did you mean Bull?"
        with pytest.raises(LeagueError, match="costs 2 XP"):
            league.spend_xp("Bull", "endurance")


def test_an_export_and_a_backup_hold_the_same_log(demo, tmp_path):
    with League(demo.location) as league:
        head = league.verify().head
        league.export(tmp_path / "league.jsonl")
        league.backup(tmp_path / "backup.db")
    with League.restore(tmp_path / "restored.db", tmp_path / "league.jsonl") as restored:
        assert restored.verify(quick=True).head == head
    with League(tmp_path / "backup.db") as backup:
        assert backup.verify(quick=True, head=head).ok

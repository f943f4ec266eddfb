"""When a match's deadline falls. Ace is w1 and Sam's, and Bull is w2 and Kim's."""

from league.app import opened
from league.app.timekeeping import expire
from league.errors import LeagueError
from league.games.engine.play import Seats
from league.games.engine.take import Take
from league.principals import Role
from league.projections.play import LoggedTake
from league.reports.play.countdowns import countdown_of
from tests.app.clocked import last_operation, now_asked, start, time_left
from tests.cli.bowl.referee import SCORES, found
from tests.games.engine.race import BELL, RACE
from tests.support.live import book, logged


def test_the_orders_answer_when_the_time_is_up_and_not_before(gm, wait):
    start(gm)
    asked, before = now_asked(gm), gm.events()
    wait(seconds=44)
    assert "1 second left" in gm("match next m1")
    assert gm.json("tick") == []
    wait(seconds=1)
    gm("tick --dry-run")
    assert gm.events() == before
    late = {"match": "m1", "by": asked["by"], "player": asked["player"], "unseated": False}
    assert gm.json("tick") == [late]
    assert last_operation(gm)["actor"] == "the clock"
    assert logged(gm, "m1", "choice.made")[0]["source"] == "auto"
    assert (time_left(gm), gm.json("tick")) == (45, [])
    assert "moved on" in gm.refused(f"match answer m1 auto --request {asked['request']}")


def test_a_match_with_no_clock_waits_for_ever(gm, wait):
    start(gm, "")
    wait(days=400)
    assert (gm.json("tick"), time_left(gm)) == ([], None)
    assert "has no clock" in gm.refused("match clock m1 --pause")
    gm("match seat m1 --clock 24h")
    assert time_left(gm) == 86_400
    gm("match seat m1 --clock off")
    assert time_left(gm) is None


def test_the_gm_pauses_and_extends_without_staling_the_question(gm, wait):
    start(gm)
    request = now_asked(gm)["request"]
    wait(seconds=10)
    gm("match clock m1 --extend 1m")
    assert time_left(gm) == 95
    wait(seconds=5)
    assert "paused, with 1 minute 30 seconds" in gm("match clock m1 --pause")
    gm.refused("match clock m1 --pause")
    wait(days=3)
    assert gm.json("tick") == []
    gm("match clock m1 --resume")
    assert time_left(gm) == 90
    gm("match clock m1 --pause")
    gm(f"match answer m1 auto --request {request}")
    assert time_left(gm) is None
    gm("match clock m1 --resume")
    assert time_left(gm) == 45


def test_the_record_says_what_was_done_to_the_clock_and_the_rest_is_refused(gm, caller):
    start(gm)
    office = caller(gm, role=Role.GM)

    def said(**asked):
        try:
            return office("match.clock", match="m1", **asked).summary
        except LeagueError as error:
            return error.message

    assert said() == said(pause=True, resume=True) == "It isn't clear what the clock should do."
    assert said(resume=True) == "The clock is running already."
    assert said(pause=True) == "Paused the clock in m1"
    assert said(pause=True) == "The clock is paused already."
    assert said(extend="1m") == "Extended the clock in m1 by 1 minute"
    assert time_left(gm) is None
    assert said(resume=True, extend="14d") == "Resumed and extended the clock in m1 by 14 days"
    assert 14 * 86_400 - 60 < time_left(gm) <= 14 * 86_400


def test_only_a_players_answer_or_the_gm_starts_the_time_again(gm, wait, caller):
    start(gm)
    gm("title new Slip")
    wait(seconds=30)
    gm("undo")
    assert time_left(gm) == 15
    gm("match seat m1 --dice mixed")
    assert time_left(gm) == 45
    wait(seconds=30)
    caller(gm, owns=["w1", "w2"])("match.answer", match="m1", answers="auto")
    assert time_left(gm) == 45


def test_an_answer_that_is_taken_back_gets_its_full_time_again(gm, wait):
    start(gm)
    gm("match answer m1 auto")
    wait(seconds=40)
    gm("undo")
    assert time_left(gm) == 45
    wait(seconds=40)
    gm("redo")
    assert time_left(gm) == 45


def test_a_player_buys_no_time_by_changing_how_they_are_asked(gm, wait, caller):
    start(gm)
    other = "Bull" if now_asked(gm)["by"] == "Ace" else "Ace"
    wait(seconds=30)
    caller(gm, owns=["w1", "w2"])("match.ask", match="m1", name=other, when="key-moments")
    assert time_left(gm) == 15


def test_the_clock_doesnt_run_out_in_its_last_second(gm, wait):
    start(gm)
    wait(seconds=44.5)
    with opened(gm.location) as database:
        assert expire(database, "m1").report is None
    assert "1 second left" in gm("match next m1")


def test_a_fight_has_a_clock_too(empty, wait):
    found(empty)
    empty(f"bowl character new Grim --team Reavers {SCORES} --skill Bluff --player Sam")
    empty("bowl episode start Reavers")
    empty("bowl fight start 'Grim vs 3 Orcs' --human Grim --clock 2m --seed 1")
    wait(minutes=2)
    assert [(late["match"], late["player"]) for late in empty.json("tick")] == [("bf1", "Sam")]


def test_a_new_seed_in_place_of_a_lost_one_buys_no_time(gm, wait, caller):
    gm(f"match start {book(gm)} --dice table --clock 45s")
    gm.sql("DELETE FROM secrets")
    wait(seconds=30)
    caller(gm, owns=["w2"])("match.ask", match="m1", name="Bull", when="key-moments")
    assert (len(logged(gm, "m1", "seed.committed")), time_left(gm)) == (2, 15)


def test_no_clock_runs_while_nobody_is_seated():
    take = Take(RACE, [BELL, Seats(clock=45)])
    assert countdown_of(None, LoggedTake("m1", 1, take, [], [], undone=False)) is None

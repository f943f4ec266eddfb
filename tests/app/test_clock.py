"""The clock on a match. Ace is w1 and Sam's, and Bull is w2 and Kim's."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from league import clock
from league.app import execute, opened
from league.app.timekeeping import Timekeeper, expire
from league.errors import LeagueError
from league.formats.durations import in_words, read_duration
from league.games.engine.play import Seats
from league.games.engine.take import Take
from league.principals import Principal, Role
from league.projections.play import LoggedTake
from league.reports.play.countdowns import countdown_of
from tests.cli.bowl.referee import SCORES, found
from tests.games.engine.race import BELL, RACE
from tests.support.live import book, logged


def _start(gm, flags="--clock 45s"):
    gm("wrestler edit Ace --player Sam")
    gm("wrestler edit Bull --player Kim")
    book(gm)
    gm(f"match start m1 --seed 3 {flags}")


def _asked(gm):
    return gm.json("match next m1")


def _left(gm):
    deadline = _asked(gm)["deadline"]
    return deadline and (clock.now().fromisoformat(deadline) - clock.now()).total_seconds()


def _last(gm):
    return gm.json("history --limit 1")[0]


@pytest.mark.parametrize(
    ("text", "seconds"),
    [("45s", 45), ("24h", 86_400), ("1h30m", 5_400), (" 2 Minutes ", 120), ("1 day 1 sec", 86_401)],
)
def test_a_length_of_time_is_read(text, seconds):
    assert read_duration(text, "clock") == seconds


@pytest.mark.parametrize("text", ["45", "0s", "-5s", "1.5h", "15d", "soon", "", "5 months"])
def test_what_is_no_length_of_time_is_refused(gm, text):
    book(gm)
    assert "such as 45s" in gm.refused("match start m1 --clock", text)


def test_a_length_of_time_is_told_in_its_two_largest_units():
    told = [in_words(seconds) for seconds in (0, 1, 60, 3_601, 86_399)]
    assert told == ["no time", "1 second", "1 minute", "1 hour", "23 hours 59 minutes"]


def test_the_orders_answer_when_the_time_is_up_and_not_before(gm, wait):
    _start(gm)
    asked, before = _asked(gm), gm.events()
    wait(seconds=44)
    assert "1 second left" in gm("match next m1")
    assert gm.json("tick") == []
    wait(seconds=1)
    gm("tick --dry-run")
    assert gm.events() == before
    late = {"match": "m1", "by": asked["by"], "player": asked["player"], "unseated": False}
    assert gm.json("tick") == [late]
    assert _last(gm)["actor"] == "the clock"
    assert logged(gm, "m1", "choice.made")[0]["source"] == "auto"
    assert (_left(gm), gm.json("tick")) == (45, [])
    assert "moved on" in gm.refused(f"match answer m1 auto --request {asked['request']}")


def test_a_match_with_no_clock_waits_for_ever(gm, wait):
    _start(gm, "")
    wait(days=400)
    assert (gm.json("tick"), _left(gm)) == ([], None)
    assert "has no clock" in gm.refused("match clock m1 --pause")
    gm("match seat m1 --clock 24h")
    assert _left(gm) == 86_400
    gm("match seat m1 --clock off")
    assert _left(gm) is None


def test_the_gm_pauses_and_extends_without_staling_the_question(gm, wait):
    _start(gm)
    request = _asked(gm)["request"]
    wait(seconds=10)
    gm("match clock m1 --extend 1m")
    assert _left(gm) == 95
    wait(seconds=5)
    assert "paused, with 1 minute 30 seconds" in gm("match clock m1 --pause")
    gm.refused("match clock m1 --pause")
    wait(days=3)
    assert gm.json("tick") == []
    gm("match clock m1 --resume")
    assert _left(gm) == 90
    gm("match clock m1 --pause")
    gm(f"match answer m1 auto --request {request}")
    assert _left(gm) is None
    gm("match clock m1 --resume")
    assert _left(gm) == 45


def test_the_record_says_what_was_done_to_the_clock_and_the_rest_is_refused(gm, caller):
    _start(gm)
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
    assert _left(gm) is None
    assert said(resume=True, extend="14d") == "Resumed and extended the clock in m1 by 14 days"
    assert 14 * 86_400 - 60 < _left(gm) <= 14 * 86_400


def test_a_clock_that_is_stopped_or_gone_by_the_time_of_the_lock_does_nothing(gm, wait):
    _start(gm)
    gm(f"match start {book(gm, 'Crow vs Duke')} --clock 45s --seed 3")
    wait(minutes=5)
    with opened(gm.location) as database:
        for change in ("clock m1 --pause", "seat m1 --clock off", "run m1"):
            gm(f"match {change}")
            assert expire(database, "m1").report is None
        assert expire(database, book(gm)).report is None
    assert logged(gm, "m1", "clock.adjusted") == [{"paused": True, "left": 0}]
    gm("match rewind m2 --reason Again")
    assert gm.json("tick") == []


def test_only_a_players_answer_or_the_gm_starts_the_time_again(gm, wait, caller):
    _start(gm)
    gm("title new Slip")
    wait(seconds=30)
    gm("undo")
    assert _left(gm) == 15
    gm("match seat m1 --dice mixed")
    assert _left(gm) == 45
    wait(seconds=30)
    caller(gm, owns=["w1", "w2"])("match.answer", match="m1", answers="auto")
    assert _left(gm) == 45


def test_the_clock_rolls_one_moves_dice_for_the_late_player_alone(gm, wait):
    def after_a_miss():
        wait(seconds=45)
        gm("tick")
        return (asked := _asked(gm))["by"], asked["purpose"], asked["round"]

    _start(gm, "--dice table --clock 45s")
    assert after_a_miss() == ("Bull", "initiative", 1)
    gm("match answer m1 1")
    assert (_asked(gm)["by"], _asked(gm)["kind"]) == ("Ace", "choose")
    assert after_a_miss()[0] == "Bull"
    assert [die["by"] for die in logged(gm, "m1", "die.rolled")] == ["w1", "w2", "w1"]


def test_leaving_an_answer_to_the_program_is_not_missing_it(gm, wait):
    _start(gm, "--human Ace --clock 45s")
    told = []
    for miss in (True, True, False, True, True, True):
        wait(seconds=45)
        told.append(gm("tick" if miss else "match answer m1 auto"))
    assert "Time ran out for Ace in m1, so their standing orders answered." in told[0]
    assert not any("too many" in text or " def. " in text for text in told[:-1])
    assert " def. " in told[-1]


def test_an_answer_that_is_taken_back_gets_its_full_time_again(gm, wait):
    _start(gm)
    gm("match answer m1 auto")
    wait(seconds=40)
    gm("undo")
    assert _left(gm) == 45
    wait(seconds=40)
    gm("redo")
    assert _left(gm) == 45


def test_a_player_buys_no_time_by_changing_how_they_are_asked(gm, wait, caller):
    _start(gm)
    other = "Bull" if _asked(gm)["by"] == "Ace" else "Ace"
    wait(seconds=30)
    caller(gm, owns=["w1", "w2"])("match.ask", match="m1", name=other, when="key-moments")
    assert _left(gm) == 15


def test_someone_who_misses_three_in_a_row_is_left_to_their_orders(gm, wait, caller):
    _start(gm)
    misses = []
    while not any(miss["unseated"] for miss in misses):
        if _asked(gm)["by"] == "Ace":
            gm("match answer m1 auto")
        else:
            wait(seconds=45)
            misses += gm.json("tick")
    assert [miss["unseated"] for miss in misses] == [False, False, True]
    assert logged(gm, "m1", "seats.taken")[-1]["humans"] == ["w1"]
    caller(gm, "Kim", owns=["w2"])("match.ask", match="m1", name="Bull", when="all")
    while _asked(gm)["by"] == "Ace":
        gm("match answer m1 auto")
    wait(seconds=45)
    assert [miss["unseated"] for miss in gm.json("tick")] == [False]


def test_it_says_when_it_gives_up_on_someone(gm, wait):
    _start(gm, "--dice table --clock 45s")
    told = []
    while len(told) < 3:
        wait(seconds=45)
        if _asked(gm)["by"] == "Bull":
            told.append("too many in a row" in gm("tick"))
        else:
            gm("match answer m1 auto")
    assert told == [False, False, True]


def test_a_running_timekeeper_goes_on_ticking(monkeypatch):
    ticks, keeper = [], Timekeeper(None)

    def tick():
        ticks.append(len(ticks))
        if ticks[2:]:
            raise asyncio.CancelledError

    monkeypatch.setattr("league.app.timekeeping._EVERY_SECONDS", 0)
    monkeypatch.setattr(keeper, "tick", tick)
    with pytest.raises(asyncio.CancelledError):
        asyncio.run(keeper.run())


def test_someone_who_is_absent_is_no_longer_asked_for_table_dice(gm, wait, caller):
    _start(gm, "--dice table --clock 45s")
    kim = caller(gm, "Kim", owns=["w2"])
    kim("match.ask", match="m1", name="Bull", when="key-moments")

    def asked_next(turns):
        for _ in range(turns):
            yield (by := _asked(gm)["by"])
            wait(seconds=45)
            gm("match answer m1 auto" if by == "Ace" else "tick")

    assert list(asked_next(20)).count("Bull") == 3
    assert not logged(gm, "m1", "seats.taken")[-1].get("own_ask")
    gm("match seat m1 --clock 30s")
    assert "Bull" not in asked_next(6)
    kim("match.ask", match="m1", name="Bull", when="all")
    assert "Bull" in asked_next(6)


def test_the_clock_doesnt_run_out_in_its_last_second(gm, wait):
    _start(gm)
    wait(seconds=44.5)
    with opened(gm.location) as database:
        assert expire(database, "m1").report is None
    assert "1 second left" in gm("match next m1")


def test_a_title_match_that_nobody_attends_ends_and_says_what_it_moved(gm, wait, caller):
    book(gm, flags="--title World")
    gm("match start m1 --dice mixed --clock 24h --seed 3")
    gm("title new TV")
    for _ in range(6):
        wait(days=1)
        done = caller(gm, role=Role.LOCAL)("tick")
    assert gm.json("match show m1")["status"] == "finished"
    assert "reign" in [change.kind for change in done.changes]
    assert gm.json("match audit m1")["ok"]
    assert "Created" in gm("undo")  # a bare undo passes over the clock


def test_a_fight_has_a_clock_too(empty, wait):
    found(empty)
    empty(f"bowl character new Grim --team Reavers {SCORES} --skill Bluff --player Sam")
    empty("bowl episode start Reavers")
    empty("bowl fight start 'Grim vs 3 Orcs' --human Grim --clock 2m --seed 1")
    wait(minutes=2)
    assert [(late["match"], late["player"]) for late in empty.json("tick")] == [("bf1", "Sam")]


def test_a_timekeeper_notices_a_clock_that_another_process_starts(gm, wait):
    with opened(gm.location) as database:
        keeper = Timekeeper(database)
        keeper.tick()
        _start(gm)
        keeper.tick()
        assert _last(gm)["actor"] == "GM"
        wait(seconds=45)
        keeper.tick()
        keeper.tick()
    assert len(logged(gm, "m1", "clock.expired")) == 1


@pytest.mark.parametrize("fault", [LeagueError("It is busy.", "wait."), KeyError("a bug")])
def test_a_fault_in_one_match_is_told_once_and_stops_no_clock(gm, wait, monkeypatch, caplog, fault):
    def expire_but_m1(database, contest):
        if contest == "m1":
            raise fault
        return expire(database, contest)

    _start(gm)
    gm(f"match start {book(gm, 'Crow vs Duke')} --clock 45s --seed 3")
    monkeypatch.setattr("league.app.timekeeping.expire", expire_but_m1)
    with opened(gm.location) as database:
        keeper = Timekeeper(database)
        keeper.tick()
        assert not caplog.records  # nothing is due
        for _ in range(2):
            wait(seconds=45)
            keeper.tick()
    assert len(logged(gm, "m2", "clock.expired")) == 2
    (told,) = caplog.records
    assert (str(fault) in told.message, bool(told.exc_info)) == (True, isinstance(fault, KeyError))


def test_a_deadline_that_races_an_answer_gives_exactly_one_of_them(either, wait):
    either.enter("Ace", "Bull")
    _start(either)
    both = Principal("Sam", Role.PLAYER, "a1", frozenset(["w1", "w2"]))
    with opened(either.location) as one, opened(either.location) as other:
        for _ in range(2):
            asked, before, start = _asked(either), _last(either)["operation"], Barrier(3)
            wait(seconds=45)

            def answer(request=asked["request"], start=start):
                start.wait()
                given = {"match": "m1", "answers": ["auto"], "request": request}
                try:
                    return execute(one, "match.answer", given, by=both).operation
                except LeagueError as error:
                    return None if error.code == "stale" else error

            def time_out(database, start=start):
                start.wait()
                return expire(database, "m1").operation

            with ThreadPoolExecutor(3) as pool:
                racers = [pool.submit(answer), *(pool.submit(time_out, d) for d in (one, other))]
            assert [won for racer in racers if (won := racer.result())] == [before + 1]


def test_a_new_seed_in_place_of_a_lost_one_buys_no_time(gm, wait, caller):
    gm(f"match start {book(gm)} --dice table --clock 45s")
    gm.sql("DELETE FROM secrets")
    wait(seconds=30)
    caller(gm, owns=["w2"])("match.ask", match="m1", name="Bull", when="key-moments")
    assert (len(logged(gm, "m1", "seed.committed")), _left(gm)) == (2, 15)


def test_no_clock_runs_while_nobody_is_seated():
    take = Take(RACE, [BELL, Seats(clock=45)])
    assert countdown_of(None, LoggedTake("m1", 1, take, [], [], undone=False)) is None


def test_a_missed_die_costs_neither_the_next_choice_nor_the_next_round(gm, wait):
    _start(gm, "--dice table --clock 45s")
    gm("match answer m1 1")
    wait(seconds=45)
    gm("tick")
    assert (_asked(gm)["by"], _asked(gm)["kind"]) == ("Bull", "choose")
    gm("match seat m1 --auto Bull")
    for _ in range(30):  # until Ace has the last word of a round
        asked = _asked(gm)
        gm("match answer m1 auto")
        if asked["by"] == "Ace" and _asked(gm)["round"] > asked["round"]:
            break
    following = _asked(gm)
    gm("undo")
    wait(seconds=45)
    gm("tick")
    assert (following["by"], following["purpose"]) == ("Ace", "initiative")
    assert [_asked(gm)[key] for key in ("by", "round")] == ["Ace", following["round"]]


def test_a_miss_that_ends_the_match_changes_no_seat(gm, wait, monkeypatch):
    gm(f"match start {book(gm, flags='--time-limit 1')} --human Ace --clock 45s --seed 3")
    while _asked(gm):
        gm("match answer m1 auto")
    gm("undo")
    monkeypatch.setattr("league.actions.play.clocks.MISSES_TO_UNSEAT", 1)
    wait(seconds=45)
    gm("tick")
    assert gm.json("match show m1")["status"] == "finished"
    assert len(logged(gm, "m1", "seats.taken")) == 1

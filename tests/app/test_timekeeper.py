"""The timekeeper that a server or a bot runs, beside other writers."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from league.app import execute, opened
from league.app.timekeeping import Timekeeper, expire
from league.errors import LeagueError
from league.principals import Principal, Role
from tests.app.clocked import last_operation, now_asked, start
from tests.support.live import book, logged


def test_a_clock_that_is_stopped_or_gone_by_the_time_of_the_lock_does_nothing(gm, wait):
    start(gm)
    gm(f"match start {book(gm, 'Crow vs Duke')} --clock 45s --seed 3")
    wait(minutes=5)
    with opened(gm.location) as database:
        for change in ("clock m1 --pause", "seat m1 --clock off", "run m1"):
            gm(f"match {change}")
            assert expire(database, "m1").report is None
        assert expire(database, book(gm)).report is None
    assert logged(gm, "m1", "clock.adjusted") == [{"paused": True, "seconds": 0}]
    gm("match rewind m2 --reason Again")
    assert gm.json("tick") == []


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


def test_a_timekeeper_notices_a_clock_that_another_process_starts(gm, wait):
    with opened(gm.location) as database:
        keeper = Timekeeper(database)
        keeper.tick()
        start(gm)
        keeper.tick()
        assert last_operation(gm)["actor"] == "GM"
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

    start(gm)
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
    start(either)
    both = Principal("Sam", Role.PLAYER, "a1", frozenset(["w1", "w2"]))
    with opened(either.location) as one, opened(either.location) as other:
        for _ in range(2):
            asked, before, barrier = (
                now_asked(either),
                last_operation(either)["operation"],
                Barrier(3),
            )
            wait(seconds=45)

            def answer(request=asked["request"], barrier=barrier):
                barrier.wait()
                given = {"match": "m1", "answers": ["auto"], "request": request}
                try:
                    return execute(one, "match.answer", given, by=both).operation
                except LeagueError as error:
                    return None if error.code == "stale" else error

            def time_out(database, barrier=barrier):
                barrier.wait()
                return expire(database, "m1").operation

            with ThreadPoolExecutor(3) as pool:
                racers = [pool.submit(answer), *(pool.submit(time_out, d) for d in (one, other))]
            assert [won for racer in racers if (won := racer.result())] == [before + 1]

"""What the standing orders answer when time runs out, and when a player is given up on."""

from league.principals import Role
from tests.app.clocked import now_asked, start
from tests.support.live import book, logged


def test_the_clock_rolls_one_moves_dice_for_the_late_player_alone(gm, wait):
    def after_a_miss():
        wait(seconds=45)
        gm("tick")
        return (asked := now_asked(gm))["by"], asked["purpose"], asked["round"]

    start(gm, "--dice table --clock 45s")
    assert after_a_miss() == ("Bull", "initiative", 1)
    gm("match answer m1 1")
    assert (now_asked(gm)["by"], now_asked(gm)["kind"]) == ("Ace", "choose")
    assert after_a_miss()[0] == "Bull"
    assert [die["by"] for die in logged(gm, "m1", "die.rolled")] == ["w1", "w2", "w1"]


def test_leaving_an_answer_to_the_program_is_not_missing_it(gm, wait):
    start(gm, "--human Ace --clock 45s")
    told = []
    for miss in (True, True, False, True, True, True):
        wait(seconds=45)
        told.append(gm("tick" if miss else "match answer m1 auto"))
    assert "Time ran out for Ace in m1, so their standing orders answered." in told[0]
    assert not any("too many" in text or " def. " in text for text in told[:-1])
    assert " def. " in told[-1]


def test_someone_who_misses_three_in_a_row_is_left_to_their_orders(gm, wait, caller):
    start(gm)
    misses = []
    while not any(miss["unseated"] for miss in misses):
        if now_asked(gm)["by"] == "Ace":
            gm("match answer m1 auto")
        else:
            wait(seconds=45)
            misses += gm.json("tick")
    assert [miss["unseated"] for miss in misses] == [False, False, True]
    assert logged(gm, "m1", "seats.taken")[-1]["humans"] == ["w1"]
    caller(gm, "Kim", owns=["w2"])("match.ask", match="m1", name="Bull", when="all")
    while now_asked(gm)["by"] == "Ace":
        gm("match answer m1 auto")
    wait(seconds=45)
    assert [miss["unseated"] for miss in gm.json("tick")] == [False]


def test_it_says_when_it_gives_up_on_someone(gm, wait):
    start(gm, "--dice table --clock 45s")
    told = []
    while len(told) < 3:
        wait(seconds=45)
        if now_asked(gm)["by"] == "Bull":
            told.append("too many in a row" in gm("tick"))
        else:
            gm("match answer m1 auto")
    assert told == [False, False, True]


def test_someone_who_is_absent_is_no_longer_asked_for_table_dice(gm, wait, caller):
    start(gm, "--dice table --clock 45s")
    kim = caller(gm, "Kim", owns=["w2"])
    kim("match.ask", match="m1", name="Bull", when="key-moments")

    def asked_next(turns):
        for _ in range(turns):
            yield (by := now_asked(gm)["by"])
            wait(seconds=45)
            gm("match answer m1 auto" if by == "Ace" else "tick")

    assert list(asked_next(20)).count("Bull") == 3
    assert not logged(gm, "m1", "seats.taken")[-1].get("own_ask")
    gm("match seat m1 --clock 30s")
    assert "Bull" not in asked_next(6)
    kim("match.ask", match="m1", name="Bull", when="all")
    assert "Bull" in asked_next(6)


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


def test_a_missed_die_costs_neither_the_next_choice_nor_the_next_round(gm, wait):
    start(gm, "--dice table --clock 45s")
    gm("match answer m1 1")
    wait(seconds=45)
    gm("tick")
    assert (now_asked(gm)["by"], now_asked(gm)["kind"]) == ("Bull", "choose")
    gm("match seat m1 --auto Bull")
    for _ in range(30):  # until Ace has the last word of a round
        asked = now_asked(gm)
        gm("match answer m1 auto")
        if asked["by"] == "Ace" and now_asked(gm)["round"] > asked["round"]:
            break
    following = now_asked(gm)
    gm("undo")
    wait(seconds=45)
    gm("tick")
    assert (following["by"], following["purpose"]) == ("Ace", "initiative")
    assert [now_asked(gm)[key] for key in ("by", "round")] == ["Ace", following["round"]]


def test_a_miss_that_ends_the_match_changes_no_seat(gm, wait, monkeypatch):
    gm(f"match start {book(gm, flags='--time-limit 1')} --human Ace --clock 45s --seed 3")
    while now_asked(gm):
        gm("match answer m1 auto")
    gm("undo")
    monkeypatch.setattr("league.actions.play.clocks.MISSES_TO_UNSEAT", 1)
    wait(seconds=45)
    gm("tick")
    assert gm.json("match show m1")["status"] == "finished"
    assert len(logged(gm, "m1", "seats.taken")) == 1

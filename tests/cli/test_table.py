import json
import re

import pytest

from tests.support.live import Terminal, book, logged


def _booked(gm):
    gm("init Test")
    gm.enter("Ace", "Bull", "Crow", "Duke")
    gm("wrestler edit Ace --charisma 8 --weight 4")
    gm("title new World")
    book(gm)


@pytest.fixture
def gm(built):
    """m1 is Ace, who can chant, against Bull."""
    return built(_booked)


@pytest.fixture
def sit(gm):
    terminals = []

    def open_terminal(command):
        terminals.append(Terminal(gm, command))
        return terminals[-1]

    yield open_terminal
    for terminal in terminals:
        terminal.child.close(force=True)


def faces(gm, match="m1"):
    return [r["face"] for step in gm.json(f"match audit {match}")["steps"] for r in step["rolls"]]


def test_an_interrupted_or_killed_table_resumes_with_every_answer(gm, sit):
    table = sit("match play m1 --dice table")
    assert table.prompt == "Initiative: Ace d10, Bull d10"
    assert "Body Blow 45%" in table.type("9 2")
    table.type("bod", "4")
    table.interrupt()
    assert table.exit_code == 130
    assert "league match play m1" in table.screen
    assert "Traceback" not in table.screen

    table = sit("match play m1")
    assert table.prompt.endswith("Bull d10")
    table.type("5")
    table.child.kill(9)
    assert faces(gm) == [9, 2, 4, 5]

    table = sit("match play m1")
    assert table.prompt.startswith("Bull, move")
    table.type("ask key-moments", "dice auto")
    while table.exit_code is None:
        table.type("")
    assert table.exit_code == 0
    assert gm.json("match show m1")["line"] in table.screen
    assert gm.json("match audit m1")["ok"]
    assert faces(gm)[:4] == [9, 2, 4, 5]


def test_a_move_is_picked_by_number_letters_or_label_and_enter_rolls(gm, sit):
    table = sit("match play m1 --dice table")
    number = re.search(r"(\d+) Body Blow", table.type("9, 2"))[1]
    for typed, purpose in [(number, "Body blow"), ("gr", "Grapple"), ("whip", "Irish whip")]:
        table.type(typed)
        assert table.prompt.startswith(f"{purpose}: Ace d")
        table.type("undo")
    assert "could be" in table.type("t")
    assert "give 1 to" in table.type("99")
    assert "1 to 10" in table.type("1 0 3")
    assert "Rolled: Ace" in table.type("1", "")
    assert [die["source"] for die in logged(gm, "m1", "die.rolled")][2:4] == ["seed", "seed"]


def test_undo_takes_back_this_matchs_answer_though_others_have_moved(gm, sit):
    table = sit("match play m1 --dice table")
    table.type("9 2", "body_blow 4 5")
    gm(f"match run {book(gm, 'Crow vs Duke')}")  # and so no lock is held at the prompt
    table.type("undo", "undo")
    assert table.prompt.startswith("Initiative")
    assert "left to take back" in table.type("undo")
    table.type("3 8", "quit")
    assert table.exit_code == 0
    assert faces(gm) == [3, 8]
    assert gm.json("match audit m1")["takes"][0]["taken_back"] == 2
    assert gm.json("match show m2")["status"] == "finished"


def test_a_change_by_another_process_is_noticed_and_the_stale_answer_dropped(gm, sit):
    table = sit("match play m1 --dice table")
    gm("match answer m1 2 9")
    assert "changed elsewhere" in table.type("7 3")
    assert table.prompt.startswith("Bull, move")
    assert faces(gm) == [2, 9]
    line = gm.json("match run m1")["line"]
    assert line in table.type("1")
    assert table.exit_code == 0


def test_help_chants_rulings_and_seats_work_at_the_prompt(gm, sit):
    table = sit("match play m1 --dice table")
    assert "take back the last answer" in table.type("help")
    assert "9 + Agility 6 = 15" in table.type("9 2", "why")
    table.type("chant", "1 10")
    assert "referee down|up" in table.type("ruling")
    assert "not a ruling" in table.type("ruling fireworks")
    assert "holding the chair" in table.type("ruling weapon Ace chair", "Under the ring")
    table.type("ruling referee down because Bumped")
    declared = [(d["what"], d["reason"]) for d in logged(gm, "m1", "declaration.made")]
    assert declared == [("chant", ""), ("weapon", "Under the ring"), ("referee", "Bumped")]
    assert table.prompt.startswith("Bull, boost")  # the chant failed
    assert "People answer for Ace." in table.type("auto")
    assert "People answer for everyone." in table.type("human bull")
    table.type("auto all")
    assert table.exit_code == 0
    assert gm.json("match audit m1")["ok"]


def test_a_pccs_fighter_taps_at_the_prompt(gm, sit):
    table = sit(f"match play {book(gm, 'Crow vs Duke', '--rules pccs')}")
    assert "Grab (4 CA)" in table.screen
    assert "Duke def. Crow by submission" in table.type("tap Crow")


def test_the_table_is_asked_about_later_matches_and_keeps_its_answer(gm, sit):
    gm("title award World Ace --date 2027-01-01")
    table = sit(f"match play {book(gm, 'Ace vs Bull', '--title World')}")
    later = gm.result("2027-01-15", "Ace vs Crow", "Ace def. Crow", "--title World")
    assert later in table.type("ruling finish Bull pinfall because Upset")
    assert "NEW CHAMPION, Bull" in table.type("", "void")
    assert gm.json(f"match show {later}")["status"] == "void"


def test_with_json_the_table_ends_with_the_match(sit):
    table = sit("match play m1 --json")
    screen = table.type("quit")
    assert json.loads(screen[screen.index("{") :])["status"] == "in_progress"


def test_a_card_is_played_in_order_resumed_and_ends_with_the_xp(gm, sit):
    gm("segment new Night Challenge --with Crow")
    book(gm, "Crow vs Duke")
    table = sit("card play Night --human Ace --seed night")
    table.type("")
    assert table.prompt.startswith("Ace, ")
    assert "Segment: Challenge" in table.type("ruling finish Bull pinfall because Slip")
    table.type("undo", "ruling finish Ace submission because Meant")
    assert "league card play c1" in table.type("quit")

    table = sit("card play Night --human Ace --seed night")
    assert "m2: Crow vs Duke" in table.screen
    table.type("")  # nobody is seated in it, so it plays itself
    assert "Ace +1" in table.type("")
    table.type("")
    table.type("Bull 2", "Took the bump")
    table.type("")
    assert table.exit_code == 0
    assert [m["status"] for m in gm.json("card show Night")["matches"]] == ["finished"] * 2
    assert gm.json("match show m1")["result"]["winners"] == ["Ace"]
    assert gm.json("xp ledger Ace")["earned"] == 1
    last = gm.json("xp ledger Bull")["entries"][-1]
    assert (last["points"], last["reason"]) == (2, "Took the bump")


def test_a_card_can_skip_a_match_and_decline_the_xp(gm, sit):
    book(gm, "Crow vs Duke")
    table = sit("card play Night")
    table.type("skip", "auto", "", "none", "")
    assert table.exit_code == 0
    assert [m["status"] for m in gm.json("card show Night")["matches"]] == ["booked", "finished"]
    assert {w["xp"]["earned"] for w in gm.json("wrestler list")} == {0}


def test_a_card_that_is_left_says_how_to_come_back_to_the_same_seats(sit):
    table = sit("card play Night --dice mixed --human Ace --ask key-moments")
    screen = table.type("quit")
    assert "`league card play c1 --dice mixed --human Ace --ask key-moments`" in screen


def test_a_guests_match_is_recorded_without_leaving_the_card(gm, sit):
    gm("wrestler new Guest")
    book(gm, "Guest vs Crow")
    table = sit("card play Night")
    refusal = table.type("skip", "")
    assert "no character sheet" in refusal
    assert max(map(len, refusal.splitlines())) <= 80
    assert "not in m2" in table.type("record Guest def. Ace")
    assert "Guest def. Crow by submission" in table.type("record", "Guest def. Crow by sub")
    assert gm.json("match show m2")["result"]["winners"] == ["Guest"]


def test_auto_all_leaves_the_dice_alone_when_all_is_a_wrestler(gm, sit):
    gm.enter("All")
    table = sit(f"match play {book(gm, 'All vs Crow')} --dice table")
    assert "People answer for Crow. Dice: table." in table.type("auto all")
    table.type("auto everyone")
    assert gm.json("match show m2")["status"] == "finished"


def test_the_few_moves_that_matter_are_starred_and_any_is_called_by_its_name(gm, sit):
    gm("wrestler edit Ace --move 'Ring Bell 99:body_blow'")
    table = sit("match play m1 --dice table")
    assert table.type("9 2").count("*") == 4
    for typed in ("ring bell 99 9 2", "bell 9 2"):
        assert "Ring Bell 99" in table.type(typed).partition("R1")[2]
        assert faces(gm) == [9, 2, 9, 2]
        table.type("undo")

import shutil
from statistics import median

import pytest

from tests.support.gm import Gm
from tests.support.live import book, by_post, logged


def _booked(gm):
    gm("init Test")
    gm.enter("Ace", "Bull", "Crow", "Duke")
    gm("wrestler edit Ace --player Sam")
    gm("team new Birds Crow Duke")
    gm("title new World")
    book(gm)


@pytest.fixture
def gm(built):
    """m1 is Ace, played by Sam, against Bull. Crow and Duke are the Birds."""
    return built(_booked)


def seats(gm, match="m1"):
    last = logged(gm, match, "seats.taken")[-1]
    return last["dice"], last["humans"], last["ask"]


def test_a_whole_match_of_typed_dice_passes_its_audit_and_logs_exactly_those_faces(gm):
    gm("match start m1 --dice table")
    _, faces = by_post(gm, "m1")
    dice = logged(gm, "m1", "die.rolled")
    assert len(faces) > 50
    assert [(die["sides"], die["face"]) for die in dice if die["source"] == "table"] == faces
    assert {die["source"] for die in dice} == {"table", "seed"}  # some could not matter
    audit = gm.json("match audit m1")
    assert audit["ok"]
    rolls = [(r["sides"], r["face"]) for step in audit["steps"] for r in step["rolls"]]
    assert rolls == [(die["sides"], die["face"]) for die in dice]
    assert gm.json("match show m1")["status"] == "finished"


@pytest.mark.parametrize(
    ("sides", "flags", "dice"),
    [
        ("Ace & Bull vs Birds", "", "auto"),
        ("Ace vs Bull vs Crow", "", "auto"),
        ("Ace vs Bull vs Crow vs Duke", "--type 'battle royal'", "auto"),
        ("Crow vs Duke", "--rules pccs", "table"),
    ],
)
def test_teams_many_sides_and_pccs_are_played_live(gm, sides, flags, dice):
    match = book(gm, sides, flags)
    ask = "key-moments" if dice == "auto" else "all"
    gm(f"match start {match} --dice {dice} --human all --ask {ask} --seed live")
    questions, faces = by_post(gm, match)
    assert len({question["by"] for question in questions}) >= 2
    assert gm.json(f"match show {match}")["result"]
    assert gm.json(f"match audit {match}")["ok"]
    typed = [d for d in logged(gm, match, "die.rolled") if d["source"] == "table"]
    assert [(die["sides"], die["face"]) for die in typed] == faces


def test_key_moments_ask_a_player_about_ten_questions_a_match(gm):
    counts = []
    for seed in range(7):
        match = book(gm)
        gm(f"match start {match} --human Ace --ask key-moments --seed {seed}")
        questions, _ = by_post(gm, match)
        assert {(q["kind"], q["by"], q["player"]) for q in questions} <= {("choose", "Ace", "Sam")}
        counts.append(len(questions))
    assert 6 <= median(counts) <= 14, counts


def test_the_news_of_each_question_adds_up_to_the_commentary(gm):
    gm("match start m1 --human Ace --ask key-moments --seed news")
    questions, _ = by_post(gm, "m1")
    told = [line for question in questions for line in question["news"]]
    story = [call["text"] for call in gm.json("match show m1")["commentary"]]
    assert told
    assert told == story[: len(told)]
    last = gm("match next m1")
    assert all(line in last for line in story[len(told) :])
    assert story[0] not in last
    assert story[0] in gm("match next m1 --since 0")
    assert gm.json("match next m1") is None


def test_next_gives_the_matchs_own_waiting_with_the_chances(gm):
    gm("match start m1 --dice table")
    waiting = gm.json("match answer m1 9 2")["waiting"]
    assert waiting == gm.json("match next m1")
    assert (waiting["kind"], waiting["by"], waiting["player"]) == ("choose", "Ace", "Sam")
    assert waiting["default"] in waiting["options"]
    assert waiting["chances"]["body_blow"] == 45  # a d10 beats a d10 in 45 of 100 throws
    assert "**Ace (Sam) to choose: move**" in gm("match next m1 --format discord")


def test_nothing_is_asked_before_the_bell(gm):
    assert gm.json("match next m1") is None
    assert "league match start m1" in gm.refused("match answer m1 3")


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ("", ("auto", ["w1", "w2", "w3", "w4"], "all")),
        ("--dice table", ("table", ["w1", "w2", "w3", "w4"], "all")),
        ("--dice mixed", ("mixed", ["w1", "w2", "w3", "w4"], "all")),
        ("--dice auto", ("auto", [], "all")),
        ("--dice auto --ask key-moments", ("auto", ["w1", "w2", "w3", "w4"], "key-moments")),
        ("--human bull", ("auto", ["w2"], "all")),
        ("--human sam --human Birds", ("auto", ["w1", "w3", "w4"], "all")),
        ("--auto Birds", ("auto", ["w1", "w2"], "all")),
        ("--human Birds --auto Duke", ("auto", ["w3"], "all")),
    ],
)
def test_seats_at_the_bell(gm, flags, expected):
    match = book(gm, "Ace & Bull vs Birds")
    gm(f"match start {match} {flags}")
    assert seats(gm, match) == expected


def test_a_seat_is_only_for_someone_in_the_match(gm):
    assert "name Ace, Bull, or all" in gm.refused("match start m1 --human Crow")
    assert "both human and automatic" in gm.refused("match start m1 --human Sam --auto Ace")


def test_mixed_dice_ask_only_for_a_players_own_blows(gm):
    gm("match start m1 --dice mixed --human Ace --ask key-moments --seed mixed")
    rolls = [q for q in by_post(gm, "m1")[0] if q["kind"] == "roll"]
    assert {roll["by"] for roll in rolls} == {"Ace"}
    assert not [r for r in rolls if r["purpose"] == "initiative" or r["sides"] == 100]


def test_seats_change_mid_match_and_the_rest_stays(gm):
    gm("match start m1 --dice table --human Ace")
    gm("match seat m1 --human Bull --ask key-moments")
    assert seats(gm) == ("table", ["w1", "w2"], "key-moments")
    assert "Nothing changed" in gm.tries("match seat m1 --human Bull").err
    assert gm.json("match seat m1 --auto all --dice auto")["status"] == "finished"
    assert gm.json("match audit m1")["ok"]


@pytest.mark.parametrize(
    ("answers", "legal"),
    [
        ("0", "1 to 10"),
        ("11", "1 to 10"),
        ("-2", "1 to 10"),
        ("3.5", "1 to 10"),
        ("9 0", "1 to 10"),
        ("9 2 pin", "body_blow"),
        ("9 2 4", "body_blow"),
        ("9 2 body_blow 5 99", "None of the 5 answers was kept"),
        ("9 2 tap", "in no submission"),
    ],
)
def test_a_bad_answer_says_what_is_legal_and_none_is_kept(gm, answers, legal):
    gm("match start m1 --dice table")
    assert legal in gm.refused(f"match answer m1 {answers}")


def test_many_answers_are_one_operation_however_they_are_pasted(gm):
    before = gm.json("match start m1 --dice table")["waiting"]
    gm("match answer m1 '9, 2' 'Body Blow' 7 3")
    assert [die["face"] for die in logged(gm, "m1", "die.rolled")] == [9, 2, 7, 3]
    after = gm.json("match next m1")
    gm("undo")
    assert gm.json("match next m1") == before
    gm("redo")
    gm("rebuild")
    assert gm.json("match next m1") == after
    assert gm.json(f"match next m1 --at-event {before['request']}") == before


def test_a_stale_request_is_refused(either):
    either.enter("Ace", "Bull")
    request = either.json(f"match start {book(either)} --dice table")["waiting"]["request"]
    either(f"match answer m1 9 --request {request}")
    assert "moved on" in either.refused(f"match answer m1 9 --request {request}")


def test_a_dry_run_keeps_no_answer(gm):
    gm("match start m1")
    before = gm.events()
    gm("match answer m1 body_blow --dry-run")
    assert gm.events() == before


def test_the_same_seed_and_answers_give_the_same_match_one_by_one_or_together(gm, tmp_path):
    gm("match start m1 --seed twin")
    twin = Gm(shutil.copy(gm.location, tmp_path))
    for _ in range(8):
        gm("match answer m1 auto")
    twin("match answer m1", *["auto"] * 8)
    assert logged(gm, "m1", "die.rolled") == logged(twin, "m1", "die.rolled")


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        ("modifier Ace -2", "next roll -2"),
        ("damage Bull 3", "33/36"),
        ("heal Ace 2", "28/36"),
        ("stun Bull 2", "stunned"),
        ("referee down", "referee"),
        ("referee up", "referee"),
        ("weapon Ace chair", "holding the chair"),
        ("run-in Crow against Ace", "Crow"),
        ("waive-finishers", "finisher ready"),
        ("finish Bull dq", "Bull def. Ace by"),
        ("finish draw", "draw"),
    ],
)
def test_each_ruling_takes_effect_and_shows_in_the_audit_with_its_reason(gm, words, shown):
    gm("match start m1 --dice table")
    gm("match ruling m1 damage Ace 10 --reason Ambush")
    gm("match answer m1 100")  # not stunned by it
    if words == "referee up":
        gm("match ruling m1 referee down --reason Bump")
    assert shown in gm(f"match ruling m1 {words} --reason 'For the story'")
    audit = gm.json("match audit m1")
    assert audit["ok"]
    assert "For the story" in str(audit["steps"])
    assert "For the story" in gm("match audit m1")


def test_a_rewound_automatic_match_waits_for_rulings_and_seats(gm):
    gm("match run m1 --seed first")
    gm("match rewind m1 --to-round 3 --reason Again")
    assert gm.json("match ruling m1 referee down --reason Bump")["status"] == "in_progress"
    assert "league match seat m1" in gm.refused("match answer m1 3")
    assert gm.json("match seat m1 --human Ace")["waiting"]["by"] == "Ace"


def test_a_finish_that_strands_a_later_title_match_needs_later(gm):
    gm("title award World Ace --date 2027-01-01")
    match = book(gm, "Ace vs Bull", "--title World")
    gm(f"match start {match}")
    gm.result("2027-01-15", "Ace vs Crow", "Ace def. Crow", "--title World")
    finish = f"match ruling {match} finish Bull pinfall --reason Upset"
    assert "--later" in gm.refused(finish)
    gm(f"{finish} --later recount")
    assert gm.reigns()[-1][0] == "Bull"


@pytest.mark.parametrize("command", ["match play m1", "card play Night"])
def test_there_is_no_prompt_without_a_terminal(gm, command):
    assert "league match start" in gm.refused(command)
    before = gm.events()
    assert "Ace vs Bull" in gm(f"{command} --dry-run")
    assert gm.events() == before


def test_dice_that_are_thrown_together_are_asked_together_but_never_a_tie_break(gm):
    match = book(gm, "Ace vs Bull vs Crow")
    asked = gm(f"match start {match} --dice table")
    assert "Initiative: Ace d10, Bull d10, Crow d10\n" in asked
    assert "Initiative: Ace d10, Crow d10\n" in gm(f"match answer {match} 5 1 5")


def test_a_round_that_the_rules_no_longer_give_starts_again_and_says_so(gm):
    gm("match start m1 --dice table")
    gm("match answer m1 9 2 body_blow 4 5")
    # To today's rules, a record whose outcome doesn't follow from its dice is one of older rules.
    gm.tamper(
        "UPDATE events SET data = json_set(data, '$.face', 10) WHERE "
        "json_extract(data, '$.face') = 4"
    )
    ran = gm.tries("match answer m1 body_blow")
    assert ran.code == 0
    assert "The rules have changed since this round began" in ran.err
    assert gm.json("match next m1")["purpose"] == "initiative"
    assert len(logged(gm, "m1", "choice.made")) == 1
    assert "rules have changed" not in gm.tries("match answer m1 9 2").err


def test_a_move_is_called_by_its_name_and_the_reply_is_ready_to_paste(gm):
    gm("wrestler edit Ace --move 'Big Boot:body_blow'")
    gm("match start m1 --dice table")
    assert "body_blow" in gm.json("match answer m1 9 2")["waiting"]["options"]
    assert "body_blow (Big Boot)" in gm.refused("match answer m1 moonsault")
    reply = gm("match answer m1 big boot 9 2 --format bbcode")
    assert "Big Boot" in reply
    assert "[b]" in reply
    assert reply == gm("match next m1 --format bbcode")


def test_both_dice_of_a_throw_are_named_and_taken_though_one_may_not_be_needed(gm):
    gm("match start m1 --dice table")
    assert "Taunt: Ace d10, Bull d10" in gm("match answer m1 9 2 taunt")
    assert gm.json("match answer m1 1 --dry-run")["waiting"]["purpose"] == "move"
    assert gm.json("match answer m1 1 7")["waiting"]["purpose"] == "move"
    assert logged(gm, "m1", "die.rolled")[-1]["face"] == 7

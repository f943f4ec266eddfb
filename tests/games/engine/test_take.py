"""A take: pausing, resuming, replaying and reusing its record."""

from dataclasses import replace

import pytest

from league.errors import LeagueError
from league.games.engine.dice import commitment_to
from league.games.engine.play import (
    Ask,
    ChoiceMade,
    Declared,
    DiceMode,
    DieRolled,
    Input,
    RoundRestarted,
    RoundStarted,
    Seats,
    SeedChosen,
    SeedCommitted,
    SeedRevealed,
)
from league.games.engine.table import Roll
from league.games.engine.take import Take
from tests.games.engine.race import BELL, LEAP, RACE, RUNNERS, TABLE, Race, Ran, go, only


def test_a_seed_gives_the_same_take_and_another_seed_another():
    events, progress = go([BELL])
    assert events == go([BELL])[0] != [BELL, *Take(RACE, [BELL]).advance("other").events]
    assert Take(RACE, events).replay() == progress.verdict


def test_a_finished_take_adds_nothing_and_takes_no_answers():
    events, progress = go([BELL])
    again = go(events)[1]
    assert (again.events, again.verdict, again.state) == ([], progress.verdict, progress.state)
    with pytest.raises(LeagueError, match="Only 0 of these 1"):
        go(events, "walk")


def test_answers_one_at_a_time_make_the_same_record_as_all_at_once():
    answers = ["1", "sprint", "6", "walk", "2"] * 3 + ["1", "sprint", "6"]
    events = [BELL, TABLE]
    for answer in answers:
        events, progress = go(events, answer)
    assert events == go([BELL, TABLE], *answers)[0]
    assert (progress.verdict.winner, progress.state.run) == (0, {"a": 24, "b": 6})
    assert [die.face for die in only(DieRolled, events)] == [int(a) for a in answers if a.isdigit()]


def test_asking_again_adds_nothing_and_asks_the_same():
    events, progress = go([BELL, Seats(humans=("b",))], "walk")
    again = go(events)[1]
    assert (again.events, again.waiting) == ([], progress.waiting)
    assert Take(RACE, events).replay() is None


def test_taking_every_default_plays_as_the_automatic_player_would():
    events, progress = go([BELL, Seats(humans=RUNNERS, ask=Ask.KEY_MOMENTS)])
    assert max(progress.state.run.values()) >= 14
    while progress.waiting:
        events, progress = go(events, "default")
    assert events[2:] == go([BELL])[0][1:]


def test_nobody_volunteers_for_a_player_who_is_asked_everything():
    events, _ = go([BELL, Seats(humans=("b",))], "walk")
    assert [c.by for c in only(ChoiceMade, events) if c.option == "shout"] == ["a"]


def test_mixed_dice_ask_only_for_a_players_own_that_are_not_routine():
    events, progress = go([BELL, Seats(DiceMode.MIXED, ("a",))], "spr")
    assert progress.waiting == Roll("a", 6, "run")
    dice = only(DieRolled, go(events, "5")[0])
    assert [die.source for die in dice] == ["seed", "table", "seed", "seed"]


def test_seats_can_change_in_the_middle_of_a_round():
    events, _ = go([BELL, TABLE], "1", "walk")
    events, progress = go([*events, Seats()])
    assert Take(RACE, events).replay() == progress.verdict is not None


@pytest.mark.parametrize("answer", ["0", "3", "walk", "1.0", "١"])
def test_an_impossible_face_is_refused_with_what_is_legal(answer):
    with pytest.raises(LeagueError, match="not a face of A's d2") as refusal:
        go([BELL, TABLE], answer)
    assert "1 to 2" in refusal.value.hint


def test_an_unknown_option_is_refused_with_what_is_legal():
    with pytest.raises(LeagueError) as refusal:
        go([BELL, TABLE], "1", "crawl")
    assert refusal.value.hint == "choose from walk, sprint."


def test_a_declaration_mid_roll_pauses_for_its_own_die_and_then_the_roll_is_asked_again():
    events, progress = go([BELL, TABLE], "1", "walk", "leap")
    assert progress.waiting == Roll("a", 8, "leap")
    assert Take(RACE, events).replay() is None
    events, progress = go(events, "7")
    assert (progress.waiting, progress.state.run["a"]) == (Roll("a", 4, "run"), 7)


def test_a_ruling_on_hold_rolls_its_own_dice_and_plays_no_further():
    events, progress = go([BELL], LEAP, hold=True)
    assert [type(event) for event in events[1:]] == [RoundStarted, Declared, DieRolled, Ran]
    assert progress.waiting == Roll("a", 2, "wind")
    events, progress = go(events)
    assert Take(RACE, events).replay() == progress.verdict


def test_replay_names_the_first_event_that_the_rules_would_not_give():
    events, _ = go([BELL, TABLE], "1", "walk", "2", "walk", "3")
    die = only(DieRolled, events)[1]
    events[events.index(die)] = replace(die, face=4)
    difference = Take(RACE, events).replay()
    assert (difference.recorded, difference.instead) == (Ran("a", 2), Ran("a", 4))


def test_a_record_that_lacks_its_last_outcome_replays_to_no_verdict():
    events, _ = go([BELL])
    assert Take(RACE, events[:-1]).replay() is None


def test_changed_rules_restart_the_unfinished_round_and_keep_the_earlier_ones():
    events, _ = go([BELL, TABLE], "1", "walk", "2", "walk", "3", "1", "walk", "4")
    events, progress = go(events, game=Race(head_start=1))
    assert progress.events == [RoundRestarted(2), RoundStarted(2)]
    events, progress = go(events, "1", "walk", "4", game=Race(head_start=1))
    assert (progress.state.run, len(only(RoundRestarted, events))) == ({"a": 7, "b": 3}, 1)


def test_answers_meant_for_a_round_that_restarts_are_not_given_to_other_questions():
    events, _ = go([BELL, TABLE], "1", "walk", "2", "walk")
    progress = go(events, "2", game=Race(head_start=1))[1]
    assert progress.events == [RoundRestarted(1), RoundStarted(1)]


def test_a_rewind_keeps_the_earlier_rounds_and_the_same_seed_plays_the_same_again():
    events, _ = go([BELL])
    kept = Take(RACE, events).before_round(3)
    assert only(RoundStarted, kept) == [RoundStarted(1), RoundStarted(2)]
    assert go(kept)[0] == events


def test_inputs_are_reused_for_as_long_as_they_fit():
    events, _ = go([BELL, TABLE], "1", "walk", "2", "walk", "3", "2")
    inputs = only(Input, events)
    corrected = [*inputs[:2], replace(inputs[2], face=4), *inputs[3:]]
    assert go([BELL, TABLE], reused=corrected)[1].state.run == {"a": 4, "b": 3}
    misfit = [inputs[0], replace(inputs[1], option="sprint"), *inputs[2:]]
    assert go([BELL, TABLE], reused=misfit)[1].waiting == Roll("a", 6, "run")


def test_reusing_every_input_gives_the_same_take_under_any_seed():
    events, _ = go([BELL])
    assert Take(RACE, [BELL]).advance("other", reused=only(Input, events)).events == events[1:]


@pytest.mark.parametrize(
    ("before", "after", "caught"),
    [
        (SeedChosen("seed"), [], True),
        (SeedCommitted(commitment_to("seed", "salt")), [SeedRevealed("seed", "salt")], True),
        (SeedCommitted(commitment_to("seed", "salt")), [], False),
    ],
)
def test_a_die_that_is_not_its_seeds_is_found_once_the_seed_is_known(before, after, caught):
    events = [*go([BELL, before])[0], *after]
    assert Take(RACE, events).foreign_die() is None
    die = only(DieRolled, events)[3]
    events[events.index(die)] = forged = replace(die, face=die.face % die.sides + 1)
    assert Take(RACE, events).foreign_die() == (forged if caught else None)

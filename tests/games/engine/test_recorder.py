"""Where each answer comes from: the record, a person or the program."""

from dataclasses import replace

import pytest

from league.errors import LeagueError
from league.games.engine.dice import SeededRng, seeded_face
from league.games.engine.play import (
    Ask,
    ChoiceMade,
    DiceMode,
    DieRolled,
    Input,
    Origin,
    RoundStarted,
    Seats,
    SeedChosen,
    SeedCommitted,
)
from league.games.engine.recorder import Recorder, Waiting
from league.games.engine.table import Choose, Roll
from league.games.engine.take import Take
from tests.games.engine.race import BELL, LEAP, RACE, RUNNERS, TABLE, Course, Race, Ran, go, only

PACES = ("walk", "sprint")


def recorder(seats, *answers):
    return Recorder(RACE, RACE.open(Course()), seats=seats, answers=answers)


def sprint(rng):
    return "sprint"


def test_a_take_is_unattended_only_if_no_person_chooses_or_rolls():
    assert Seats().unattended
    assert not Seats(humans=("a",)).unattended
    assert not Seats(DiceMode.TABLE).unattended


def test_the_recorder_wants_outcomes_that_only_explain():
    assert recorder(Seats()).recording


def test_dice_are_numbered_from_1_through_the_take_and_each_is_its_numbers():
    dice = only(DieRolled, go([BELL])[0])
    assert [(die.n, die.face) for die in dice] == [
        (n, seeded_face("seed", n, die.sides)) for n, die in enumerate(dice, 1)
    ]


def test_each_automatic_choice_has_the_draws_of_its_number():
    choices = list(enumerate(only(ChoiceMade, go([BELL])[0])))
    made = {n: choice.option for n, choice in choices if choice.purpose == "pace"}
    assert made == {n: RACE.advise(SeededRng("seed", n)) for n in made}
    assert set(made.values()) == set(PACES)


def test_a_lone_option_is_taken_unasked_and_unrecorded():
    table = recorder(TABLE)
    assert (table.choose("a", "pace", ("walk",), sprint), table.new) == ("walk", [])


@pytest.mark.parametrize("ask", [Recorder.choose, Recorder.offer])
def test_a_player_of_key_moments_is_asked_at_those_alone(ask):
    table = recorder(Seats(humans=("a",), ask=Ask.KEY_MOMENTS))
    assert ask(table, "a", "pace", PACES, sprint) == "sprint"
    with pytest.raises(Waiting):
        ask(table, "a", "pace", PACES, sprint, key=True)


@pytest.mark.parametrize("word", ["", "Auto", "default", "roll"])
def test_a_player_may_leave_one_answer_to_the_program(word):
    table = recorder(TABLE, word, word)
    table.roll("a", 6, "run")
    assert table.choose("a", "pace", PACES, sprint) == "sprint"
    assert [event.source for event in table.new] == ["seed", "auto"]


@pytest.mark.parametrize("word", ["leap", "roll"])
def test_an_option_comes_before_any_other_meaning_of_its_word(word):
    assert recorder(TABLE, word).offer("a", "pace", ("sprint", word), sprint) == word


def test_a_face_is_no_answer_to_a_choice():
    with pytest.raises(LeagueError, match="not one of A's choices for pace"):
        recorder(TABLE, "1").choose("a", "pace", PACES, sprint)


def test_a_declaration_withdraws_an_offer_and_only_delays_a_choice():
    assert recorder(TABLE, "leap", "3").offer("a", "pace", PACES, sprint) is None
    assert recorder(TABLE, "leap", "3", "walk").choose("a", "pace", PACES, sprint) == "walk"


def test_nobody_volunteers_while_play_is_held():
    events, _ = go([BELL, Seats(DiceMode.TABLE)], "1", hold=True)
    assert only(ChoiceMade, events) == []


def test_a_ruling_at_a_pause_comes_first_whoever_is_to_answer():
    paused = [*go([BELL, TABLE], "1", "walk")[0], Seats(humans=("b",))]
    assert go(paused, LEAP, "walk")[1].events[0] == LEAP


def test_a_ruling_after_an_answer_waits_for_the_next_pause():
    events, _ = go([BELL, Seats(humans=("b",))], "walk", LEAP)
    before = events[: events.index(LEAP)]
    assert before == go([BELL, Seats(humans=("b",))], "walk")[0]


def test_a_typed_answer_is_never_given_for_the_automatic_player():
    paused = [*go([BELL, TABLE], "1", "walk")[0], Seats(humans=("b",))]
    choices = only(ChoiceMade, go(paused, "walk")[1].events)
    assert [choice.by for choice in choices if choice.source == "player"] == ["b"]


@pytest.mark.parametrize(
    ("at", "change"),
    [
        (1, {"by": "b"}),
        (1, {"purpose": "mood"}),
        (1, {"option": "fly"}),
        (2, {"face": 0}),
        (2, {"face": 5}),
    ],
)
def test_replay_names_an_input_that_does_not_fit_and_what_was_asked(at, change):
    events, _ = go([BELL, TABLE], "1", "walk", "2", "walk", "3")
    given = only(Input, events)[at]
    events[events.index(given)] = misfit = replace(given, **change)
    difference = Take(RACE, events).replay()
    assert (difference.recorded, difference.instead.by) == (misfit, "a")
    assert isinstance(difference.instead, Choose if isinstance(given, ChoiceMade) else Roll)


def test_replay_names_the_first_event_after_the_finish():
    difference = Take(RACE, [*go([BELL])[0], Ran("a", 1), Ran("b", 2)]).replay()
    assert (difference.recorded, difference.instead) == (Ran("a", 1), None)


def test_a_reused_die_that_has_lost_its_place_in_the_seeds_order_is_the_gms():
    wind = DieRolled(7, "a", "wind", 2, 1, Origin.SEED)
    events, _ = go([BELL, TABLE], reused=[wind])
    assert only(DieRolled, events) == [DieRolled(1, "a", "wind", 2, 1, Origin.GM)]


def test_after_one_misfit_nothing_is_reused_even_where_it_would_fit():
    later = ChoiceMade("a", "pace", "walk", Origin.PLAYER)
    assert isinstance(go([BELL, TABLE], "1", reused=[later])[1].waiting, Choose)


def test_a_take_is_in_round_0_until_play_starts():
    assert [Take(RACE, [BELL, *play]).round for play in ([], [RoundStarted(1)])] == [0, 1]


def test_a_replay_never_consults_the_automatic_player():
    events, progress = go([BELL])
    unadvised = Race()
    unadvised.advise = None
    assert Take(unadvised, events).replay() == progress.verdict


def test_the_program_settles_what_is_moot_on_the_record():
    table = recorder(TABLE)
    table.roll("a", 6, "run", moot=True)
    assert table.choose("a", "pace", PACES, sprint, moot=True) == "sprint"
    assert [event.source for event in table.new] == ["seed", "auto"]


def test_a_face_given_for_a_moot_die_goes_to_no_other():
    table = recorder(TABLE, "6", "2", "4")
    assert [table.roll("a", 6, "run", moot=moot) for moot in (False, True, False)] == [6, 2, 4]


def test_a_choice_given_ahead_waits_out_a_moot_die():
    table = recorder(TABLE, "6", "walk")
    table.roll("a", 6, "run")
    table.roll("a", 6, "run", moot=True)
    assert table.choose("a", "pace", PACES, sprint) == "walk"


def test_a_take_that_was_left_at_a_die_which_is_now_moot_takes_any_answer_there():
    assert recorder(TABLE, "3").roll("a", 6, "run", moot=True) == 3
    with pytest.raises(Waiting) as asked:  # and after a declaration it may matter again
        recorder(TABLE, "leap", "1").roll("a", 6, "run", moot=True)
    assert asked.value.request == Roll("a", 6, "run")


def test_with_mixed_dice_a_player_of_key_moments_rolls_for_those_alone():
    table = recorder(Seats(DiceMode.MIXED, RUNNERS, Ask.KEY_MOMENTS), "2", "walk", "3")
    table.roll("a", 6, "run")
    table.roll("a", 6, "run", key=True)
    table.choose("a", "pace", PACES, sprint, key=True)
    table.roll("b", 6, "run")
    table.roll("a", 6, "wind", routine=True)
    table.roll("a", 6, "run")
    table.choose("a", "pace", PACES, sprint)
    table.roll("a", 6, "run")
    sources = " ".join(die.source for die in only(DieRolled, table.new))
    assert sources == "seed table seed seed table seed"


@pytest.mark.parametrize("known", [SeedChosen("seed"), SeedCommitted("c0ffee")])
def test_the_default_that_is_shown_without_the_seed_is_the_one_that_is_played(known):
    events, progress = go([BELL, Seats(humans=RUNNERS), known])
    while progress.waiting:
        shown = Take(RACE, events).advance("", hold=True).waiting.default
        events, progress = go(events, "default")
        assert progress.events[0].option == shown


NAMED = Race(walk=("The Long March", "Sprint Later", "Leap"), sprint=("Long Dash", "440"))


@pytest.mark.parametrize(
    ("words", "pace", "called"),
    [
        (["long march"], "walk", "The Long March"),
        (["The", "Long", "March"], "walk", "The Long March"),
        (["sprint", "later"], "walk", "Sprint Later"),
        (["sprint"], "sprint", "Long Dash"),
        (["das"], "sprint", "Long Dash"),
        (["440"], "sprint", "440"),
        (["leap"], "walk", "Leap"),
    ],
)
def test_an_option_can_be_called_by_a_name_on_the_sheet(words, pace, called):
    events, _ = go([BELL, TABLE], "1", *words, "4", game=NAMED)
    assert only(ChoiceMade, events) == [ChoiceMade("a", "pace", pace, Origin.PLAYER, called)]
    assert only(DieRolled, events)[-1].face == 4


def test_the_start_of_two_names_is_refused_with_both():
    with pytest.raises(LeagueError, match='"long" could be The Long March or Long Dash'):
        go([BELL, TABLE], "1", "long", game=NAMED)

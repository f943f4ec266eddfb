from league.games.engine.verdict import Finish

DRAWS = {"time_limit", "double_count_out", "double_disqualification", "draw"}


def test_a_no_contest_is_neither_a_win_nor_a_draw():
    assert {finish for finish in Finish if finish.is_draw} == DRAWS
    assert {finish for finish in Finish if not finish.has_winner} == DRAWS | {"no_contest"}

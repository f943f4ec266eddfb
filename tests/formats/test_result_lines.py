import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from league.errors import LeagueError
from league.formats.notation.bookings import KnownNames, TypedSide
from league.formats.notation.result_lines import ResultLine, clock, read_result, write_result
from league.games.engine.verdict import Finish

NOBODY = KnownNames([])
A, B = TypedSide(("A",)), TypedSide(("B",))


def read(text):
    return read_result(text, NOBODY)


def sides(result):
    return " | ".join("+".join(side.names) for side in result.sides)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A def. B by pinfall (12:34)", ResultLine((A, B), True, Finish.PINFALL, 754)),
        (
            "A (c) defeats B (w/Doc Sly) by DQ (8:02)",
            ResultLine(
                (TypedSide(("A",), champion=True), TypedSide(("B",), managers=("Doc Sly",))),
                True,
                Finish.DISQUALIFICATION,
                482,
            ),
        ),
        (
            "A d. B (c) (21:40) - TITLE CHANGE !!!",
            ResultLine((A, TypedSide(("B",), champion=True)), True, Finish.PINFALL, 1300, (), True),
        ),
        (
            "A and B beat Wreckers (C & D) via submission (ankle lock)",
            ResultLine(
                (TypedSide(("A", "B")), TypedSide(("C", "D"), "Wreckers")), True, Finish.SUBMISSION
            ),
        ),
        ("A vs. B - Time Limit Draw (30:00)", ResultLine((A, B), False, Finish.TIME_LIMIT, 1800)),
        ("A defeats B [2:1] (1:01:10)", ResultLine((A, B), True, Finish.PINFALL, 3670, (2, 1))),
    ],
)
def test_the_published_shapes(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    ("text", "finish"),
    [
        ("A DEF B", "pinfall"),
        ("3) A over B.", "pinfall"),
        ("• Main event: A pinned B in 12:34", "pinfall"),
        ("A def. B with the Anvil Drop", "pinfall"),
        ("A def. B in a cage match", "pinfall"),
        ("A submitted B", "submission"),
        ("A defeated B by tap out after a chair shot", "submission"),
        ("A beats B by T.K.O.", "knockout"),
        ("A def. B (KO, 3:10)", "knockout"),
        ("A def. B via referee stoppage", "knockout"),
        ("B lost to A by disqualification", "disqualification"),
        ("A def. B by count out", "count_out"),
        ("A def. B - countout", "count_out"),
        ("A def. B by escaping the cage", "stipulation"),
        ("A def. B by forfeit", "forfeit"),
        ("A vs B - No Contest", "no_contest"),
        ("A vs. B ended in a no-contest", "no_contest"),
        ("A vs B: draw", "draw"),
        ("A vs B (draw)", "draw"),
        ("A drew with B", "draw"),
        ("A and B drew", "draw"),
        ("A and B fought to a 30-minute time limit draw", "time_limit"),
        ("A vs B - draw (time limit)", "time_limit"),
        ("A and B went to a double count-out", "double_count_out"),
        ("A drew B by double DQ", "double_disqualification"),
    ],
)
def test_the_usual_variations(text, finish):
    result = read(text)
    assert (result.sides, result.finish, result.won) == ((A, B), finish, Finish(finish).has_winner)


@pytest.mark.parametrize(
    ("text", "titles", "change"),
    [
        ("World Title Match: A def. B", ("World",), False),
        ("1. World Title / TV Championship Cage Match (vacant): A def. B", ("World", "TV"), False),
        ("Rock & Roll title match: A vs B - draw", ("Rock & Roll",), False),
        ("A def. B to retain the World title", ("World",), False),
        ("A def. B by KO to win the vacant World and TV titles (9:00)", ("World", "TV"), True),
        ("A def. B to become the new World champion", ("World",), True),
        ("A def. B to retain", (), False),
        ("Non-title match: A def. B", (), False),
        ("World Title #1 Contendership Match: A def. B", (), False),
        ("World Title Tournament Semi Final Match: A def. B", (), False),
        ("A def. B to become the #1 contender for the World title", (), False),
    ],
)
def test_the_belts_at_stake(text, titles, change):
    result = read(text)
    assert (result.sides, result.titles, result.title_change) == ((A, B), titles, change)


@pytest.mark.parametrize(
    ("text", "expected", "loose"),
    [
        ("B def. C and D, A by pinfall", "B | C | D | A", False),
        ("A & B def. C and D", "A+B | C+D", False),
        ("A & B def. C & D and E & F", "A+B | C+D | E+F", False),
        ("A, B & C def. D, E & F", "A+B+C | D+E+F", False),
        ("A def. B & C", "A | B+C", False),
        ("A & B def. C vs D", "A+B | C | D", False),
        ("A & B def. C and D and E", "A+B | C | D | E", True),
        ("A and B vs C and D - draw", "A+B | C+D", False),
        ("Game Over def. Harry D. Smith", "Game Over | Harry D. Smith", False),
        ("Drew Hart beat Man with No Name", "Drew Hart | Man with No Name", False),
    ],
)
def test_and_among_the_losers_follows_the_winners_side(text, expected, loose):
    assert (sides(read(text)), read(text).loose) == (expected, loose)


def test_a_bare_team_counts_as_its_members():
    known = KnownNames([], {"The Wreckers": 2})
    assert sides(read_result("the wreckers def. C and D", known)) == "the wreckers | C+D"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("A vs B", "does not say who won"),
        ("A vs B - pinfall", "names no winner"),
        ("A def. B by draw", "names a winner"),
        ("A def. B by submision (3:00)", "not a finish"),
        ("A def. B (12:75)", "not a finish"),
        ("A def.", "name is missing"),
        ("A vs B def. C", "more than one side"),
    ],
)
def test_what_is_no_result_is_refused(text, cause):
    with pytest.raises(LeagueError, match=cause):
        read(text)


def test_the_written_form():
    line = ResultLine((A, B), True, Finish.PINFALL, 754, titles=("World",))
    assert write_result(line) == "World title match: A def. B by pinfall (12:34)"
    assert (clock(5), clock(3600)) == ("0:05", "60:00")


AWKWARD = [
    *("A", "El Halcón", "Rock and Roll", "Spy vs Spy", "Def. Leppard", "Stand by Me", "KO"),
    *("Draw", "Over", "Mr. (c)", "1. FC", "Agent 0:07", "Main Event: Tom", "X - Y", "Smile :)"),
    *("Doc, M.D.", "[b]", "=1+1", "武藤 敬司", "Title Change", "w/e", "Drew"),
]
names = st.lists(st.sampled_from(AWKWARD), min_size=1, max_size=3).map(tuple)


@st.composite
def typed_sides(draw):
    members = draw(names)
    team = draw(st.none() | st.sampled_from(AWKWARD)) if len(members) > 1 else None
    return TypedSide(members, team, draw(st.just(()) | names), draw(st.booleans()))


@st.composite
def results(draw):
    finish = draw(st.sampled_from(Finish))
    titles = st.sampled_from(["World", "Rock & Roll", "24/7", "IWGP Championship", "Women's"])
    return ResultLine(
        tuple(draw(st.lists(typed_sides(), min_size=2, max_size=4))),
        finish.has_winner,
        finish,
        draw(st.none() | st.integers(0, 20_000)),
        draw(st.sampled_from([(), (2, 1), (12, 10), (1, 0, 0)])),
        draw(st.booleans()),
        tuple(draw(st.lists(titles, max_size=2, unique=True))),
    )


@settings(derandomize=True, max_examples=500, deadline=None)
@given(results())
def test_what_is_written_reads_back(result):
    assert read_result(write_result(result), KnownNames(AWKWARD)) == result

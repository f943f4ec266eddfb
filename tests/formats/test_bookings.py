import pytest

from league.errors import LeagueError
from league.formats.notation.bookings import KnownNames, TypedSide, read_booking


def names(text, *known):
    return [list(side.names) for side in read_booking(text, KnownNames(known))]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A vs B VS. C versus D v E", [["A"], ["B"], ["C"], ["D"], ["E"]]),
        ("A&B vs C and D", [["A", "B"], ["C", "D"]]),
        ("A, B, and C vs D, E & F", [["A", "B", "C"], ["D", "E", "F"]]),
        ("Rey Sol, Jr. vs Villano V", [["Rey Sol, Jr."], ["Villano V"]]),
        ("Villano V vs Tiger (II)", [["Villano V"], ["Tiger (II)"]]),
        ("A V B", [["A"], ["B"]]),
    ],
)
def test_sides_and_partners(text, expected):
    assert names(text) == expected


@pytest.mark.parametrize(
    "name", ["Rock and Roll", "Spy vs Spy", "Smith, Esq.", "R&B", "Duo (Red & Blue)", "Smile :)"]
)
def test_a_known_name_is_never_cut(name):
    assert names(f"{name.upper()} & A vs {name}", name) == [[name.upper(), "A"], [name]]


def test_a_known_name_matches_without_its_accents():
    assert names("Halcon & Co vs A", "Halcón & Co") == [["Halcon & Co"], ["A"]]


def test_a_known_name_is_not_found_inside_other_names():
    assert names("Big Tom and Jerry vs Tom and Jerry Lee", "Tom and Jerry") == [
        ["Big Tom", "Jerry"],
        ["Tom", "Jerry Lee"],
    ]


def test_teams_champions_and_managers():
    assert read_booking("Wreckers (A & B) (c) (w/ M and N) vs Birds w/ O", KnownNames([])) == (
        TypedSide(("A", "B"), "Wreckers", ("M", "N"), True),
        TypedSide(("Birds",), None, ("O",), False),
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("A & B", "only one side"),
        ("A vs", "name is missing"),
        ("A & vs B", "name is missing"),
        ("Team (A & B vs C", "do not pair up"),
        ("(" * 9 + "A" + ")" * 9 + " vs B", "more than 4 levels"),
        ("A vs " * 3000, "more than 10,000 characters"),
    ],
    ids=range(6),
)
def test_what_is_no_booking_is_refused(text, cause):
    with pytest.raises(LeagueError, match=cause):
        names(text)

"""The permission checks alone, on made-up use cases."""

import pytest

from league.app.permissions import check_call, check_ownership
from league.app.use_cases import Owners, command, job, query
from league.errors import Forbidden
from league.formats.input_file import InputFile
from league.formats.output_file import OutputFile
from league.principals import Principal, Role


def _run(work, name: str = "", text: str = "", file: InputFile | None = None):
    """Never run."""


def _about(view, given):
    return [given["name"]]


PUBLIC = query("public", Role.VISITOR)(_run)
GMS = command("gms")(_run)
LOCAL = job("local")(_run)
OWN = command("own", owners=Owners(("name", "file"), _about))(_run)
ANYONES = command("anyones", owners=Owners(("name",), previews=True))(_run)
LONG = "x" * 200


def _by(role):
    return Principal("Sam", role, owns=frozenset(["w1"]))


def _refusal(use_case, role, dry_run=False, later=None, **given):
    try:
        return check_call(use_case, _by(role), given, dry_run, later)
    except Forbidden as error:
        return error.message


def test_each_role_may_call_what_is_declared_for_it():
    gm, local = "Only the GM may do this.", "This can be done only at the league's own machine."
    assert [[_refusal(one, role) for one in (PUBLIC, OWN, GMS, LOCAL)] for role in Role] == [
        [None, gm, gm, local],
        [None, None, gm, local],
        [None, None, None, local],
        [None, None, None, None],
    ]


@pytest.mark.parametrize(
    ("name", "value"), [("text", "Words"), ("dry_run", True), ("later", "void"), (LONG, 1)]
)
def test_a_player_gives_only_what_is_listed(name, value):
    assert _refusal(OWN, Role.PLAYER, **{name: value}) == f"Only the GM may give {name[:80]}."
    assert _refusal(OWN, Role.GM, **{name: value}) is None


def test_a_player_previews_where_that_is_declared():
    assert _refusal(ANYONES, Role.PLAYER, dry_run=True, name="w1") is None


@pytest.mark.parametrize("role", [Role.PLAYER, Role.GM])
def test_from_elsewhere_a_file_is_sent_or_fetched_but_never_named(role):
    assert "own machine" in _refusal(OWN, role, file="roster.csv")
    for file in (InputFile("roster.csv", b""), OutputFile()):
        assert _refusal(OWN, role, file=file) is None
    assert _refusal(OWN, Role.LOCAL, file="roster.csv") is None


def test_only_a_gm_travels_to_an_event():
    assert [bool(_refusal(PUBLIC, role, at_event=3)) for role in Role] == [True, True, False, False]


def test_a_players_call_is_about_their_own_unless_it_is_about_nobody():
    for use_case, role, name in (
        (OWN, Role.PLAYER, "w1"),
        (OWN, Role.GM, "w2"),
        (ANYONES, Role.PLAYER, "w2"),
    ):
        check_ownership(use_case, _by(role), None, {"name": name})
    with pytest.raises(Forbidden) as refusal:
        check_ownership(OWN, _by(Role.PLAYER), None, {"name": "w2"})
    assert refusal.value.field == "name"

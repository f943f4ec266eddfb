"""The snapshot can fail: small made-up surfaces are changed in each way that matters."""

from dataclasses import make_dataclass
from types import SimpleNamespace
from typing import Annotated, Literal

import pytest
import typer

from tests.promises import snapshot, tour
from tests.promises.shapes import shape_of
from tests.promises.signatures import command_line, python_api


def cli(**functions):
    app = typer.Typer(add_completion=False)
    app.callback()(lambda: None)
    for name, function in functions.items():
        app.command(name)(function)
    return command_line(typer.main.get_command(app))


def api(**functions):
    methods = {name: staticmethod(function) for name, function in functions.items()}
    return python_api(SimpleNamespace(__all__=["League"], League=type("League", (), methods)))


def report(**result):
    """A match whose result, which may be null, has these keys."""
    kind = make_dataclass("Match", [("result", make_dataclass("Result", result.items()) | None)])
    return {"show": shape_of(list[kind])}


def book(card: str, sides: str, force: bool = False, limit: int = 0) -> None: ...
def flag_dropped(card: str, sides: str, force: bool = False) -> None: ...
def swapped(sides: str, card: str, force: bool = False, limit: int = 0) -> None: ...
def one_more_needed(
    card: str, sides: str, by: str, force: bool = False, limit: int = 0
) -> None: ...
def flag_added(card: str, sides: str, force: bool = False, limit: int = 0, n: int = 0) -> None: ...


def flag_needed(
    card: str, sides: str, force: bool = False, *, limit: Annotated[int, typer.Option()]
) -> None: ...


@pytest.mark.parametrize("surface", [cli, api])
@pytest.mark.parametrize(
    ("changed", "fault"),
    [
        (flag_dropped, "limit is gone"),
        (swapped, "card"),
        (one_more_needed, "by is new, and required"),
        (flag_needed, "required"),
    ],
)
def test_a_call_that_would_stop_working_is_a_broken_promise(surface, changed, fault):
    assert fault in "\n".join(snapshot.broken(surface(book=book), surface(book=changed)))


@pytest.mark.parametrize(("surface", "name"), [(cli, "league book"), (api, "League.book")])
def test_a_renamed_command_or_method_is_gone(surface, name):
    assert snapshot.broken(surface(book=book), surface(reserve=book)) == [f"{name} is gone"]


@pytest.mark.parametrize("surface", [cli, api])
@pytest.mark.parametrize(("before", "after"), [(book, flag_added), (flag_needed, book)])
def test_asking_less_or_offering_more_is_an_addition(surface, before, after):
    assert snapshot.broken(surface(book=before), surface(book=after)) == []
    assert len(snapshot.added(surface(book=before), surface(book=after))) == 1


FINISH = Literal["pinfall", "dq"]


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ({"finish": FINISH}, "rounds is gone"),
        ({"finish": FINISH, "rounds": str}, "rounds was integer; now string"),
        ({"finish": FINISH, "rounds": int | None}, "rounds was integer; now integer or null"),
        (
            {"finish": Literal["dq"], "rounds": int},
            'finish was string, "dq", "pinfall"; now string, "dq"',
        ),
    ],
)
def test_a_nested_key_cannot_go_or_change_its_kind(keys, fault):
    recorded = report(finish=FINISH, rounds=int)
    assert snapshot.broken(recorded, report(**keys)) == [f"show: .[].result.{fault}"]


def test_a_command_missing_from_the_tour_is_noticed():
    with pytest.raises(AssertionError, match="league juggle"):
        tour.json_keys({"league juggle": []})


def test_a_printed_key_that_no_type_declares_is_noticed():
    sample = tour.Sample(make_dataclass("Card", [("id", str)]), {"id": "c1", "extra": 1})
    with pytest.raises(AssertionError, match="extra"):
        tour.json_keys({"league card show": [sample]})


def test_recording_takes_additions_and_refuses_to_drop_anything(tmp_path):
    first, more = report(finish=FINISH), report(finish=FINISH, rounds=int)
    snapshot.record({"a.txt": first, "b.txt": first}, tmp_path)
    assert snapshot.record({"a.txt": more}, tmp_path) == ["show: .[].result.rounds: integer"]
    with pytest.raises(SystemExit, match="rounds is gone"):
        snapshot.record({"b.txt": more, "a.txt": first}, tmp_path)
    assert [snapshot.read(tmp_path / name) for name in ("a.txt", "b.txt")] == [more, first]

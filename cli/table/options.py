"""The arguments and options of live play, for matches and any other contest."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any, TypeVar

import typer

from league.actions.play.seating import Seating
from league.games.engine.play import Ask, DiceMode

from ..parsing.options import wrestler_names

T = TypeVar("T")

_DICE = "Who rolls: the program, the table, or the players for their own blows only."
_HUMAN = "A person answers for this {}, or for `all`."
_AUTO = "The automatic player answers for them."
_ASK = "Ask for every choice, or only at turning points."

RequestNumber = Annotated[
    int | None,
    typer.Option("--request", metavar="N", help="Refuse if this is no longer the question."),
]
Since = Annotated[
    int | None,
    typer.Option("--since", metavar="N", help="Tell all since this request; 0 is the bell."),
]
Answers = Annotated[
    list[str],
    typer.Argument(metavar="ANSWER...", help="Faces and choices, in the order they are asked."),
]
RulingWords = Annotated[
    list[str], typer.Argument(metavar="WHAT...", help="The ruling. Names need no quotes.")
]


def seating_options(
    who: str, names: Callable[[typer.Context], list[str]]
) -> Callable[[Callable[..., T]], Callable[..., T]]:
    """A decorator that asks for a command's `seating` as --dice, --human, --auto and --ask."""

    def by_name(flag: str, about: str) -> Any:
        more = f"{about} Repeat for more."
        return typer.Option(flag, metavar="NAME", help=more, autocompletion=names)

    def by_word(flag: str, about: str) -> Any:
        return typer.Option(flag, case_sensitive=False, help=about)

    def read_seating(
        dice: Annotated[DiceMode | None, by_word("--dice", _DICE)] = None,
        humans: Annotated[list[str] | None, by_name("--human", _HUMAN.format(who))] = None,
        automatic: Annotated[list[str] | None, by_name("--auto", _AUTO)] = None,
        ask: Annotated[Ask | None, by_word("--ask", _ASK)] = None,
    ) -> Seating:
        return Seating(dice, humans or (), automatic or (), ask)

    options = inspect.signature(read_seating).parameters

    def decorate(command: Callable[..., T]) -> Callable[..., T]:
        @wraps(command)
        def seated(first: object, **given: Any) -> T:
            seating = read_seating(**{name: given.pop(name) for name in options})
            return command(first, seating=seating, **given)

        parameters = [
            parameter.replace(kind=inspect.Parameter.KEYWORD_ONLY)
            for own in inspect.signature(command).parameters.values()
            for parameter in (options.values() if own.name == "seating" else [own])
        ]
        seated.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        return seated

    return decorate


seats_wrestlers = seating_options("wrestler, team or player", wrestler_names)

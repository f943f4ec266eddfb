"""The arguments and options of live play, for matches and any other contest."""

from typing import Annotated

import typer

from league.games.engine.play import Ask, DiceMode

from ..parsing.options import wrestler_names

Dice = Annotated[
    DiceMode | None,
    typer.Option(
        "--dice",
        case_sensitive=False,
        help="Who rolls: the program, the table, or the players for their own blows only.",
    ),
]
Humans = Annotated[
    list[str] | None,
    typer.Option(
        "--human",
        metavar="NAME",
        help="A person answers for this wrestler, team or player, or for `all`. Repeat for more.",
        autocompletion=wrestler_names,
    ),
]
Automatic = Annotated[
    list[str] | None,
    typer.Option(
        "--auto",
        metavar="NAME",
        help="The automatic player answers for them. Repeat for more.",
        autocompletion=wrestler_names,
    ),
]
Asking = Annotated[
    Ask | None,
    typer.Option(
        "--ask", case_sensitive=False, help="Ask for every choice, or only at turning points."
    ),
]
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

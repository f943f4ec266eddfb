"""What a person is offered, as data that every front end draws: moves and faces."""

from dataclasses import replace
from typing import Any, TypeVar

from league.games.engine.game import Game
from league.games.engine.table import Choose, Request, Roll
from league.games.engine.telling import Option

S = TypeVar("S")

FEW = 4
"""The most options that a menu features, unless that would leave only one out."""


def menu(game: Game[Any, S], state: S, request: Choose) -> list[Option]:
    """A choice's options, with the few that matter first and `featured`. The default is one."""
    options = {option.word: option for option in game.options(state, request)}
    few = list(options)
    if len(few) > FEW + 1:
        few = list(dict.fromkeys(game.shortlist(state, request)))[:FEW]
    if request.default not in few:
        few[FEW - 1 :] = [request.default]
    featured = [replace(options.pop(word), featured=True) for word in few]
    return [*featured, *options.values()]


def pad(game: Game[Any, Any], request: Roll) -> list[Option]:
    """The faces of the die that is asked for, under their pictures' names if it has any."""
    names = game.face_names(request)
    faces = map(str, range(1, request.sides + 1))
    return [Option(face, names[n] if names else face) for n, face in enumerate(faces)]


def question(game: Game[Any, Any], request: Request) -> str:
    """What a choice or a die is for, in a player's words."""
    worded = game.questions if isinstance(request, Choose) else game.dice_for
    return worded.get(request.purpose) or request.purpose.replace("_", " ").capitalize()

"""Reading what a person typed as the answer to a request, and refusing what is no answer."""

from league.errors import Code, LeagueError
from league.games.engine.table import Choose, Request, Roll
from league.names import word_key

LEAVE_IT = ("", "auto", "default", "roll")
"""Answers that hand this one request to the program."""


def read_face(text: str, request: Roll) -> int | None:
    if not (text.isascii() and text.isdigit() and len(text) <= 4):
        return None
    # Percentile dice show 100 as 00.
    face = 100 if text == "00" and request.sides == 100 else int(text)
    return face if 1 <= face <= request.sides else None


def read_option(text: str, request: Choose) -> str | None:
    """The option with this name, or the only one that starts so."""
    key = word_key(text)
    exact = [option for option in request.options if word_key(option) == key]
    begun = [option for option in request.options if key and word_key(option).startswith(key)]
    found = exact or ([] if key.isdigit() else begun)
    return found[0] if len(found) == 1 else None


def refusal(text: str, request: Request, name: str) -> LeagueError:
    purpose = request.purpose.replace("_", " ")
    if isinstance(request, Roll):
        return LeagueError(
            f'"{text}" is not a face of {name}\'s d{request.sides} for {purpose}.',
            f"give the face, 1 to {request.sides}, without modifiers; or `roll` to have it rolled.",
            field="answers",
        )
    return LeagueError(
        f'"{text}" is not one of {name}\'s choices for {purpose}.',
        f"choose from {', '.join(request.options)}.",
        field="answers",
    )


def bad_ruling(message: str, hint: str, code: Code = Code.INVALID) -> LeagueError:
    """The refusal of a GM's ruling, which blames the words of the ruling."""
    return LeagueError(message, hint, code, field="what")

"""Reading what a person typed as the answer to a request, and refusing what is no answer."""

from collections.abc import Sequence
from dataclasses import dataclass

from league.errors import Code, LeagueError
from league.games.engine.table import Choose, Request, Roll
from league.games.engine.telling import Option
from league.names import word_key

LEAVE_IT = ("", "auto", "default", "roll")
"""Answers that hand this one request to the program."""
_LONGEST_NAME = 30  # words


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
    started = [option for option in request.options if key and word_key(option).startswith(key)]
    found = exact or ([] if key.isdigit() else started)
    return found[0] if len(found) == 1 else None


def is_meant_for(text: str, request: Request) -> bool:
    """Whether an answer that was given ahead is for this moot request, and not for the next.

    Dice are thrown together, so the face of one that is no longer needed must go to no other.
    """
    fits = text.isdigit() if isinstance(request, Roll) else read_option(text, request)
    return bool(fits) or text.lower() in LEAVE_IT


@dataclass(frozen=True, slots=True)
class Called:
    """An option, and the name from the sheet that it goes by this time, if it has one."""

    word: str
    name: str = ""


def spelled_out(words: Sequence[str], options: Sequence[Option]) -> tuple[Called, int] | None:
    """The option whose whole name the first words spell, and how many they are: the most that do.

    So a name needs no quotes, and the second word of `Drop Kick` is never taken for an answer.
    """
    known = {_key(name): Called(option.word, name) for option in options for name in option.names}
    exact = {option.word: as_labelled(option.word, options) for option in options}
    known |= {_key(word): called for word, called in exact.items()}
    # Only an option's very word comes before leaving it to the program.
    known = {key: called for key, called in known.items() if key not in LEAVE_IT}
    then_dice = len(words) > 1 and words[0] in exact and words[1].isdigit()
    for count in range(1 if then_dice else min(len(words), _LONGEST_NAME), 0, -1):
        text = " ".join(words[:count])
        if words[count - 1] and (found := exact.get(text) or known.get(_key(text))):
            return found, count
    return None


def abbreviated(text: str, request: Request, options: Sequence[Option]) -> Called | None:
    """The only option whose word starts so, or else the only one with a name that does."""
    if isinstance(request, Choose) and (word := read_option(text, request)):
        return as_labelled(word, options)
    meant = begun(text, options)
    shared = any(word_key(option.word).startswith(word_key(text)) for option in options)
    return meant[0] if len(meant) == 1 and not shared else None


def begun(text: str, options: Sequence[Option]) -> list[Called]:
    """The options with a name on the sheet, or a word in one, that starts so."""
    key = word_key(text)
    found = {
        option.word: Called(option.word, name)
        for option in options
        for name in reversed(option.names)
        if key and not key.isdigit() and starts_a_word(key, name)
    }
    return list(found.values())


def starts_a_word(key: str, name: str) -> bool:
    words = name.split()
    return any(word_key("".join(words[start:])).startswith(key) for start in range(len(words)))


def as_labelled(word: str, options: Sequence[Option]) -> Called:
    """An option under the name that the menu gave it."""
    return Called(word, *next(option.names[:1] for option in options if option.word == word))


def _key(name: str) -> str:
    """A name's key, with or without its `The`. One that is all signs is its own."""
    return word_key(name.casefold().removeprefix("the ")) or name


def refusal(
    text: str, request: Request, name: str, legend: str = "", options: Sequence[Option] = ()
) -> LeagueError:
    purpose = request.purpose.replace("_", " ")
    if isinstance(request, Roll):
        faces = (
            f"by name or number: {legend}" if legend else f"1 to {request.sides}, without modifiers"
        )
        return LeagueError(
            f'"{text}" is not a face of {name}\'s d{request.sides} for {purpose}.',
            f"give the face, {faces}; or `roll` to have it rolled.",
            field="answers",
        )
    if len(meant := begun(text, options)) > 1:
        return LeagueError(
            f'"{text}" could be {" or ".join(each.name for each in meant)}.',
            "give more of the name.",
            Code.AMBIGUOUS,
            field="answers",
        )
    named = {o.word: f"{o.word} ({', '.join(o.names)})" for o in options if o.names}
    return LeagueError(
        f'"{text}" is not one of {name}\'s choices for {purpose}.',
        f"choose from {', '.join(named.get(word, word) for word in request.options)}.",
        field="answers",
    )


class NotNow(LeagueError):
    """The refusal of a ruling that could be made at another point of the same match."""


def bad_ruling(message: str, hint: str, code: Code = Code.INVALID) -> LeagueError:
    """The refusal of a GM's ruling, which blames the words of the ruling."""
    return LeagueError(message, hint, code, field="what")

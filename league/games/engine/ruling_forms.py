"""The rulings that a GM can make, as forms that every front end draws."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from league.games.engine.telling import Option
from league.games.engine.verdict import Finish


@dataclass(frozen=True, slots=True)
class Blank:
    """One thing that a ruling needs.

    That is one of the `options`, a number from `least` to `most`, or any wrestler of the league.
    """

    name: str
    label: str
    kind: Literal["choice", "number", "wrestler"]
    options: tuple[Option, ...] = ()
    least: int = 0
    most: int = 0
    default: str = ""
    lead_in: str = ""
    """A word that goes before it when the ruling is written out, such as `against`."""


@dataclass(frozen=True, slots=True)
class RulingForm:
    """A ruling that the GM can make now. `key` tells it from the others of its menu."""

    key: str
    label: str
    opening: str
    """The words that it begins with when it is written out."""
    blanks: tuple[Blank, ...] = ()
    ends_play: bool = False

    def words(self, filled: Mapping[str, str]) -> list[str]:
        """The ruling as `Game.read_ruling` takes it, from each blank's value by its name."""
        parts = [self.opening]
        for blank in self.blanks:
            parts += [blank.lead_in, filled.get(blank.name) or blank.default]
        return " ".join(parts).split()


def one_of(name: str, label: str, words: Iterable[str]) -> Blank:
    return Blank(name, label, "choice", tuple(Option(word, word.capitalize()) for word in words))


def someone(names: Iterable[str], label: str = "Who", lead_in: str = "") -> Blank:
    options = tuple(Option(name, name) for name in names)
    return Blank("who", label, "choice", options, lead_in=lead_in)


def number(name: str, label: str, least: int, most: int, default: int = 1) -> Blank:
    return Blank(name, label, "number", least=least, most=most, default=str(default))


def finishes(*, won: bool) -> Blank:
    """How a match is to end: the ways that have a winner, or those that don't."""
    return one_of("finish", "How", (way.label for way in Finish if way.has_winner == won))


def possible(*forms: RulingForm) -> list[RulingForm]:
    """Those of the forms that have something to choose in every blank."""
    return [f for f in forms if all(b.options or b.kind != "choice" for b in f.blanks)]

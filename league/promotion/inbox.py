"""What a player asks of the GM. It waits outside the log, as the log can't forget."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import ClassVar

from league.games.wrestling.sheet import Sheet
from league.promotion.characters import Portrait
from league.references import WrestlerId

LAST_ROUND = 9_999
"""The latest that an angle can be planned for."""
LONGEST_MESSAGE = 500


class ItemState(StrEnum):
    WAITING = "waiting"
    ACCEPTED = "accepted"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"


@dataclass(frozen=True, slots=True)
class NewWrestler:
    KIND: ClassVar[str] = "wrestler"

    name: str
    sheet: Sheet


@dataclass(frozen=True, slots=True)
class NewCharacter:
    """What is to change in a wrestler's character. None clears a field or a description."""

    KIND: ClassVar[str] = "character"

    wrestler: WrestlerId
    fields: dict[str, str | None]
    finishers: dict[str, str | None]
    portrait: Portrait | None = None

    @property
    def parts(self) -> list[str]:
        """The fields of the character that it changes."""
        others = {"finishers": self.finishers, "portrait": self.portrait}
        return [*self.fields, *(key for key, given in others.items() if given)]


@dataclass(frozen=True, slots=True)
class Challenge:
    """The wrestlers and the title are ids. `agreed` is whether the opponent's player has."""

    KIND: ClassVar[str] = "challenge"

    challenger: WrestlerId
    opponent: WrestlerId
    title: str | None = None
    text: str = ""
    agreed: bool = False


@dataclass(frozen=True, slots=True)
class Promo:
    """The card and the wrestler are ids, and the text is Markdown.

    `score` is one that was given before the deadline, and so can't go in the log.
    """

    KIND: ClassVar[str] = "promo"

    card: str
    wrestler: WrestlerId
    text: str
    score: int | None = None


@dataclass(frozen=True, slots=True)
class Angle:
    """A ruling that the GM has planned, as typed, for a round or one of the game's moments."""

    KIND: ClassVar[str] = "angle"

    match: str
    what: str
    at: int | str
    reason: str


Submission = NewWrestler | NewCharacter | Challenge | Promo | Angle


@dataclass(frozen=True, slots=True)
class InboxItem:
    """Something sent in. `answer` is why it was declined, and `operation` what accepted it."""

    number: int
    player: str
    submitted: datetime
    content: Submission
    state: ItemState = ItemState.WAITING
    answer: str = ""
    operation: int | None = None

    @property
    def id(self) -> str:
        return f"i{self.number}"

    @property
    def held_for(self) -> str | None:
        """The card or match that it is kept with. Such an item needs no answer from the GM."""
        if isinstance(self.content, Angle):
            return self.content.match
        return self.content.card if isinstance(self.content, Promo) else None

"""A sealed card: its dice come from the GM's committed seed and the players' words together."""

from dataclasses import dataclass

from league.events import Event, event
from league.games.engine.dice import derive_seed
from league.games.engine.play import Seats


@event("seal.committed")
class SealCommitted(Event):
    commitment: str


@event("seal.word_added")
class WordAdded(Event):
    word: str
    by: str


@event("seal.closed")
class SealClosed(Event):
    """The words that count, in order. No undo opens a seal again."""

    words: tuple[str, ...]


@event("seal.revealed")
class SealRevealed(Event):
    seed: str
    salt: str


@dataclass(frozen=True, slots=True)
class Seal:
    """A card's seal as it stands. `commitment` is None when every one made has been undone."""

    card: str
    commitment: str | None = None
    words: tuple[WordAdded, ...] = ()
    closed: SealClosed | None = None
    revealed: SealRevealed | None = None
    withdrawn: tuple[SealCommitted | WordAdded, ...] = ()
    first_word_at: int | None = None
    revealed_at: int | None = None

    def match_seed(self, card_seed: str, match: str) -> str:
        return derive_seed(card_seed, "\n".join(added.word for added in self.words), match)

    def binds(self, take: int, seats: Seats, position: int) -> bool:
        """Whether a take seeded at this position must use the seal's dice.

        Only people who could already know those dice are given others. The automatic player gets
        the same ones every time, so starting again gains nothing.
        """
        public = self.revealed_at is not None and self.revealed_at < position
        return seats.unattended or not (public or take > 1)

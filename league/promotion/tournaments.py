"""A tournament as the GM set it up, and what the GM has said about it since.

An entrant is known by their seed, from 1. A *fixture* is a place in the draw, such as the second
semi-final. It may take several matches to settle, or none.
"""

from dataclasses import dataclass, field
from enum import StrEnum

from league.events import event
from league.facts import Fact
from league.promotion.calendar import Day
from league.promotion.matches import Side
from league.references import CardId, MatchId, TitleId, TournamentId


class TournamentType(StrEnum):
    ROUND_ROBIN = "round-robin"
    KNOCKOUT = "knockout"


@dataclass(frozen=True, slots=True)
class Plan:
    format: TournamentType
    blocks: int = 1
    final: bool = False
    """Whether a round robin's blocks lead to a final."""
    points: dict[str, int] = field(default_factory=dict)
    title: TitleId | None = None
    """The belt that its winner takes."""
    title_shot: TitleId | None = None
    """The belt that its winner may challenge for."""
    match_type: str | None = None
    time_limit: int | None = None
    rules: str | None = None


@dataclass(frozen=True, slots=True)
class Pairing:
    """What a match was booked to settle, and the seed that each of its sides wrestles for."""

    fixture: str
    seeds: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Withdrawal:
    date: Day
    seed: int


@dataclass(frozen=True, slots=True)
class Ruling:
    date: Day
    fixture: str
    seed: int


@dataclass(frozen=True, slots=True)
class Tournament:
    id: str
    name: str
    date: Day
    entrants: tuple[Side, ...]
    plan: Plan
    pairings: dict[MatchId, Pairing] = field(default_factory=dict)
    """By match, in the order of booking."""
    reserved: dict[str, CardId] = field(default_factory=dict)
    """The card that a fixture will go on once its entrants are known."""
    withdrawals: tuple[Withdrawal, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    decreed: tuple[Day, ...] = ()
    """The date of each decree that its belt already had, from the tournament's own date on."""

    @property
    def seeds(self) -> range:
        return range(1, len(self.entrants) + 1)

    def entrant(self, seed: int) -> Side:
        return self.entrants[seed - 1]


@event("tournament.created")
class TournamentCreated(Fact):
    tournament: TournamentId
    name: str
    date: Day
    entrants: tuple[Side, ...]
    plan: Plan


@event("tournament.card_reserved")
class CardReserved(Fact):
    STANDS_ALONE = True

    tournament: TournamentId
    fixture: str
    card: CardId


@event("tournament.match_paired")
class MatchPaired(Fact):
    STANDS_ALONE = True

    tournament: TournamentId
    match: MatchId
    pairing: Pairing


@event("tournament.entrant_withdrawn")
class EntrantWithdrawn(Fact):
    STANDS_ALONE = True

    tournament: TournamentId
    seed: int
    date: Day


@event("tournament.entrant_advanced")
class EntrantAdvanced(Fact):
    """The GM's ruling on a drawn fixture, or on a tie in a block."""

    STANDS_ALONE = True

    tournament: TournamentId
    fixture: str
    seed: int
    date: Day

"""A match: its booking, where it stands in the league's order, and its result."""

import datetime as dt
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from league.events import event
from league.facts import Fact
from league.games.engine.verdict import Verdict
from league.promotion.calendar import Day, day
from league.promotion.edges import GivenEdge
from league.references import CardId, MatchId, TeamId, TitleId, WrestlerId

MatchStatus = Literal["booked", "in_progress", "finished", "void"]

CROWD = 4
"""With more sides than this, a match is billed as a whole, and is no meeting of any two."""

Moment = tuple[dt.date, int, int]
"""A date, a card's slot in that day, and a place in its running order."""

LONGEST_WRITE_UP = 10_000
LONGEST_CLOSING_WORD = 2_000
MAX_TIME_LIMIT = 240


class Later(StrEnum):
    """What becomes of the later matches that depend on a change."""

    KEEP = "keep"
    RECOUNT = "recount"
    VOID = "void"


@dataclass(frozen=True, slots=True)
class Side:
    wrestlers: tuple[WrestlerId, ...]
    team: TeamId | None = None
    managers: tuple[WrestlerId, ...] = ()

    @property
    def key(self) -> str:
        """A key that is the same for the same people, in any order and by any name."""
        return " ".join(sorted(self.wrestlers))


@dataclass(frozen=True, slots=True)
class Booking:
    sides: tuple[Side, ...]
    rules: str
    match_type: str
    time_limit: int | None = None
    titles: tuple[TitleId, ...] = ()
    interim: bool = False
    """The belts at stake are interim ones, as the champion is away."""
    any_finish: bool = False
    """The belts move on a disqualification or count-out too."""
    shot: TitleId | None = None
    """The belt that its winner is owed a match for."""
    drawn_from: str | None = None
    """The seed whose dice drew the order of the sides."""

    @property
    def wrestlers(self) -> tuple[str, ...]:
        return tuple(wrestler for side in self.sides for wrestler in side.wrestlers)

    @property
    def is_team_match(self) -> bool:
        return any(len(side.wrestlers) > 1 for side in self.sides)

    def winners(self, verdict: Verdict | None) -> tuple[str, ...]:
        if verdict is None or verdict.winner is None:
            return ()
        return self.sides[verdict.winner].wrestlers


@dataclass(frozen=True, slots=True)
class KeptResult:
    """The result that belts and brackets go on counting, after a change that keeps its stakes."""

    verdict: Verdict | None


@dataclass(frozen=True, slots=True)
class Match:
    id: str
    card: CardId
    moment: Moment
    booking: Booking
    verdict: Verdict | None = None
    """The result that counts. It goes on counting while a new take is in progress."""
    billed: dict[WrestlerId, str] = field(default_factory=dict)
    """The names used on the day, by wrestler."""
    teams_billed: dict[TeamId, str] = field(default_factory=dict)
    take: int | None = None
    """The latest take, if it was ever rolled."""
    playing: bool = False
    void: bool = False
    overturned: bool = False
    kept: KeptResult | None = None
    kept_at: Moment | None = None
    """Where belts and brackets count it, if a move that kept its stakes has left that behind."""
    later: Later | None = None
    """The GM's word on dependents, given at a rewind for when the new take ends."""
    revoke_xp: bool = False
    """Whether its XP goes if the new take changes the result."""
    write_up: str | None = None
    """How a match that was played away from the computer went, in Markdown."""
    closing_word: str | None = None
    """The GM's, in Markdown."""
    edges: tuple[GivenEdge, ...] = ()
    """Those on the record. A promo's is put there at the bell."""

    @property
    def date(self) -> dt.date:
        return self.moment[0]

    @property
    def status(self) -> MatchStatus:
        if self.playing:
            return "in_progress"
        return "void" if self.void else "finished" if self.verdict else "booked"

    @property
    def winners(self) -> tuple[str, ...]:
        return self.booking.winners(self.verdict)

    @property
    def stakes_verdict(self) -> Verdict | None:
        """The result as belts and brackets count it."""
        return self.kept.verdict if self.kept else self.verdict

    @property
    def stakes_winners(self) -> tuple[str, ...]:
        return self.booking.winners(self.stakes_verdict)

    @property
    def stakes_moment(self) -> Moment:
        return self.kept_at or self.moment

    @property
    def stakes_date(self) -> dt.date:
        return self.stakes_moment[0]


def start_of(when: Day) -> Moment:
    """The moment before all of a day's matches."""
    return day(when), -1, 0


def lineup(sides: Iterable[Side]) -> frozenset[frozenset[str]]:
    """Who faces whom, in no order."""
    return frozenset(frozenset(side.wrestlers) for side in sides)


def same_result(one: Verdict | None, other: Verdict | None) -> bool:
    """Whether both have the same winner in the same way, however long it took."""
    if one is None or other is None:
        return one is other
    return (one.winner, one.finish) == (other.winner, other.finish)


@event("match.booked")
class MatchBooked(Fact):
    """A match is put on a card. `billed` has the names that a published result gave."""

    match: MatchId
    card: CardId
    booking: Booking
    billed: dict[WrestlerId, str] = field(default_factory=dict)


@event("match.rebooked")
class MatchRebooked(Fact):
    match: MatchId
    booking: Booking


@event("match.unbooked")
class MatchUnbooked(Fact):
    match: MatchId


@event("match.started")
class MatchStarted(Fact):
    match: MatchId
    take: int


@event("match.rewound")
class MatchRewound(Fact):
    match: MatchId
    take: int
    to_round: int
    later: Later | None
    revoke_xp: bool


@event("match.finished")
class MatchFinished(Fact):
    """A take has ended."""

    match: MatchId
    take: int
    verdict: Verdict


@event("match.recorded")
class MatchRecorded(Fact):
    """The result of a match that was played away from the computer."""

    match: MatchId
    verdict: Verdict


@event("match.overturned")
class MatchOverturned(Fact):
    match: MatchId
    verdict: Verdict


@event("match.voided")
class MatchVoided(Fact):
    match: MatchId


@event("match.unrecorded")
class MatchUnrecorded(Fact):
    """A result that was typed in is taken out, and the match is booked again."""

    match: MatchId


@event("match.stakes_kept")
class StakesKept(Fact):
    """Belts and brackets count this result, or none, in place of the match's own."""

    match: MatchId
    verdict: Verdict | None


@event("match.write_up_set")
class WriteUpSet(Fact):
    STANDS_ALONE = True

    match: MatchId
    text: str | None


@event("match.closing_word_set")
class ClosingWordSet(Fact):
    STANDS_ALONE = True

    match: MatchId
    text: str | None

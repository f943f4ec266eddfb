"""Fights and board game matches. Each has a stream of its own, as teams may share it.

What either did to a team is in that team's facts.
"""

import datetime
from dataclasses import dataclass
from typing import Literal

from league.bowl.rules.campaign.facts import MatchPlayed
from league.bowl.rules.harm import Casualty
from league.bowl.rules.ids import BoardMatchId, CharacterId, ClubId, Commitment, FightId
from league.events import event
from league.facts import Fact
from league.games.engine.verdict import Verdict

FightStatus = Literal["in_progress", "finished", "void"]


@dataclass(frozen=True, slots=True)
class FightSide:
    """One side of a fight, with each fighter's id and name."""

    name: str
    fighters: tuple[tuple[CharacterId, str], ...]


@event("bowl.fight.started")
class FightStarted(Fact):
    """A fight begins. `episodes` has each team with a character in it, and its episode."""

    fight: FightId
    date: datetime.date | None
    sides: tuple[FightSide, ...]
    episodes: dict[ClubId, int]
    cards: tuple[Commitment, ...] = ()
    """The cards that were played before it, and are spent in it."""


@event("bowl.fight.finished")
class FightFinished(Fact):
    fight: FightId
    take: int
    verdict: Verdict


@event("bowl.fight.rewound")
class FightRewound(Fact):
    fight: FightId
    take: int
    to_turn: int


@event("bowl.fight.voided")
class FightVoided(Fact):
    fight: FightId


@event("bowl.match.recorded")
class BoardMatchRecorded(Fact):
    match: BoardMatchId
    date: datetime.date | None
    teams: tuple[str, str]
    score: tuple[int, int]


@event("bowl.match.corrected")
class BoardMatchCorrected(Fact):
    """A match's new date and score. Each side's new sheet follows, in that team's facts."""

    match: BoardMatchId
    date: datetime.date | None
    score: tuple[int, int]


@dataclass(frozen=True, slots=True)
class Brawl:
    """A fight, as the league lists it."""

    id: str
    date: datetime.date | None
    sides: tuple[FightSide, ...]
    episodes: dict[ClubId, int]
    take: int = 1
    verdict: Verdict | None = None
    hurt: tuple[Casualty, ...] = ()
    void: bool = False
    cards: tuple[Commitment, ...] = ()

    @property
    def names(self) -> dict[str, str]:
        return {who: name for side in self.sides for who, name in side.fighters}

    @property
    def status(self) -> FightStatus:
        return "void" if self.void else "finished" if self.verdict else "in_progress"

    @property
    def billing(self) -> str:
        return " vs ".join(side.name for side in self.sides)


@dataclass(frozen=True, slots=True)
class BoardMatch:
    """A board game match. `played` has the result of each side that is in the league."""

    id: str
    date: datetime.date | None
    teams: tuple[str, str]
    score: tuple[int, int]
    played: tuple[MatchPlayed, ...] = ()
    void: bool = False

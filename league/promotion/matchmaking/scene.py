"""All that the matchmaker is told, and what it answers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum

from league.promotion.calendar import Day
from league.promotion.characters import Alignment
from league.promotion.feuds import Feud
from league.promotion.inbox import Challenge
from league.promotion.lineage import Lineage
from league.promotion.matches import Match, Side
from league.promotion.ratings import Ratings
from league.promotion.teams import Team
from league.promotion.titles import Title


class Ground(StrEnum):
    """Why a match is proposed."""

    TITLE_SHOT = "title_shot"
    VACANT = "vacant"
    UNIFICATION = "unification"
    OVERDUE = "overdue"
    CONTENDER = "contender"
    REMATCH = "rematch"
    FEUD = "feud"
    TEAMS = "teams"
    CHALLENGE = "challenge"
    PLAYER = "player"
    LEFT_OFF = "left_off"
    FRESH = "fresh"


@dataclass(frozen=True, slots=True)
class Shot:
    """A side that is owed a match for a belt, for winning a tournament."""

    side: Side
    tournament: str


@dataclass(frozen=True, slots=True)
class Belt:
    """`since` is the day it was last won, defended or vacated."""

    title: Title
    lineage: Lineage
    since: Day
    shots: Sequence[Shot] = ()


@dataclass(frozen=True, slots=True)
class Scene:
    date: date
    room: int
    """How many matches to propose, at most."""
    free: Sequence[str]
    """Those who can be booked."""
    fit: frozenset[str]
    """Those who are ranked, whether or not they can be booked."""
    names: Mapping[str, str]
    ratings: Ratings
    recent: Sequence[Match] = ()
    """The past year's matches and any booked for the week after, in order, played or not."""
    belts: Sequence[Belt] = ()
    """Those that may be put at stake."""
    champions: frozenset[str] = frozenset()
    """Everyone who holds a singles title."""
    feuds: Sequence[Feud] = ()
    teams: Sequence[Team] = ()
    team_matches: bool = True
    """Whether the league's rules have them."""
    blank: bool = True
    """Whether the card has no match yet."""
    three_ways: bool = True
    """Whether the league's rules have them."""
    players: Mapping[str, str] = field(default_factory=dict)
    """Who plays each wrestler that has a player."""
    booked: frozenset[str] = frozenset()
    """Those who are on the card already."""
    alignments: Mapping[str, Alignment | None] = field(default_factory=dict)
    challenges: Mapping[str, Challenge] = field(default_factory=dict)
    """Those that are agreed and not yet booked, by their ids in the inbox."""
    coming: Sequence[Match] = ()
    """The matches that are saved for later cards."""
    co_holders: Sequence[Sequence[str]] = ()
    """The partners who hold each tag title."""


@dataclass(frozen=True, slots=True)
class Proposal:
    sides: tuple[Side, ...]
    ground: Ground
    reason: str
    title: str | None = None
    challenge: str | None = None

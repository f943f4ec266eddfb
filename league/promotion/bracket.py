"""Where a tournament stands: its fixtures, its tables and its winner."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from league.games.engine.verdict import Finish, Verdict
from league.promotion.calendar import Day
from league.promotion.standings import Appearance, Place, outcome_for

Stage = Literal["block", "playoff", "knockout"]
SettledBy = Literal["match", "bye", "forfeit", "ruling", "abandoned"]
"""A fixture is abandoned when everyone in it has withdrawn."""

_LAST_ROUNDS = ("Final", "Semi-finals", "Quarter-finals")


@dataclass(frozen=True, slots=True)
class Fixture:
    """A place in the draw, with None for a seed not yet known.

    A playoff carries the number of the round that it follows.
    """

    id: str
    stage: Stage
    round: int
    seeds: tuple[int | None, ...]
    block: str | None = None
    date: Day = None
    """The day of the latest thing that it rests on: an earlier round, or its own result."""
    played: tuple[str, ...] = ()
    """The matches that count for it. All but the last were drawn."""
    booked: str | None = None
    """Its match that is yet to end."""
    settled_by: SettledBy | None = None
    winner: int | None = None
    finishes: tuple[Finish, ...] = ()
    """How each of its matches ended, and then any forfeit."""

    @property
    def known(self) -> tuple[int, ...]:
        """Its entrants, once they all are known."""
        return () if None in self.seeds else tuple(filter(None, self.seeds))

    @property
    def is_due(self) -> bool:
        """Whether it needs a match that could be booked now."""
        return bool(self.known) and not (self.settled_by or self.booked)

    @property
    def is_deadlocked(self) -> bool:
        return not self.settled_by and (self.stage == "playoff" or bool(self.played))

    def appearances(self) -> Iterator[Appearance]:
        """How each match went for each entrant. A bye or a ruling is no win."""
        for finish in self.finishes:
            winner = self.seeds.index(self.winner) if finish.has_winner else None
            for side, seed in enumerate(self.seeds):
                outcome = outcome_for(side, Verdict(winner, finish))
                yield Appearance(self.id, str(seed), side, outcome, finish)


@dataclass(frozen=True, slots=True)
class Bracket:
    id: str
    fixtures: tuple[Fixture, ...]
    tables: dict[str, tuple[Place, ...]]
    """By block. A place's entrant is a seed."""
    winner: int | None
    decided: Day
    stranded: tuple[str, ...]
    """Finished matches that it can't count, as it no longer leads to them."""

    @property
    def rounds(self) -> int:
        return self.fixtures[-1].round

    @property
    def abandoned(self) -> bool:
        """Whether it has ended with nobody left to win it."""
        return self.winner is None and all(fixture.settled_by for fixture in self.fixtures)

    @property
    def knocked_out(self) -> set[int]:
        settled = (f for f in self.fixtures if f.stage == "knockout" and f.winner)
        return {seed for fixture in settled for seed in fixture.known if seed != fixture.winner}

    @property
    def final(self) -> Fixture | None:
        return self.fixtures[-1] if self.fixtures[-1].stage == "knockout" else None

    def name_of(self, fixture: Fixture) -> str:
        """What its round is called."""
        if fixture.stage == "playoff":
            return "Playoff"
        to_go = self.rounds - fixture.round
        if fixture.stage == "knockout" and to_go < len(_LAST_ROUNDS):
            return _LAST_ROUNDS[to_go]
        return f"Round {fixture.round}"

    def feeding(self, fixture: Fixture) -> list[Fixture]:
        """The unsettled fixtures of earlier rounds."""
        return [f for f in self.fixtures if f.round < fixture.round and not f.settled_by]

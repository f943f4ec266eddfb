"""All that the rules read, as it stood at the bell: who is in the match, and on what terms."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from league.errors import Code, LeagueError
from league.events import from_json
from league.games.engine.edges import MatchEdge
from league.games.engine.game import Entrant
from league.games.wrestling.editions import Edition
from league.games.wrestling.forms import Forms
from league.games.wrestling.sheet import Sheet
from league.remedies import do, mention


@dataclass(frozen=True, slots=True)
class Contestant:
    id: str
    name: str
    sheet: Sheet
    orders: dict[str, str] = field(default_factory=dict)
    face: bool = False
    edge: MatchEdge | None = None


@dataclass(frozen=True, slots=True)
class Parts:
    """What a match type is made of. The defaults are an ordinary match."""

    # How a fall is scored.
    pinfall: bool = True
    submission: bool = True
    knockout: bool = False
    over_the_top: bool = False
    climb: Literal["none", "cage", "ladder"] = "none"
    # How falls decide the match.
    decided_by: Literal["falls", "most_falls", "elimination", "team_elimination"] = "falls"
    falls_to_win: int = 1
    # Who is legal.
    tags: bool = True
    entry: Literal["together", "timed", "gauntlet"] = "together"
    entry_rounds: int = 4
    # What is allowed.
    disqualifications: bool = True
    count_outs: bool = True
    floor: bool = True
    falls_anywhere: bool = False

    @property
    def eliminates(self) -> bool:
        return self.decided_by in ("elimination", "team_elimination")


@dataclass(frozen=True, slots=True)
class House:
    """The house rules that count in the ring."""

    styles: bool
    seconds_per_round: int
    time_limit: int
    hard_surface: int
    pin_counts: int
    count_out_rounds: int
    any_grip: bool
    hold_die: int
    escapes: int
    short_stuns: bool = False
    referee_down_rounds: int = 4


@dataclass(frozen=True)
class Lineup:
    sides: tuple[tuple[Contestant, ...], ...]
    match_type: str
    parts: Parts
    house: House
    edition: Edition = field(default_factory=Edition)

    @cached_property
    def forms(self) -> dict[str, Forms]:
        """A cache for each wrestler, which all the matches of a simulation share."""
        return {who.id: {} for side in self.sides for who in side}


def contestant(entrant: Entrant, house: House) -> Contestant:
    if entrant.sheet is None:
        record = mention("a recorded result", "match.record")
        raise LeagueError(
            f"{entrant.name} has no character sheet, so the dice can't wrestle for them.",
            do("give them one", "wrestler.edit") + ", or use " + record + ".",
            Code.WRONG_STATE,
        )
    sheet = from_json(Sheet, entrant.sheet)
    sheet = sheet if house.styles else replace(sheet, styles=())
    return Contestant(
        entrant.id, entrant.name, sheet, dict(entrant.orders), entrant.face, entrant.edge
    )

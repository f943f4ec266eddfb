"""Who came in when, and who put them out, in a rumble or any other match of eliminations."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from league.formats.document import Grid
from league.formats.notation.result_lines import clock
from league.games.engine.beats import Beat
from league.games.engine.game import MatchGame
from league.games.engine.take import Take

_FEWEST_ELIMINATIONS = 3
"""With fewer, the story has said it all."""


@dataclass(frozen=True, slots=True)
class Entrant:
    """A wrestler's time in the ring, in seconds from the bell. `out` is 1 for the first to go."""

    number: int
    name: str
    entered: int
    left: int
    out: int | None
    eliminated_by: str | None
    eliminations: int


def field_of(take: Take[Any, Any]) -> tuple[Entrant, ...]:
    """The entrants of any take so far, if it is of many eliminations."""
    if not isinstance(take.game, MatchGame) or len(_sides(take)) <= 2:
        return ()
    return entrants(take, take.game.beats(take.setup, take.play))


def entrants(take: Take[Any, Any], beats: Sequence[Beat]) -> tuple[Entrant, ...]:
    """Those who have come in, in that order."""
    exits: dict[str, tuple[int, int, str]] = {}
    scorer = ""
    for beat in beats:
        if beat.family == "fall":
            scorer = beat.by
        elif beat.kind == "eliminated":
            exits.setdefault(beat.by, (len(exits) + 1, beat.seconds, scorer))
    if len(exits) < _FEWEST_ELIMINATIONS or len(sides := _sides(take)) <= 2:
        return ()
    names = {wrestler: name for side in sides for wrestler, name in side.items()}
    entries = {beat.by: beat.seconds for beat in beats if beat.kind == "entry"}
    scored, found = Counter(by for _, _, by in exits.values()), []
    for number, side in enumerate(sides, start=1):
        entered = entries.get(next(iter(side)), None if entries and number > 2 else 0)
        for wrestler, name in side.items() if entered is not None else ():
            out, left, by = exits.get(wrestler, (None, beats[-1].seconds, ""))
            found.append(
                Entrant(number, name, entered or 0, left, out, names.get(by), scored[wrestler])
            )
    return tuple(found)


def _sides(take: Take[Any, Any]) -> list[dict[str, str]]:
    """Each side's names, by id."""
    gauges = take.game.gauges(take.game.open(take.setup))
    return [{g.id: g.name for g in side} for _, side in groupby(gauges, key=lambda g: g.side)]


def entrants_grid(field: Sequence[Entrant]) -> Grid:
    rows: list[list[str | int]] = [
        [
            one.number,
            one.name,
            clock(one.left - one.entered),
            one.out or "",
            one.eliminated_by or "",
            one.eliminations,
        ]
        for one in field
    ]
    columns = ["No.", "Wrestler", "Lasted", "Out", "Put out by", "Eliminations"]
    return Grid(columns, rows, figures=["Lasted", "Out"], spoiler=True)

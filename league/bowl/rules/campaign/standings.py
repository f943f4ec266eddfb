"""The league table."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass

from league.bowl.rules import house
from league.bowl.rules.campaign.team import Record, Team
from league.games.engine.house import Setting, settings
from league.names import name_key


@dataclass(frozen=True, slots=True)
class Standing:
    rank: int
    name: str
    wins: int
    draws: int
    losses: int
    scored: int
    conceded: int
    points: int


def league_table(teams: Iterable[Team], chosen: Mapping[str, Setting]) -> list[Standing]:
    """The teams by points, touchdown difference, then touchdowns. Those level share a rank."""
    win, draw = map(int, settings((house.WIN_POINTS, house.DRAW_POINTS), chosen).values())

    def merit(record: Record) -> tuple[int, int, int]:
        points = win * record.wins + draw * record.draws
        return points, record.scored - record.conceded, record.scored

    by_name = sorted(teams, key=lambda team: name_key(team.name))
    ranked = sorted(by_name, key=lambda team: merit(team.record), reverse=True)
    merits = [merit(team.record) for team in ranked]
    return [
        Standing(merits.index(earned) + 1, team.name, **asdict(team.record), points=earned[0])
        for team, earned in zip(ranked, merits, strict=True)
    ]

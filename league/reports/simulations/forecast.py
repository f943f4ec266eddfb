"""How a sheet that is not on the roster would fare against those that are."""

from dataclasses import dataclass

from league.formats.document import Block, Document, Grid, Heading, Line
from league.games.engine.simulations import Estimate
from league.reports.phrasing import counted

LOPSIDED = 90
"""The percentage from which a pairing is hardly a contest."""


@dataclass(frozen=True, slots=True)
class Pairing:
    opponent: str
    wins: int
    losses: int
    matches: int


@dataclass(frozen=True, slots=True)
class Forecast:
    """`chance` is of a win against the roster as a whole. The easiest pairing comes first."""

    name: str
    points: int
    budget: int
    endurance: int
    chance: Estimate
    pairings: tuple[Pairing, ...]


def forecast_document(forecast: Forecast) -> Document:
    name, pairings, chance = forecast.name, forecast.pairings, forecast.chance
    played = counted(sum(pairing.matches for pairing in pairings), "trial match", "trial matches")
    blocks: list[Block] = [
        Heading(f"How {name} would fare", 2),
        Line(
            f"{name} won {chance.value:.0f}% of {played}, give or take {chance.margin:.0f}.",
            "strong",
        ),
        Line(f"Endurance {forecast.endurance}. {forecast.points} of {forecast.budget} points."),
    ]
    beaten = [p.opponent for p in pairings if 100 * p.wins >= LOPSIDED * p.matches]
    feared = [p.opponent for p in pairings if 100 * p.losses >= LOPSIDED * p.matches]
    for verb, opponents in (("beats", beaten), ("loses to", feared)):
        if opponents:
            blocks.append(Line(f"{name} nearly always {verb} {', '.join(opponents)}.", "bad"))
    rows = [(p.opponent, p.wins, p.losses, p.matches - p.wins - p.losses) for p in pairings]
    return Document([*blocks, Grid(["Against", "Won", "Lost", "Drawn"], rows)])

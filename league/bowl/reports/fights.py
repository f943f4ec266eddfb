"""Fights: who was in them, how they ended, and what is being asked in one that goes on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from league.bowl.projections.clubs import teams_of
from league.bowl.projections.fights import FIGHTS
from league.bowl.reports.injuries import Injury, injury_report
from league.bowl.rules.campaign.contests import Brawl, FightStatus
from league.formats.document import Document, Grid, Line
from league.games.engine.verdict import Finish
from league.projections.play import read_take
from league.projections.view import View
from league.promotion.calendar import Day
from league.remedies import do
from league.reports.phrasing import counted, dated
from league.reports.play.pauses import Pause, pause_in
from league.reports.play.waiting import Waiting


@dataclass(frozen=True, slots=True)
class SideReport:
    name: str
    fighters: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class FightResult:
    """How a fight ended. `winner` is None for a draw, and `injuries` are those that outlast it."""

    winner: str | None
    finish: Finish
    turns: int
    injuries: tuple[Injury, ...]
    decision: bool
    """Whether it was won on the harm dealt, when the turns ran out."""

    @property
    def summary(self) -> str:
        ending = f"Won by {self.winner}" if self.winner else "Drawn"
        return f"{ending}{' on a decision' * self.decision} after {counted(self.turns, 'turn')}"


@dataclass(frozen=True, slots=True)
class FightReport:
    id: str
    date: Day
    sides: tuple[SideReport, ...]
    status: FightStatus
    take: int
    result: FightResult | None
    waiting: Waiting | None

    @property
    def billing(self) -> str:
        return " vs ".join(side.name for side in self.sides)

    @property
    def standing(self) -> str:
        return self.result.summary if self.result else self.status.replace("_", " ").capitalize()


def fight_reports(view: View) -> list[FightReport]:
    return [fight_report(view, fight) for fight in view[FIGHTS].all()]


def fight_report(view: View, fight: Brawl) -> FightReport:
    sides = tuple(SideReport(s.name, tuple(name for _, name in s.fighters)) for s in fight.sides)
    waiting = pause_of(view, fight).waiting if fight.status == "in_progress" else None
    return FightReport(
        fight.id, fight.date, sides, fight.status, fight.take, _result(view, fight), waiting
    )


def pause_of(view: View, fight: Brawl, since: int | None = None) -> Pause:
    """Where a fight stands, naming the player of the character who is asked."""
    pause = pause_in(view, read_take(view.log, fight.id, fight.take), since)
    if pause.asked is None or fight.void:
        return replace(pause, asked=None)
    found = (team.get(pause.asked.by) for team in teams_of(view))
    return replace(pause, player=next((who.player for who in found if who), None))


def _result(view: View, fight: Brawl) -> FightResult | None:
    if (verdict := fight.verdict) is None:
        return None
    names = fight.names
    if any(hurt.by and hurt.by not in names for hurt in fight.hurt):  # by an onlooker's card
        names = {who: name for team in teams_of(view) for who, name in team.names.items()} | names
    injuries = tuple(injury_report(hurt, names) for hurt in fight.hurt)
    winner = None if verdict.winner is None else fight.sides[verdict.winner].name
    return FightResult(winner, verdict.finish, verdict.rounds or 0, injuries, bool(verdict.score))


def result_lines(report: FightReport) -> Iterator[Line]:
    yield Line(f"{report.standing}.", "strong", spoiler=True, tag=report.id)
    for injury in report.result.injuries if report.result else ():
        yield Line(str(injury), indent=1, spoiler=True)


def fights_document(reports: Sequence[FightReport]) -> Document:
    grid = Grid(
        ["Id", "Date", "Sides", "Result"],
        [(r.id, dated(r.date), r.billing, r.standing) for r in reports],
    )
    none = Line("There are no fights yet. " + do("Pick one", "bowl.fight.run") + ".")
    return Document([grid if reports else none], grid)

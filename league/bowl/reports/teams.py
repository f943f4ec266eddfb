"""Team sheets, and a team's accounts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from league.bowl.projections.clubs import facts_of, teams_of
from league.bowl.reports import recap
from league.bowl.reports.characters import (
    CharacterReport,
    advance_lines,
    character_report,
    condition,
)
from league.bowl.rules.campaign.facts import MatchPlayed, TeamFact, TreasuryAdjusted
from league.bowl.rules.campaign.team import CharacterRole, Record, Staff, Team
from league.bowl.rules.campaign.value import team_value
from league.bowl.rules.stats import MATCH_STATS
from league.formats.document import Block, Document, Grid, Heading, Line
from league.projections.view import View
from league.promotion.calendar import Day
from league.remedies import do
from league.reports.phrasing import counted, dated


@dataclass(frozen=True, slots=True)
class Allowance:
    """What is left in the episode being played."""

    number: int
    rerolls: int
    apothecary: bool
    wizard: bool
    fight: str | None


@dataclass(frozen=True, slots=True)
class TeamReport:
    """A team's sheet. `others` are the dead, the released and the referee's characters."""

    id: str
    name: str
    race: str
    treasury: int
    value: int
    staff: Staff
    record: Record
    episodes: int
    episode: Allowance | None
    players: tuple[CharacterReport, ...]
    others: tuple[CharacterReport, ...]


@dataclass(frozen=True, slots=True)
class Payment:
    date: Day
    what: str
    amount: int
    balance: int


def team_reports(view: View) -> list[TeamReport]:
    return [team_report(view, team) for team in teams_of(view)]


def team_report(view: View, team: Team) -> TeamReport:
    roster, left = team.roster, None
    if episode := team.episode:
        left = Allowance(
            episode.number,
            team.rerolls_left,
            team.apothecary_ready,
            team.wizard_ready,
            episode.fight,
        )
    return TeamReport(
        team.id,
        team.name,
        team.race.name,
        team.treasury,
        team_value(team),
        team.staff,
        team.record,
        team.episodes,
        left,
        tuple(character_report(view, team, c) for c in roster),
        tuple(character_report(view, team, c) for c in team.characters if c not in roster),
    )


def accounts(view: View, team: Team) -> list[Payment]:
    entries = recap.accounts(facts_of(view, team.id), view.date)
    return [
        Payment(fact.date, _brief(fact) or what, amount, balance)
        for fact, what, amount, balance in entries
    ]


def _brief(fact: TeamFact) -> str | None:
    """What the money was for, where the whole story would be too long for a table."""
    match fact:
        case MatchPlayed():
            return f"Winnings: {fact.scored}-{fact.conceded} against {fact.opponent}"
        case TreasuryAdjusted():
            return fact.reason
    return None


def team_document(report: TeamReport) -> Document:
    record = report.record
    blocks: list[Block] = [
        Heading(report.name),
        Line(f"{report.race}. Won {record.wins}, drawn {record.draws}, lost {record.losses}."),
        Line(f"Treasury: {report.treasury:,}", "bad" if report.treasury < 0 else "plain"),
        Line(f"Team value: {report.value:,}"),
        Line(f"Staff: {', '.join(_staff(report.staff))}"),
        *([Line(_allowance(report.episode))] if report.episode else ()),
        _roster(report.players),
        *(Line(line, "good") for player in report.players for line in advance_lines(player)),
    ]
    if report.others:
        blocks += [Heading("Off the roster", 2), *map(_other, report.others)]
    return Document(blocks)


def _staff(staff: Staff) -> Iterator[str]:
    yield from (counted(staff.rerolls, "re-roll"), f"fan factor {staff.fans}")
    if staff.coaches:
        yield counted(staff.coaches, "coach", "coaches")
    if staff.cheerleaders:
        yield counted(staff.cheerleaders, "cheerleader")
    yield from ["an apothecary"] * staff.apothecary + ["a wizard"] * staff.wizard


def _allowance(left: Allowance) -> str:
    things = [counted(left.rerolls, "re-roll")]
    things += ["the apothecary"] * left.apothecary + ["the wizard"] * left.wizard
    fight = " A fight is in progress." if left.fight else ""
    return f"Left in episode {left.number}: {', '.join(things)}.{fight}"


def _roster(players: Sequence[CharacterReport]) -> Grid:
    return Grid(
        ["Name", "Position", *(stat.upper() for stat in MATCH_STATS), "SPP", "Skills and notes"],
        [
            (
                p.name,
                p.position,
                *(p.stats[stat] for stat in MATCH_STATS),
                f"{p.spp.match}+{p.spp.roleplay}"
                if p.role is CharacterRole.PLAYER
                else str(p.spp.match),
                "; ".join(filter(None, (", ".join(p.skills), condition(p)))),
            )
            for p in players
        ],
        figures=["SPP"],
    )


def _other(who: CharacterReport) -> Line:
    notes = (
        who.position,
        "the referee's" if who.role is CharacterRole.REFEREE else "",
        condition(who),
    )
    return Line(f"{who.name}: {', '.join(filter(None, notes))}")


def teams_document(reports: Sequence[TeamReport]) -> Document:
    grid = Grid(
        ["Team", "Race", "Players", "Treasury", "Episodes", "Value"],
        [
            (r.name, r.race, len(r.players), f"{r.treasury:,}", r.episodes, f"{r.value:,}")
            for r in reports
        ],
        figures=["Treasury", "Value"],
    )
    none = Line("There are no teams yet. " + do("Found one", "bowl.team.new") + ".")
    return Document([grid if reports else none], grid)


def accounts_document(team: str, payments: Sequence[Payment]) -> Document:
    rows = [(dated(p.date), p.what, f"{p.amount:+,}", f"{p.balance:,}") for p in payments]
    grid = Grid(["Date", "What", "Amount", "Balance"], rows, figures=["Amount", "Balance"])
    return Document([Heading(f"The accounts of {team}"), grid])

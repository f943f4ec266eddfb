"""Character sheets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from league.bowl.projections.clubs import teams_of
from league.bowl.rules.campaign.advances import rolls_due, stats_open
from league.bowl.rules.campaign.positions import points_needed, waiting_for
from league.bowl.rules.campaign.team import Character, CharacterRole, PointsKind, Team
from league.bowl.rules.lineup import Weapon
from league.bowl.rules.stats import Stat, Stats
from league.formats.document import Block, Document, Grid, Heading, Line
from league.games.engine.house import Setting
from league.projections.settings import settings_of
from league.projections.view import View
from league.remedies import do
from league.reports.phrasing import NOTHING, counted, spaced

FIT = "fit"


@dataclass(frozen=True, slots=True)
class Spp:
    match: int
    roleplay: int


@dataclass(frozen=True, slots=True)
class SkillRollReport:
    """Skill rolls `due` on one ledger. `rolled` is one still to spend, on a skill or `stats`."""

    ledger: PointsKind
    due: int
    rolled: tuple[int, ...]
    stats: tuple[Stat, ...]


@dataclass(frozen=True, slots=True)
class Ambition:
    """The position that a character works towards. `waiting` says what holds it up, if anything."""

    position: str
    points: int
    waiting: str | None

    def __str__(self) -> str:
        return self.waiting or f"Ready to become a {self.position}."


@dataclass(frozen=True, slots=True)
class CharacterReport:
    """A character, with both kinds of `skills`. `status` is fit, released, or a harm's name."""

    id: str
    name: str
    team: str
    role: CharacterRole
    player: str | None
    position: str
    stats: Stats
    skills: tuple[str, ...]
    roleplay_skills: dict[str, Stat]
    weapon: Weapon | None
    spp: Spp
    advances: tuple[SkillRollReport, ...]
    toward: Ambition | None
    status: str
    misses_match: bool
    lost: tuple[Stat, ...]


def character_reports(view: View) -> list[CharacterReport]:
    """The players' characters and the referee's."""
    return [
        character_report(view, team, character)
        for team in teams_of(view)
        for character in team.characters
        if character.role is not CharacterRole.ROSTER
    ]


def character_report(view: View, team: Team, who: Character) -> CharacterReport:
    return CharacterReport(
        who.id,
        who.name,
        team.name,
        who.role,
        who.player,
        who.position,
        who.stats,
        (*who.skills, *(talent.name for talent in who.talents)),
        {talent.name: talent.stat for talent in who.talents},
        who.weapon,
        Spp(who.match.earned, who.roleplay.earned),
        _advances(settings_of(view).rules_on(view.today), who),
        _ambition(team, who),
        "released" if who.released else who.out.value if who.out else FIT,
        who.misses_match,
        tuple(wound.lost for wound in who.wounds if wound.lost),
    )


def _advances(rules: Mapping[str, Setting], who: Character) -> tuple[SkillRollReport, ...]:
    advances = (
        SkillRollReport(
            ledger,
            rolls_due(rules, who, ledger),
            who.points(ledger).unspent,
            tuple(stats_open(who, ledger)),
        )
        for ledger in PointsKind
    )
    gone = who.dead or who.released
    return () if gone else tuple(advance for advance in advances if advance.due or advance.rolled)


def _ambition(team: Team, who: Character) -> Ambition | None:
    if who.dead or who.toward is None or (points := points_needed(team, who)) is None:
        return None
    obstacle = waiting_for(team, who)
    return Ambition(who.toward, points, obstacle.message if obstacle else None)


def condition(report: CharacterReport) -> str:
    """A character's injuries and absences in words, or nothing if there are none."""
    notes = [] if report.status == FIT else [spaced(report.status)]
    notes += ["misses the next match"] if report.misses_match else []
    notes += (f"-1 {stat.upper()}" for stat in report.lost)
    return ", ".join(notes)


def advance_lines(report: CharacterReport) -> list[str]:
    lines = []
    for advance in report.advances:
        kind = f"{advance.ledger.label} skill roll"
        if advance.rolled:
            faces = " and ".join(map(str, advance.rolled))
            picks = " or ".join(("a skill", *(f"+1 {stat.label}" for stat in advance.stats)))
            lines.append(f"{report.name} has a {kind} of {faces} to spend, on {picks}.")
        if advance.due:
            lines.append(f"{report.name} has {counted(advance.due, kind)} due.")
    return lines


def particulars(report: CharacterReport) -> dict[str, str]:
    """A sheet's skills, weapon and points, under their labels. Any may be empty."""
    talents = [f"{name} ({stat.upper()})" for name, stat in report.roleplay_skills.items()]
    skills = [skill for skill in report.skills if skill not in report.roleplay_skills]
    return {
        "Match skills": ", ".join(skills),
        "Role-playing skills": ", ".join(talents),
        "Weapon": report.weapon or "",
        "Star Player Points": f"{report.spp.match} match, {report.spp.roleplay} role-playing",
    }


def character_document(report: CharacterReport) -> Document:
    whose = {
        CharacterRole.PLAYER: f"played by {report.player}"
        if report.player
        else "a player's character",
        CharacterRole.REFEREE: "the referee's character",
        CharacterRole.ROSTER: "a name on the roster",
    }[report.role]
    stats = Grid(
        [stat.upper() for stat in Stat], [[report.stats[stat] or NOTHING for stat in Stat]]
    )
    facts = particulars(report) | {"Condition": condition(report)}
    blocks: list[Block] = [
        Heading(report.name),
        Line(f"{report.position}, {report.team}: {whose}", "quiet"),
        stats,
        *(Line(f"{label}: {text}") for label, text in facts.items() if text),
        *(Line(line, "good") for line in advance_lines(report)),
    ]
    if toward := report.toward:
        blocks.append(Line(str(toward)))
    return Document(blocks, _listed([report]))


def characters_document(reports: Sequence[CharacterReport]) -> Document:
    none = Line("There are no characters yet. " + do("Make one", "bowl.character.new") + ".")
    return Document([_listed(reports) if reports else none], _listed(reports))


def _listed(reports: Sequence[CharacterReport]) -> Grid:
    return Grid(
        ["Name", "Team", "Position", "Role", "Match SPP", "RP SPP", "Condition"],
        [
            (r.name, r.team, r.position, r.role.value, r.spp.match, r.spp.roleplay, condition(r))
            for r in reports
        ],
    )

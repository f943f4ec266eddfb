"""Characters: making them, and spending their Star Player Points."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from league.actions.unit_of_work import UnitOfWork
from league.app.replies import Reply, said
from league.app.use_cases import Owners, command, query
from league.bowl.actions.dice import GivenDice
from league.bowl.actions.notation import read_stat
from league.bowl.actions.referee import Decision, Referee
from league.bowl.projections.clubs import teams_of
from league.bowl.reports.characters import (
    CharacterReport,
    advance_lines,
    character_document,
    character_report,
    character_reports,
    characters_document,
)
from league.bowl.rules.campaign import advances, characters, positions
from league.bowl.rules.campaign.team import PointsKind
from league.bowl.rules.lineup import Weapon
from league.names import look_up
from league.principals import Role
from league.projections.view import View
from league.promotion.calendar import Day


def the_character(view: View, given: Mapping[str, Any]) -> Collection[str]:
    return [characters.find_character(teams_of(view), given["name"])[1].id]


def about_character(view: View, decision: Decision, name: str) -> Reply[CharacterReport]:
    report = character_report(view, decision.team, decision.team.called(name))
    return said(report, *decision.told, *advance_lines(report))


def _sheet(view: View, name: str) -> Reply[CharacterReport]:
    report = character_report(view, *characters.find_character(teams_of(view), name))
    return Reply(report, character_document(report))


@command("bowl.character.new")
def new(
    work: UnitOfWork,
    name: str,
    team: str,
    knowledge: int,
    charisma: int,
    perception: int,
    skill: str,
    toward: str | None = None,
    player: str | None = None,
    date: Day = None,
) -> Reply[CharacterReport]:
    """Make one of a team's Linemen a player's character."""
    scores = (knowledge, charisma, perception)
    Referee(work, date, as_now=True).for_team(
        team, characters.create_character, name, scores, skill, toward=toward, player=player
    )
    return _sheet(work.view, name)


@command("bowl.character.npc")
def npc(
    work: UnitOfWork,
    name: str,
    team: str,
    race: str | None = None,
    position: str = "Lineman",
    stats: Sequence[str] = (),
    skills: Sequence[str] = (),
    weapon: Weapon | None = None,
    date: Day = None,
) -> Reply[CharacterReport]:
    """Bring one of the referee's characters into a team's story, at no cost."""
    Referee(work, date, as_now=True).for_team(
        team,
        characters.create_referees_character,
        name,
        race=race,
        position=position,
        stats=dict(map(read_stat, stats)),
        skills=skills,
        weapon=weapon,
    )
    return _sheet(work.view, name)


@query("bowl.character.show", Role.VISITOR)
def show(view: View, name: str) -> Reply[CharacterReport]:
    """Show a character's sheet."""
    return _sheet(view, name)


@query("bowl.character.list", Role.VISITOR)
def list_characters(view: View, team: str | None = None) -> Reply[list[CharacterReport]]:
    """List the players' characters and the referee's."""
    wanted = characters.find_team(teams_of(view), team).name if team else None
    reports = [report for report in character_reports(view) if wanted in (None, report.team)]
    return Reply(reports, characters_document(reports))


@command("bowl.character.rename")
def rename(work: UnitOfWork, name: str, new: str, date: Day = None) -> Reply[CharacterReport]:
    """Rename a character, or name a player who has only a number."""
    decision = Referee(work, date, as_now=True).for_character(name, characters.rename, new)
    return about_character(work.view, decision, new)


@command("bowl.character.arm")
def arm(work: UnitOfWork, name: str, weapon: str, date: Day = None) -> Reply[CharacterReport]:
    """Give a character a weapon for the fights to come, or take it away."""
    weapons: dict[str, Weapon | None] = {**{w.value: w for w in Weapon}, "none": None}
    chosen = look_up("weapon", weapon, weapons)
    decision = Referee(work, date, as_now=True).for_character(name, characters.arm, chosen)
    return about_character(work.view, decision, name)


@command("bowl.advance.roll", owners=Owners(("name", "ledger"), the_character))
def roll(
    work: UnitOfWork, name: str, dice: GivenDice, ledger: PointsKind | None = None, date: Day = None
) -> Reply[CharacterReport]:
    """Make a skill roll that is due, on 2d6. Then pick what it buys."""
    decision = Referee(work, date, dice, as_now=True).for_character(
        name, advances.roll_for_skill, ledger
    )
    return about_character(work.view, decision, name)


@command("bowl.advance.pick", owners=Owners(("name", "skill"), the_character, previews=True))
def pick(work: UnitOfWork, name: str, skill: str, date: Day = None) -> Reply[CharacterReport]:
    """Spend a skill roll. Each kind of roll buys only its own kind of skill or stat."""
    decision = Referee(work, date, as_now=True).for_character(name, advances.improve, None, skill)
    return about_character(work.view, decision, name)


@command("bowl.advance.toward")
def toward(work: UnitOfWork, name: str, position: str, date: Day = None) -> Reply[CharacterReport]:
    """Set a new character working towards another position."""
    wanted = None if position.lower() == "none" else position
    decision = Referee(work, date, as_now=True).for_character(name, positions.seek_position, wanted)
    return about_character(work.view, decision, name)


@command("bowl.advance.position")
def change_position(work: UnitOfWork, name: str, date: Day = None) -> Reply[CharacterReport]:
    """Make a change of position now, or learn what holds it up.

    It is otherwise made when an episode ends or a match is recorded.
    """
    decision = Referee(work, date, as_now=True).for_character(name, positions.change_position)
    return about_character(work.view, decision, name)

"""An evening's play outside fights: checks, clues, mishaps and healing."""

from collections.abc import Sequence

from league.actions.unit_of_work import UnitOfWork
from league.app.bowl.characters import about_character
from league.app.bowl.teams import about_team
from league.app.replies import Reply, said
from league.app.use_cases import command, query
from league.bowl.actions.dice import GivenDice
from league.bowl.actions.referee import Decision, Referee
from league.bowl.projections.clubs import teams_of
from league.bowl.reports.characters import CharacterReport, advance_lines
from league.bowl.reports.checks import CheckReport, PassReport, pass_report
from league.bowl.reports.episodes import (
    EpisodeReport,
    EpisodeSummary,
    episode_document,
    episode_report,
    episode_reports,
    episode_summary,
    episodes_document,
)
from league.bowl.reports.teams import TeamReport, team_report
from league.bowl.rules.campaign import episodes, mishaps
from league.bowl.rules.campaign.characters import find_team
from league.bowl.rules.campaign.team import Episode
from league.bowl.rules.harm import Spell
from league.bowl.rules.passes import Range
from league.principals import Role
from league.projections.view import View
from league.promotion.calendar import Day


@command("bowl.episode.start")
def start(
    work: UnitOfWork, team: str, with_: Sequence[str] = (), title: str = "", date: Day = None
) -> Reply[EpisodeSummary]:
    """Start an evening's play, with fresh re-rolls, apothecary and wizard.

    One with an earlier date than the last is played with the team as it stood then.
    """
    return _summary(Referee(work, date).for_team(team, episodes.start_episode, with_, title))


@command("bowl.episode.join")
def join(work: UnitOfWork, name: str) -> Reply[EpisodeSummary]:
    """Bring a latecomer into the episode."""
    return _summary(Referee(work).for_character(name, episodes.join_episode))


@command("bowl.episode.end")
def end(work: UnitOfWork, team: str, dice: GivenDice) -> Reply[EpisodeSummary]:
    """End the episode: all who played earn 3 points, and one is drawn as MVP for 5 more.

    The die has a face for each who played, in the order that the episode lists them. If it falls
    on someone who has died, a second is rolled among the living.
    """
    referee = Referee(work, dice=dice)
    episode, decision = referee.team(team).playing(), referee.for_team(team, episodes.end_episode)
    players = team_report(work.view, decision.team).players
    return _summary(decision, episode, *(line for who in players for line in advance_lines(who)))


def _summary(
    decision: Decision, episode: Episode | None = None, *more: str
) -> Reply[EpisodeSummary]:
    summary = episode_summary(decision.team, episode or decision.team.playing(), decision.facts)
    return said(summary, *decision.told, *more)


@query("bowl.episode.show", Role.VISITOR)
def show(view: View, team: str, episode: int | None = None) -> Reply[EpisodeReport]:
    """Recap an episode: by default the team's latest."""
    report = episode_report(view, find_team(teams_of(view), team), episode)
    return Reply(report, episode_document(report))


@query("bowl.episode.list", Role.VISITOR)
def list_episodes(view: View, team: str | None = None) -> Reply[list[EpisodeReport]]:
    """List the episodes."""
    reports = episode_reports(view, find_team(teams_of(view), team) if team else None)
    return Reply(reports, episodes_document(reports))


@command("bowl.check")
def check(
    work: UnitOfWork, name: str, skill: str, dice: GivenDice, modifier: int = 0, date: Day = None
) -> Reply[CheckReport]:
    """Roll a d6 on a skill or a stat. A stat of 3 needs a 4, and lacking the skill is -1."""
    return _checked(Referee(work, date, dice).for_character(name, episodes.check, skill, modifier))


@command("bowl.pass")
def throw(
    work: UnitOfWork,
    name: str,
    dice: GivenDice,
    to: str | None = None,
    range_: Range = Range.SHORT,
    modifier: int = 0,
    date: Day = None,
) -> Reply[PassReport]:
    """Throw something: an Agility check by range, and if it is on target, one to catch it.

    The skills Pass and Catch each repeat a failure for free, which takes another die.
    """
    decision = Referee(work, date, dice).for_character(name, episodes.throw, to, range_, modifier)
    return said(pass_report(decision.team, decision.facts), *decision.told)


@command("bowl.reroll")
def reroll(work: UnitOfWork, name: str, dice: GivenDice) -> Reply[CheckReport]:
    """Spend one of the episode's team re-rolls on the check that a character has just made."""
    return _checked(Referee(work, dice=dice).for_character(name, episodes.reroll))


def _checked(decision: Decision) -> Reply[CheckReport]:
    return said(pass_report(decision.team, decision.facts).throw, *decision.told)


@command("bowl.clue")
def clue(work: UnitOfWork, name: str, text: str = "", date: Day = None) -> Reply[CharacterReport]:
    """Give a character the role-playing point for finding a clue."""
    decision = Referee(work, date).for_character(name, episodes.find_clue, text)
    return about_character(work.view, decision, name)


@command("bowl.scene")
def scene(work: UnitOfWork, team: str, dice: GivenDice, title: str = "") -> Reply[TeamReport]:
    """Begin a new scene. Each who is knocked out comes round on a 4 or more."""
    return about_team(work.view, Referee(work, dice=dice).for_team(team, mishaps.next_scene, title))


@command("bowl.fall")
def fall(
    work: UnitOfWork, name: str, dice: GivenDice, cause: str = "a mishap", by: str | None = None
) -> Reply[CharacterReport]:
    """Knock a character down outside a fight: 2d6 for armour, and if it breaks, 2d6 for injury."""
    decision = Referee(work, dice=dice).for_character(name, mishaps.fall, cause, by)
    return about_character(work.view, decision, name)


@command("bowl.spell")
def cast(
    work: UnitOfWork, team: str, spell: Spell, dice: GivenDice, targets: Sequence[str] = ()
) -> Reply[TeamReport]:
    """Cast the wizard's one spell of the episode, outside a fight."""
    decision = Referee(work, dice=dice).for_team(team, mishaps.cast_spell, spell, targets)
    return about_team(work.view, decision)


@command("bowl.heal")
def heal(
    work: UnitOfWork, name: str, dice: GivenDice, hospital: bool = False
) -> Reply[CharacterReport]:
    """Treat one of this episode's casualties, even a death. It works on a 2 or more."""
    decision = Referee(work, dice=dice).for_character(name, mishaps.treat, hospital)
    return about_character(work.view, decision, name)

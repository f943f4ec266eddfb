"""Putting the campaign right, outside fights: a die, a sheet or an episode."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from league.actions.unit_of_work import UnitOfWork
from league.app.done import Done
from league.app.replies import Reply, combined
from league.app.use_cases import command
from league.bowl.actions import rethrowing
from league.bowl.actions.dice import GivenDice
from league.bowl.actions.episodes import Particulars, correct_episode
from league.bowl.actions.notation import read_stat
from league.bowl.actions.referee import Referee
from league.bowl.actions.rethrowing import Rethrow
from league.bowl.actions.sheets import correct_sheet
from league.bowl.projections.clubs import team_with_id
from league.bowl.reports.characters import CharacterReport, character_report
from league.bowl.reports.episodes import EpisodeReport, episode_report
from league.bowl.rules.campaign.amendments import Amendment
from league.bowl.rules.campaign.revisions import Condition
from league.bowl.rules.campaign.team import PointsKind
from league.formats.document import Block, Line
from league.names import look_up
from league.promotion.calendar import Day
from league.reports.changes import Consequences
from league.reports.phrasing import dated

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class CorrectedThrow(Consequences, Rethrow):
    """A throw of the dice, was and now, and what correcting it changed."""


@dataclass(frozen=True, slots=True)
class CorrectedCharacter(Consequences, CharacterReport):
    """A character, and what correcting their sheet changed."""


@dataclass(frozen=True, slots=True)
class CorrectedEpisode(Consequences, EpisodeReport):
    """An episode, and what correcting it changed."""


def told_as_correction(done: Done, kind: type[T], subject: object, *after: Block) -> Reply[T]:
    correction = done.correction(None, *after, unchanged="No sheet changes.")
    return Reply(combined(kind, subject, correction.report), correction.document)


def _throw(done: Done, throw: Rethrow) -> Reply[CorrectedThrow]:
    lines = Line(f"was  {throw.before}", "bad"), Line(f"now  {throw.after}", "good")
    return told_as_correction(done, CorrectedThrow, throw, *lines)


@command("bowl.correct-die", _throw)
def correct_die(
    work: UnitOfWork,
    team: str,
    die: int,
    face: int,
    reason: str,
    dice: GivenDice,
    pick: str | None = None,
) -> Rethrow:
    """Put right any die that was rolled outside a fight, with all that follows from it.

    The throw's other dice are kept. Any more that it now needs are rolled, or given.
    """
    referee = Referee(work, dice=dice, as_now=True)
    return rethrowing.correct_die(referee, team, die, face, reason, pick)


def _character(done: Done, ids: tuple[str, str]) -> Reply[CorrectedCharacter]:
    team = team_with_id(done.view, ids[0])
    report = character_report(done.view, team, team.called(ids[1]))
    return told_as_correction(done, CorrectedCharacter, report)


@command("bowl.character.correct", _character)
def correct_character(
    work: UnitOfWork,
    name: str,
    reason: str,
    stats: Sequence[str] = (),
    status: str | None = None,
    match_points: int | None = None,
    roleplay_points: int | None = None,
    skills: Sequence[str] = (),
    without: Sequence[str] = (),
    player: str | None = None,
    date: Day = None,
) -> tuple[str, str]:
    """Put a character's stats, status, points, skills or player right, as of a date.

    Whatever happened after that date still counts on top.
    """
    totals = {PointsKind.MATCH: match_points, PointsKind.ROLEPLAY: roleplay_points}
    points = {ledger: total for ledger, total in totals.items() if total is not None}
    condition = look_up("status", status, {c.value: c for c in Condition}) if status else None
    wanted = Amendment(dict(map(read_stat, stats)), points, condition, skills, without, player)
    return correct_sheet(Referee(work, date), name, wanted, reason)


def _episode(done: Done, ids: tuple[str, int]) -> Reply[CorrectedEpisode]:
    report = episode_report(done.view, team_with_id(done.view, ids[0]), ids[1])
    now = f"now  {dated(report.date)}: {report.recap[0]}"
    mvp = f" The MVP is {report.mvp}." if report.mvp else ""
    return told_as_correction(done, CorrectedEpisode, report, Line(now + mvp, "good"))


@command("bowl.episode.correct", _episode)
def correct(
    work: UnitOfWork,
    team: str,
    reason: str,
    episode: int | None = None,
    date: Day = None,
    title: str | None = None,
    with_: Sequence[str] = (),
    mvp: str | None = None,
) -> tuple[str, int]:
    """Correct an episode's date, title, players or MVP: by default, those of the last started.

    All that happened in it moves with its date.
    """
    return correct_episode(work, team, episode, Particulars(date, title, with_, mvp), reason)

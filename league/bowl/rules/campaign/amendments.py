"""The referee puts a character's sheet right."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from league.bowl.rules.campaign import facts as f
from league.bowl.rules.campaign.characters import MOST_STAT
from league.bowl.rules.campaign.context import Context, within
from league.bowl.rules.campaign.fold import apply
from league.bowl.rules.campaign.revisions import CharacterCorrected, Condition
from league.bowl.rules.campaign.team import Character, CharacterRole, PointsKind, Team
from league.bowl.rules.stats import ROLEPLAY_STATS, Stat
from league.errors import Code, LeagueError
from league.names import clean_name, look_up
from league.remedies import do

MOST_POINTS = 9_999


@dataclass(frozen=True, slots=True)
class Amendment:
    """What a sheet ought to say. Whatever is left out stays as it is."""

    stats: Mapping[Stat, int] = field(default_factory=dict)
    points: Mapping[PointsKind, int] = field(default_factory=dict)
    condition: Condition | None = None
    skills: Sequence[str] = ()
    dropped: Sequence[str] = ()
    player: str | None = None


def amend(team: Team, context: Context, name: str, wanted: Amendment) -> list[f.TeamFact]:
    """Correct a sheet. The fact holds differences, so whatever is entered late still adds up."""
    who = team.called(name)
    talents, skills = context.almanac.sorted_skills(wanted.skills)
    known = {skill: skill for skill in (*who.skills, *(talent.name for talent in who.talents))}
    roleplay = talents or wanted.points.get(PointsKind.ROLEPLAY)
    if who.role is CharacterRole.ROSTER and (roleplay or wanted.stats.keys() & ROLEPLAY_STATS):
        raise LeagueError(
            f"{who.name} is only a name on the roster, with no role-playing stats or points.",
            do("make a character of them", "bowl.character.new", name=who.name, team=team.name)
            + " first.",
            Code.ILLEGAL,
        )
    if wanted.condition in (Condition.KNOCKED_OUT, Condition.BADLY_HURT) and not team.episode:
        raise LeagueError(
            f"That lasts only for an episode, and {team.name} is not in one.",
            "choose fit, seriously injured or dead.",
            Code.WRONG_STATE,
            field="status",
        )
    if wanted.player and who.role is not CharacterRole.PLAYER:
        raise LeagueError(
            f"{who.name} is not a player's character.",
            do("make one", "bowl.character.new") + " for that player.",
            Code.ILLEGAL,
            field="player",
        )
    fact = CharacterCorrected(
        team.id,
        context.date,
        who.id,
        context.new_id("correction"),
        _stat_changes(who, wanted.stats),
        _points_change(who, wanted.points, PointsKind.MATCH),
        _points_change(who, wanted.points, PointsKind.ROLEPLAY),
        wanted.condition,
        tuple(skill for skill in skills if skill not in known),
        tuple(talent for talent in talents if talent.name not in known),
        tuple(look_up(f"skill of {who.name}", skill, known) for skill in wanted.dropped),
        wanted.player and clean_name(wanted.player, "player's name"),
    )
    if _sheet(apply(team, fact).called(who.id)) == _sheet(who):
        raise LeagueError(
            f"That changes nothing on {who.name}'s sheet.",
            "give the stats, status, points or skills that they should have.",
            Code.NO_CHANGE,
        )
    return [fact]


def _stat_changes(who: Character, wanted: Mapping[Stat, int]) -> tuple[tuple[Stat, int], ...]:
    return tuple(
        (stat, within(score, 1, MOST_STAT, f"{who.name}'s {stat.label}") - who.stats[stat])
        for stat, score in wanted.items()
        if score != who.stats[stat]
    )


def _points_change(who: Character, wanted: Mapping[PointsKind, int], ledger: PointsKind) -> int:
    if ledger not in wanted:
        return 0
    total = within(wanted[ledger], 0, MOST_POINTS, f"{who.name}'s {ledger.label} points")
    return total - who.points(ledger).earned


def _sheet(c: Character) -> tuple[object, ...]:
    """All that a correction can be seen to change, whichever wounds lie behind it."""
    return replace(c, wounds=()), c.stats, c.out, c.misses_match

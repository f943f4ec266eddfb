"""Skill rolls. Each ledger earns its own, and buys only its own kind of skill or stat."""

from collections import Counter
from collections.abc import Mapping

from league.bowl.rules import house
from league.bowl.rules.campaign import facts as f
from league.bowl.rules.campaign.context import Context
from league.bowl.rules.campaign.team import Character, PointsKind, Team
from league.bowl.rules.stats import ROLEPLAY_STATS, Stat, stat_called
from league.errors import Code, LeagueError
from league.games.engine.house import Setting
from league.remedies import do

BREAK_POINTS = {"classic": (6, 11, 26, 51, 101, 151, 251), "later": (6, 16, 31, 51, 76, 176)}
MOST_ROLEPLAY_STAT = 6

_MATCH_STATS = {10: Stat.MOVEMENT, 11: Stat.AGILITY, 12: Stat.STRENGTH}


def _break_points(rules: Mapping[str, Setting]) -> tuple[int, ...]:
    return BREAK_POINTS[str(rules.get(house.SKILL_ROLLS.key, house.SKILL_ROLLS.default))]


def rolls_due(rules: Mapping[str, Setting], character: Character, ledger: PointsKind) -> int:
    points = character.points(ledger)
    reached = sum(points.earned >= mark for mark in _break_points(rules))
    return 0 if character.toward else max(0, reached - points.rolls)


def stats_open(character: Character, ledger: PointsKind) -> list[Stat]:
    """The stats that the unspent skill roll may raise, in place of a skill."""
    faces = character.points(ledger).unspent
    if ledger is PointsKind.MATCH:
        return [_MATCH_STATS[sum(faces)]] if sum(faces) in _MATCH_STATS else []
    doubles = len(set(faces)) == 1
    return [s for s in ROLEPLAY_STATS if doubles and character.base[s] < MOST_ROLEPLAY_STAT]


def roll_for_skill(
    team: Team, context: Context, name: str, ledger: PointsKind | None
) -> list[f.TeamFact]:
    """Make a skill roll, which stands until `improve` spends it. No `ledger` is the nearest."""
    character = team.living(name)

    def nearness(one: PointsKind) -> tuple[bool, bool, int]:
        due, held = rolls_due(context.house, character, one) > 0, character.points(one)
        return due and not held.unspent, due, held.earned

    ledger = ledger or max(PointsKind, key=nearness)
    points, kind = character.points(ledger), ledger.label
    if character.toward:
        raise LeagueError(
            f"{character.name} is working towards {character.toward}, "
            "so their points can be spent on nothing else.",
            "finish the change of position, or "
            + do("give it up", "bowl.advance.toward", name=character.name, position="none")
            + ".",
            Code.WRONG_STATE,
        )
    if points.unspent:
        raise LeagueError(
            f"{character.name} has a {kind} skill roll still to spend.",
            do("pick a skill for it", "bowl.advance.pick", name=character.name, skill=...)
            + " first.",
            Code.WRONG_STATE,
        )
    if not rolls_due(context.house, character, ledger):
        ahead = _break_points(context.house)[points.rolls :]
        raise LeagueError(
            f"{character.name} has no {kind} skill roll due, with {points.earned} {kind} points.",
            f"the next comes at {ahead[0]}." if ahead else "they have had them all.",
            Code.CANT_AFFORD,
        )
    faces = context.d6s(character.id, "skill_roll")
    return [f.SkillRolled(team.id, context.date, character.id, ledger, faces)]


def improve(
    team: Team, context: Context, name: str, ledger: PointsKind | None, pick: str
) -> list[f.TeamFact]:
    """Spend a skill roll on the skill or stat called `pick`, by default from its own ledger."""
    character = team.living(name)
    ledger = ledger or _ledger_for(context, character, pick)
    kind = ledger.label
    if not (faces := character.points(ledger).unspent):
        due = any(rolls_due(context.house, character, one) for one in PointsKind)
        roll = do("roll", "bowl.advance.roll", name=character.name) + " first."
        hint = roll if due else "they need more Star Player Points for one."
        raise LeagueError(
            f"{character.name} has no {kind} skill roll to spend.", hint, Code.WRONG_STATE
        )
    if stat := stat_called(pick):
        if stat not in (allowed := stats_open(character, ledger)):
            raise LeagueError(
                f"A {kind} skill roll of {faces[0]} and {faces[1]} "
                f"can't raise {character.name}'s {stat.label}.",
                f"pick {' or '.join([*(s.label for s in allowed), 'a skill'])}.",
                Code.ILLEGAL,
                value=pick,
            )
        return [f.Improved(team.id, context.date, character.id, ledger, stat)]
    talents, skills = context.almanac.sorted_skills([pick])
    learned = talents[0].name if talents else skills[0]
    if bool(talents) != (ledger is PointsKind.ROLEPLAY):
        raise LeagueError(
            f"{learned} can't be bought with {kind} points: the two kinds never mix.",
            f"pick a {kind} skill.",
            Code.ILLEGAL,
            value=pick,
        )
    if learned in (*character.skills, *(talent.name for talent in character.talents)):
        raise LeagueError(
            f"{character.name} already has {learned}.",
            "pick another skill.",
            Code.NO_CHANGE,
            value=pick,
        )
    if talents:
        return [f.Improved(team.id, context.date, character.id, ledger, talent=talents[0])]
    return [f.Improved(team.id, context.date, character.id, ledger, skill=learned)]


def check_learned_once(character: Character) -> None:
    """Refuse a sheet on which a corrected pick repeats a later one."""
    known = Counter((*character.skills, *(talent.name for talent in character.talents)))
    if twice := [skill for skill, times in known.items() if times > 1]:
        raise LeagueError(
            f"{character.name} has learned {twice[0]} since.", "pick another skill.", field="pick"
        )


def _ledger_for(context: Context, character: Character, pick: str) -> PointsKind:
    """The ledger of the one roll in hand, so that a wrong pick is told why, or the pick's own."""
    if len(held := [one for one in PointsKind if character.points(one).unspent]) == 1:
        return held[0]
    stat = stat_called(pick)
    roleplay = stat in ROLEPLAY_STATS if stat else context.almanac.sorted_skills([pick])[0]
    return PointsKind.ROLEPLAY if roleplay else PointsKind.MATCH

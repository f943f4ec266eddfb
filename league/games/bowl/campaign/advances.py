"""Skill rolls. Each ledger earns its own, and buys only its own kind of skill or stat."""

from league.errors import LeagueError
from league.games.bowl import house
from league.games.bowl.campaign import facts as f
from league.games.bowl.campaign.dugout import Dugout
from league.games.bowl.campaign.team import Character, Ledger, Team
from league.games.bowl.stats import ROLEPLAY_STATS, Stat, stat_called

BREAK_POINTS = {"classic": (6, 11, 26, 51, 101, 151, 251), "later": (6, 16, 31, 51, 76, 176)}
MOST_ROLEPLAY_STAT = 6

_MATCH_STATS = {10: Stat.MOVEMENT, 11: Stat.AGILITY, 12: Stat.STRENGTH}
_KIND = {Ledger.MATCH: "match", Ledger.ROLEPLAY: "role-playing"}


def _break_points(dugout: Dugout) -> tuple[int, ...]:
    return BREAK_POINTS[str(dugout.house.get(house.SKILL_ROLLS.key, house.SKILL_ROLLS.default))]


def rolls_due(dugout: Dugout, character: Character, ledger: Ledger) -> int:
    points = character.points(ledger)
    reached = sum(points.earned >= mark for mark in _break_points(dugout))
    return 0 if character.toward else max(0, reached - points.rolls)


def stats_open(character: Character, ledger: Ledger) -> list[Stat]:
    """Those that the unspent skill roll may raise, in place of a skill."""
    faces = character.points(ledger).unspent
    if ledger is Ledger.MATCH:
        return [_MATCH_STATS[sum(faces)]] if sum(faces) in _MATCH_STATS else []
    doubles = len(set(faces)) == 1
    return [s for s in ROLEPLAY_STATS if doubles and character.base[s] < MOST_ROLEPLAY_STAT]


def roll_for_skill(team: Team, dugout: Dugout, name: str, ledger: Ledger) -> list[f.TeamFact]:
    """The roll stands on the sheet until `improve` spends it."""
    character = team.living(name)
    points, kind = character.points(ledger), _KIND[ledger]
    if character.toward:
        raise LeagueError(
            f"{character.name} is working towards {character.toward}, "
            "so their points can be spent on nothing else.",
            "finish the change of position, or give it up.",
        )
    if points.unspent:
        raise LeagueError(
            f"{character.name} has a {kind} skill roll still to spend.",
            "pick a skill for it first.",
        )
    if not rolls_due(dugout, character, ledger):
        ahead = _break_points(dugout)[points.rolls :]
        raise LeagueError(
            f"{character.name} has no {kind} skill roll due, with {points.earned} {kind} points.",
            f"the next comes at {ahead[0]}." if ahead else "they have had them all.",
        )
    faces = dugout.d6s(character.id, "skill_roll")
    return [f.SkillRolled(team.id, dugout.date, character.id, ledger, faces)]


def improve(team: Team, dugout: Dugout, name: str, ledger: Ledger, pick: str) -> list[f.TeamFact]:
    """Spend a skill roll on the skill or stat called `pick`."""
    character, kind = team.living(name), _KIND[ledger]
    if not (faces := character.points(ledger).unspent):
        raise LeagueError(f"{character.name} has no {kind} skill roll to spend.", "roll first.")
    if stat := stat_called(pick):
        if stat not in (allowed := stats_open(character, ledger)):
            raise LeagueError(
                f"A {kind} skill roll of {faces[0]} and {faces[1]} "
                f"can't raise {character.name}'s {stat.label}.",
                f"pick {' or '.join([*(s.label for s in allowed), 'a skill'])}.",
            )
        return [f.Improved(team.id, dugout.date, character.id, ledger, stat)]
    talents, skills = dugout.almanac.sorted_skills([pick])
    learned = talents[0].name if talents else skills[0]
    if bool(talents) != (ledger is Ledger.ROLEPLAY):
        raise LeagueError(
            f"{learned} can't be bought with {kind} points: the two kinds never mix.",
            f"pick a {kind} skill.",
        )
    if learned in (*character.skills, *(talent.name for talent in character.talents)):
        raise LeagueError(f"{character.name} already has {learned}.", "pick another skill.")
    if talents:
        return [f.Improved(team.id, dugout.date, character.id, ledger, talent=talents[0])]
    return [f.Improved(team.id, dugout.date, character.id, ledger, skill=learned)]

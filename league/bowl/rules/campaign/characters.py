"""Making the players' characters and the referee's."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from league.bowl.rules.campaign import facts as f
from league.bowl.rules.campaign.context import Context, unused, within
from league.bowl.rules.campaign.fold import apply
from league.bowl.rules.campaign.hiring import names_taken
from league.bowl.rules.campaign.positions import seek_position
from league.bowl.rules.campaign.team import Character, CharacterRole, Recruit, Team
from league.bowl.rules.lineup import Weapon
from league.bowl.rules.stats import ROLEPLAY_STATS, Stat
from league.errors import Code, LeagueError
from league.names import clean_name, name_key, not_found
from league.remedies import do

POINTS = 9
LOWEST, HIGHEST = 2, 5
MOST_STAT = 12
REFEREE = "referee"


def create_character(
    team: Team,
    context: Context,
    name: str,
    scores: tuple[int, int, int],
    skill: str,
    *,
    toward: str | None = None,
    player: str | None = None,
) -> list[f.TeamFact]:
    """A player takes a Lineman. `scores` are Knowledge, Charisma and Perception."""
    lineman = _free_lineman(team, name)
    taken = [other for other in names_taken(team, context) if other != lineman.name]
    name = _new_name(name, taken)
    _check_scores(name, scores)
    player = None if player is None else clean_name(player, "player's name")
    talent = context.almanac.talent(skill)
    made = f.CharacterCreated(team.id, context.date, lineman.id, name, player, *scores, talent)
    return [made, *(seek_position(apply(team, made), context, name, toward) if toward else ())]


def _new_name(name: str, taken: Collection[str]) -> str:
    if name_key(name) == REFEREE:
        raise LeagueError(
            f'"{name}" is how the referee\'s hand is named.',
            "choose another name.",
            Code.TAKEN,
            value=name,
        )
    return unused(name, "character", taken)


def _free_lineman(team: Team, name: str) -> Character:
    """The Lineman of that name if there is one, else the one with least history."""
    position = team.race.lineman.name
    free = [c for c in team.roster if c.role is CharacterRole.ROSTER and c.position == position]
    if not free:
        raise LeagueError(
            f"Each player's character starts as a {position}, and {team.name} has none free.",
            f"hire a {position} first.",
            Code.ILLEGAL,
        )
    return min(
        free, key=lambda c: (name_key(c.name) != name_key(name), bool(c.wounds), c.match.earned)
    )


def _check_scores(name: str, scores: tuple[int, int, int]) -> None:
    for stat, score in zip(ROLEPLAY_STATS, scores, strict=True):
        if not LOWEST <= score <= HIGHEST:
            raise LeagueError(
                f"{name}'s {stat.label} is {score}, but starts at {LOWEST} to {HIGHEST}.",
                f"share {POINTS} points out within those limits.",
                Code.ILLEGAL,
            )
    if sum(scores) != POINTS:
        raise LeagueError(
            f"{name}'s Knowledge, Charisma and Perception add up to {sum(scores)}, "
            f"but a new character has {POINTS} points.",
            f"share out exactly {POINTS}.",
            Code.ILLEGAL,
        )


def create_referees_character(
    team: Team,
    context: Context,
    name: str,
    *,
    race: str | None = None,
    position: str = "Lineman",
    stats: Mapping[Stat, int] | None = None,
    skills: Sequence[str] = (),
    weapon: Weapon | None = None,
) -> list[f.TeamFact]:
    """A villain or a bystander in this team's story, bound by no budget.

    They start from a position of any race with 3 in each role-playing stat, and `stats`
    replaces any of those figures. `skills` may be of either kind.
    """
    name = _new_name(name, names_taken(team, context))
    model = (context.almanac.race(race) if race else team.race).position(position)
    scores = {stat.value: POINTS // 3 for stat in ROLEPLAY_STATS} | {
        stat.value: within(score, 1, MOST_STAT, f"{name}'s {stat.label}")
        for stat, score in (stats or {}).items()
    }
    talents, others = context.almanac.sorted_skills(skills)
    recruit = Recruit(
        context.new_id("character"),
        name,
        model.name,
        replace(model.stats, **scores),
        tuple(dict.fromkeys((*model.skills, *others))),
        talents,
        weapon,
    )
    return [f.Joined(team.id, context.date, recruit, CharacterRole.REFEREE, 0)]


def rename(team: Team, context: Context, old: str, new: str) -> list[f.TeamFact]:
    character = team.called(old)
    taken = [name for name in names_taken(team, context) if name != character.name]
    return [f.Renamed(team.id, context.date, character.id, _new_name(new, taken))]


def arm(team: Team, context: Context, name: str, weapon: Weapon | None) -> list[f.TeamFact]:
    return [f.CharacterArmed(team.id, context.date, team.living(name).id, weapon)]


def find_team(teams: Iterable[Team], name: str) -> Team:
    known = {team.name: team for team in teams}
    for team in known.values():
        if name_key(team.name) == name_key(name) or team.id == name:
            return team
    raise not_found("Blood Bowl team", name, known, do("found one", "bowl.team.new") + ".")


def find_character(teams: Iterable[Team], name: str) -> tuple[Team, Character]:
    known = [(team, character) for team in teams for character in team.characters]
    for team, character in known:
        if name_key(character.name) == name_key(name) or character.id == name:
            return team, character
    names = [character.name for _, character in known]
    raise not_found("character", name, names, do("make one", "bowl.character.new") + ".")

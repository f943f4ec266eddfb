"""A roster past its limits, as when someone who was replaced comes back from the dead."""

from collections import Counter

from league.bowl.rules.campaign.team import Team
from league.errors import Code, LeagueError
from league.remedies import do

FEWEST_PLAYERS, MOST_PLAYERS = 11, 16


def crowded_positions(team: Team) -> dict[str, tuple[int, int]]:
    """Each position that holds too many, with its number and its limit."""
    held = Counter(character.position for character in team.roster)
    return {p.name: (held[p.name], p.limit) for p in team.race.positions if held[p.name] > p.limit}


def excess(team: Team) -> str | None:
    """What the team has too many of, as a sentence."""
    over = [
        f"{number} in the position {name}, where the limit is {limit}"
        for name, (number, limit) in crowded_positions(team).items()
        if limit < MOST_PLAYERS
    ]
    if len(team.roster) > MOST_PLAYERS:
        over.insert(0, f"{len(team.roster)} players, where the limit is {MOST_PLAYERS}")
    return f"{team.name} has {', and '.join(over)}." if over else None


def check_limits(team: Team) -> None:
    if too_many := excess(team):
        hint = do("let someone go", "bowl.team.release", name=...) + "."
        raise LeagueError(too_many, hint, Code.ILLEGAL)

"""Team value: what the side that can take the field is worth."""

from league.bowl.rules.campaign.hiring import price_of
from league.bowl.rules.campaign.team import Character, Team
from league.bowl.rules.stats import Stat

SKILL_VALUE = 20_000
STAT_VALUES = {
    Stat.MOVEMENT: 30_000,
    Stat.ARMOUR: 30_000,
    Stat.AGILITY: 40_000,
    Stat.STRENGTH: 50_000,
}


def team_value(team: Team) -> int:
    """Its players, but for any who miss the next match, and its staff at a new team's prices."""
    players = (player_value(team, who) for who in team.roster if not who.misses_match)
    return sum(players) + price_of(team.staff, team.race.reroll)


def player_value(team: Team, who: Character) -> int:
    """Their position's price, and what they have gained in matches. An injury takes nothing off."""
    position = team.race.position(who.position)
    gains = (max(0, who.base[s] - position.stats[s]) * value for s, value in STAT_VALUES.items())
    return position.cost + sum(gains) + SKILL_VALUE * len(set(who.skills) - set(position.skills))

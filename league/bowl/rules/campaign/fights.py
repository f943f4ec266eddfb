"""Into a fight and out of it: who lines up with what, and what is carried away."""

import datetime
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from league.bowl.rules import house
from league.bowl.rules.campaign import facts as f
from league.bowl.rules.campaign.characters import find_character
from league.bowl.rules.campaign.context import Context, within
from league.bowl.rules.campaign.episodes import CASUALTY_POINTS, present
from league.bowl.rules.campaign.team import CardPlay, Character, CharacterRole, Team
from league.bowl.rules.harm import Aftermath
from league.bowl.rules.lineup import Contestant, Lineup, Side, Weapon
from league.bowl.rules.stats import Stat
from league.errors import Code, LeagueError
from league.names import clean_name, name_key

MOST_SIDES, MOST_FIGHTERS = 8, 16


@dataclass(frozen=True, slots=True)
class Extras:
    """Nameless opposition, who last for one fight."""

    race: str
    position: str = "Lineman"
    count: int = 1
    weapon: Weapon | None = None


@dataclass(frozen=True, slots=True)
class Party:
    """One side, as asked for. A team's name among `members` is all its able players' characters.

    A side led by someone on a team's roster has that team's re-rolls and staff. The figures
    here are for any other side.
    """

    members: Sequence[str | Extras]
    name: str | None = None
    rerolls: int = 0
    fans: int = 0


def begin_fight(
    teams: Sequence[Team],
    context: Context,
    fight: str,
    parties: Sequence[Party],
    cards: Sequence[CardPlay] = (),
) -> tuple[Lineup, list[f.TeamFact]]:
    """The fight's setup, and a fact for each team with a character in it.

    `cards` are the Strength cards that wait for their targets' next fight.
    """
    within(len(parties), 2, MOST_SIDES, "The number of sides in a fight")
    involved: dict[str, Team] = {}
    sides: list[Side] = []
    extras: Counter[str] = Counter()
    for party in parties:
        cast = [m for name in party.members if isinstance(name, str) for m in _cast(teams, name)]
        involved |= {team.id: team for team, _ in cast}
        fighters = [_fighter(character, cards) for _, character in cast]
        for more in party.members:
            fighters += _extras(context, more, extras) if isinstance(more, Extras) else []
        within(len(fighters), 1, MOST_FIGHTERS, "The number of fighters on a side")
        backer = next((team for team, c in cast if c.role is not CharacterRole.REFEREE), None)
        # When team-mates fall out, the staff stay with the first side.
        backer = None if backer and any(s.team == backer.id for s in sides) else backer
        sides.append(_side(party, tuple(fighters), backer))
    if not involved:
        raise LeagueError(
            "Nobody in this fight is a character.", "add a team or a character.", Code.ILLEGAL
        )
    _refuse_twins([fighter.name for side in sides for fighter in side.fighters], "fighter")
    _refuse_twins(names := tuple(side.name for side in sides), "side")
    began: list[f.TeamFact] = [f.FightBegun(team, context.date, fight, names) for team in involved]
    nerve = bool(context.figure(house.NERVE))
    return Lineup(tuple(sides), context.figure(house.FIGHT_TURNS), nerve), began


def _cast(teams: Sequence[Team], name: str) -> list[tuple[Team, Character]]:
    for team in teams:
        if name_key(team.name) == name_key(name):
            playing = team.between_fights().players
            return [(team, c) for c in team.roster if c.id in playing and not c.out]
    team, character = find_character(teams, name)
    team.between_fights()
    return [(team, present(team, character.id))]


def _fighter(c: Character, cards: Sequence[CardPlay]) -> Contestant:
    stats = c.stats.changed(Stat.STRENGTH, sum(p.card.amount for p in cards if p.target == c.id))
    referees = c.role is CharacterRole.REFEREE
    return Contestant(c.id, c.name, stats, c.skills, c.talents, c.weapon, referees)


def _extras(context: Context, more: Extras, counted: Counter[str]) -> list[Contestant]:
    race = context.almanac.race(more.race)
    position, fighters = race.position(more.position), []
    kind = position.name if race.name in position.name else f"{race.name} {position.name}"
    for _ in range(within(more.count, 1, MOST_FIGHTERS, f"The number of {kind} extras")):
        counted[kind] += 1
        who, name = f"extra{counted.total()}", f"{kind} {counted[kind]}"
        sheet = (who, name, position.stats, position.skills)
        fighters.append(Contestant(*sheet, weapon=more.weapon, referees=True))
    return fighters


def _side(party: Party, fighters: tuple[Contestant, ...], team: Team | None) -> Side:
    name = party.name and clean_name(party.name, "side's name")
    if team is None:
        return Side(
            name or fighters[0].name + (" and company" if fighters[1:] else ""),
            fighters,
            rerolls=within(party.rerolls, 0, 8, "A side's re-rolls"),
            fans=within(party.fans, 0, 20, "A side's fan factor"),
        )
    return Side(
        name or team.name,
        fighters,
        team.id,
        team.rerolls_left,
        team.apothecary_ready,
        team.wizard_ready,
        team.staff.fans,
        team.staff.coaches,
        team.staff.cheerleaders,
    )


def _refuse_twins(names: Sequence[str], what: str) -> None:
    keys = Counter(map(name_key, names))
    if twin := next((name for name in names if keys[name_key(name)] > 1), None):
        raise LeagueError(
            f"{twin} is in this fight twice.", f"name each {what} once.", Code.ILLEGAL
        )


def with_nerve(lineup: Lineup, teams: Sequence[Team], nerve: bool) -> Lineup:
    """A line-up from before there was nerve, with the referee's fighters marked as such."""
    own = {c.id for team in teams for c in team.characters if c.role is not CharacterRole.REFEREE}
    sides = (
        replace(side, fighters=tuple(replace(c, referees=c.id not in own) for c in side.fighters))
        for side in lineup.sides
    )
    return replace(lineup, sides=tuple(sides), nerve=nerve)


def end_fight(
    teams: Sequence[str], date: datetime.date | None, fight: str, aftermath: Aftermath | None
) -> list[f.TeamFact]:
    """Close a fight for the teams whose ids it began with.

    Call it again after a rewind, and the new aftermath takes the old one's place.
    With no aftermath the fight is void.
    """
    left, void = aftermath or Aftermath(), aftermath is None
    return [f.FightEnded(team, date, fight, left, CASUALTY_POINTS, void) for team in teams]

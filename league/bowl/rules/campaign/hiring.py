"""Founding a team on its budget, and what its treasury buys afterwards."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from league.bowl.rules import house
from league.bowl.rules.campaign import facts as f
from league.bowl.rules.campaign.almanac import Position, Race
from league.bowl.rules.campaign.context import MOST_MONEY, Context, unused, within
from league.bowl.rules.campaign.limits import FEWEST_PLAYERS, MOST_PLAYERS, crowded_positions
from league.bowl.rules.campaign.positions import with_changes_due
from league.bowl.rules.campaign.team import CharacterRole, Recruit, Staff, Team
from league.errors import Code, LeagueError
from league.names import clean_text, name_key
from league.remedies import do

MOST_FANS = 9
MOST_STAFF = 99
SIDELINE_PRICE, APOTHECARY_PRICE, WIZARD_PRICE = 10_000, 50_000, 150_000


def found_team(
    context: Context, name: str, race: str, positions: Sequence[tuple[str, int]], staff: Staff
) -> list[f.TeamFact]:
    """Found a team. Unless their number is given, Linemen make it up to eleven."""
    name, kind = unused(name, "team", context.teams), context.almanac.race(race)
    squad = _squad(kind, positions)
    within(staff.fans, 1, MOST_FANS, "A new team's fan factor")
    cost = sum(position.cost for position in squad) + _price(staff, kind.reroll)
    if cost > (budget := context.figure(house.BUDGET)):
        raise LeagueError(
            f"{name} would cost {cost:,}, but a new team has {budget:,} to spend.",
            f"save {cost - budget:,} on players, re-rolls or staff.",
            Code.CANT_AFFORD,
        )
    team, names = context.new_id("team"), _default_names(name, context.characters)
    players = tuple(_signed(context, next(names), position) for position in squad)
    return [f.TeamFounded(team, context.date, name, kind, budget, cost, staff, players)]


def _squad(race: Race, wanted: Sequence[tuple[str, int]]) -> list[Position]:
    counts: Counter[Position] = Counter()
    for name, number in wanted:
        position = race.position(name)
        counts[position] += within(number, 0, MOST_STAFF, f"The number of {position.name}s")
    if race.lineman not in counts:
        counts[race.lineman] = max(0, FEWEST_PLAYERS - counts.total())
    for position, number in counts.items():
        if number > position.limit:
            raise _full(race, position)
    if not FEWEST_PLAYERS <= counts.total() <= MOST_PLAYERS:
        raise LeagueError(
            f"A team has {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {counts.total()}.",
            "change the numbers in each position.",
            Code.ILLEGAL,
        )
    return [position for position in race.positions for _ in range(counts[position])]


def _full(race: Race, position: Position) -> LeagueError:
    return LeagueError(
        f"{race.name} teams may have at most {position.limit} in the position {position.name}.",
        "choose another position.",
        Code.ILLEGAL,
    )


def _default_names(team: str, taken: Iterable[str]) -> Iterator[str]:
    """Names for players who have none yet."""
    keys = set(map(name_key, taken))
    return (name for n in count(1) if name_key(name := f"{team} #{n}") not in keys)


def _signed(context: Context, name: str, position: Position) -> Recruit:
    return Recruit(
        context.new_id("character"), name, position.name, position.stats, position.skills
    )


def _price(staff: Staff, reroll: int) -> int:
    within(staff.coaches, 0, MOST_STAFF, "The number of coaches")
    within(staff.cheerleaders, 0, MOST_STAFF, "The number of cheerleaders")
    within(staff.rerolls, 0, MOST_STAFF, "The number of re-rolls")
    return price_of(staff, reroll)


def price_of(staff: Staff, reroll: int) -> int:
    return (
        staff.rerolls * reroll
        + (staff.fans + staff.coaches + staff.cheerleaders) * SIDELINE_PRICE
        + staff.apothecary * APOTHECARY_PRICE
        + staff.wizard * WIZARD_PRICE
    )


def names_taken(team: Team, context: Context) -> list[str]:
    return [*context.characters, *(character.name for character in team.characters)]


def _afford(team: Team, cost: int) -> int:
    if cost > team.treasury:
        raise LeagueError(
            f"That costs {cost:,}, but the treasury of {team.name} holds {team.treasury:,}.",
            "wait for more winnings, or "
            + do("grant it more", "bowl.team.treasury", team=team.name, add=..., reason=...)
            + ".",
            Code.CANT_AFFORD,
        )
    return cost


def hire_player(
    team: Team, context: Context, position: str, name: str | None = None
) -> list[f.TeamFact]:
    wanted, taken = team.race.position(position), names_taken(team, context)
    if len(team.roster) >= MOST_PLAYERS:
        raise LeagueError(
            f"A team has at most {MOST_PLAYERS} players.", "release one first.", Code.ILLEGAL
        )
    if not team.has_room(wanted):
        raise _full(team.race, wanted)
    name = (
        next(_default_names(team.name, taken)) if name is None else unused(name, "character", taken)
    )
    cost = _afford(team, wanted.cost)
    return [
        f.Joined(team.id, context.date, _signed(context, name, wanted), CharacterRole.ROSTER, cost)
    ]


def hire_staff(team: Team, context: Context, more: Staff) -> list[f.TeamFact]:
    """Buy staff for a team that is founded: re-rolls cost double, and fans are not for sale."""
    if more.fans:
        raise LeagueError(
            "Only a new team buys fan factor.", "record a change with a match.", Code.ILLEGAL
        )
    if (more.apothecary and team.staff.apothecary) or (more.wizard and team.staff.wizard):
        raise LeagueError(
            "A team has one apothecary and one wizard at most.", "hire other staff.", Code.ILLEGAL
        )
    if more == Staff():
        raise LeagueError("There is nobody to hire.", "name a re-roll or one of the staff.")
    cost = _afford(team, _price(more, 2 * team.race.reroll))
    return [f.StaffHired(team.id, context.date, more, cost)]


def release(team: Team, context: Context, name: str) -> list[f.TeamFact]:
    """Let a player go, with no refund. One too many in a position may go, however few remain."""
    character = team.living(name)
    spare = character.role is CharacterRole.REFEREE or character.position in crowded_positions(team)
    if not spare and len(team.roster) <= FEWEST_PLAYERS:
        raise LeagueError(
            f"A team keeps at least {FEWEST_PLAYERS} players.",
            "hire a replacement first.",
            Code.ILLEGAL,
        )
    return with_changes_due(
        team, context, [f.CharacterReleased(team.id, context.date, character.id)]
    )


def adjust_treasury(team: Team, context: Context, amount: int, reason: str) -> list[f.TeamFact]:
    """The referee's reward or fine, which may leave the team in debt."""
    within(amount, -MOST_MONEY, MOST_MONEY, "The amount")
    adjusted = f.TreasuryAdjusted(team.id, context.date, amount, clean_text(reason, "reason"))
    return with_changes_due(team, context, [adjusted])

"""From typed names to the league's own people: sides, and which of them won."""

from collections import Counter
from collections.abc import Sequence

from league.errors import Code, LeagueError
from league.formats.notation.bookings import KnownNames, TypedSide
from league.formats.notation.result_lines import ResultLine
from league.games.engine.verdict import Verdict
from league.names import not_found
from league.projections.matches import billing
from league.projections.teams import team_names, team_of, team_or_none
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS, find_wrestler, wrestler_names, wrestler_or_none
from league.promotion.calendar import Day
from league.promotion.matches import Match, Side
from league.remedies import do, see


def check_named_once(view: View, sides: Sequence[Side], where: str, field: str) -> None:
    for wrestler, count in Counter(w for side in sides for w in side.wrestlers).items():
        if count > 1:
            name = view[WRESTLERS][wrestler].name
            raise LeagueError(f"{name} is {where} twice.", "name each wrestler once.", field=field)


def check_sides_are_clear(line: ResultLine) -> None:
    if line.loose:
        hint = "join partners with & and sides with vs."
        raise LeagueError("It isn't clear who was on which side.", hint, Code.AMBIGUOUS)


def known_names(view: View) -> KnownNames:
    today = view.today
    teams = {
        name: len(team.members_on(today))
        for name in team_names(view)
        if (team := team_or_none(view, name))
    }
    return KnownNames(wrestler_names(view), teams)


def side_from(view: View, typed: TypedSide, when: Day) -> Side:
    """A typed side as the league's own. A team's name stands for its members of that day."""
    wrestlers = [wrestler for name in typed.names for wrestler in _people(view, name, when)]
    called = typed.team or (typed.names[0] if len(typed.names) == 1 else None)
    team = (team_or_none(view, called) if called else None) or team_of(view, wrestlers, when)
    managers = tuple(find_wrestler(view, name).id for name in typed.managers)
    if team and not managers and (manager := team.manager_on(when)) and manager not in wrestlers:
        managers = (manager,)
    return Side(tuple(wrestlers), team.id if team else None, managers)


def sides_from(view: View, typed: Sequence[TypedSide], when: Day) -> tuple[Side, ...]:
    return tuple(side_from(view, side, when) for side in typed)


def named_in(view: View, line: ResultLine, match: Match) -> list[set[str]]:
    """Who each of a result's sides is. A team's name means whoever stood for it in this match."""
    booked = {side.team: set(side.wrestlers) for side in match.booking.sides}

    def people(name: str) -> set[str]:
        team = team_or_none(view, name)
        return (
            booked[team.id] if team and team.id in booked else set(_people(view, name, match.date))
        )

    return [set().union(*map(people, side.names)) for side in line.sides]


def verdict_from(view: View, line: ResultLine, match: Match) -> Verdict:
    """A result in its match's terms. It may leave out some losers, as the booking has them."""
    named, sides = named_in(view, line, match), [set(s.wrestlers) for s in match.booking.sides]
    hint = f"{match.id} is {billing(view, match)}."
    if strangers := set().union(*named) - set(match.booking.wrestlers):
        names = " and ".join(sorted(view[WRESTLERS][wrestler].name for wrestler in strangers))
        raise LeagueError(
            f"{names} {'is' if len(strangers) == 1 else 'are'} not in {match.id}.",
            hint,
            field="result",
        )
    homes = [next((i for i, side in enumerate(sides) if group <= side), None) for group in named]
    winner = homes[0] if line.won else None
    beat_own_side = winner is not None and any(group & sides[winner] for group in named[1:])
    if (line.won and winner is None) or beat_own_side or len(set(homes)) < 2:
        raise LeagueError(f"Those are not the sides of {match.id}.", hint, field="result")
    score: tuple[int, ...] = ()
    if len(line.score) == len(homes) == len(set(homes) - {None}) == len(sides):
        score = tuple(line.score[homes.index(side)] for side in range(len(sides)))
    return Verdict(winner, line.finish, seconds=line.seconds, score=score)


def _people(view: View, name: str, when: Day) -> tuple[str, ...]:
    if wrestler := wrestler_or_none(view, name):
        return (wrestler.id,)
    if team := team_or_none(view, name):
        if members := team.members_on(when):
            return members
        raise LeagueError(
            f"{team.name} had no members on {when}.", "name the wrestlers instead.", value=name
        )
    known = [*wrestler_names(view), *team_names(view)]
    hint = see("the roster", "wrestler.list") + ", or " + do("enter them", "wrestler.new") + "."
    raise not_found("wrestler", name, known, hint)

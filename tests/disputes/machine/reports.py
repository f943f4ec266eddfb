"""A league's reports, as the lines in which a command tells what it has changed."""

import re
from collections import Counter
from dataclasses import dataclass

from league.app import ask, reading
from league.principals import LOCAL
from tests.disputes.machine.model import TEAM


@dataclass
class Reports:
    matches: dict
    titles: list
    wrestlers: list
    standings: dict
    tournaments: list
    team: object
    club: object

    @classmethod
    def of(cls, database):
        with reading(database) as view:

            def report(name, **parameters):
                return ask(view, name, parameters, by=LOCAL).report

            return cls(
                {match.id: match for match in report("match.list")},
                report("title.list"),
                report("wrestler.list"),
                {teams: report("standings", teams=teams) for teams in (False, True)},
                report("tournament.list"),
                report("team.show", team=TEAM),
                report("bowl.team.list")[0],
            )


def difference(before, after):
    """The lines that go from the reports, and those that come."""
    was, now = Counter(_lines(before, after)), Counter(_lines(after, before))
    return was - now, now - was


def as_reported(changes):
    """The same, from a command's own account. A line that only moves is no difference."""
    assert all(change.before != change.after for change in changes)
    told = [change for change in changes if change.kind not in _OF_A_CHARACTER]
    was = Counter((c.kind, c.subject, c.before) for c in told if c.before)
    now = Counter((c.kind, c.subject, c.after) for c in told if c.after)
    return was - now, now - was


_OF_A_CHARACTER = ("condition", "match_points", "roleplay_points")


def _count(number, noun):
    return f"{number} {noun}{'s' * (number != 1)}"


def _lines(reports, other):
    yield from _results(reports, other)
    for title in reports.titles:
        yield from (("reign", title.title, line) for line in _reigns(title))
    for teams, rows in reports.standings.items():
        for row in rows:
            record = f"{row.wins}-{row.losses}-{row.draws}"
            record += f" ({row.no_contests} NC)" * bool(row.no_contests)
            place = f"#{row.rank}, {record}, {_count(row.points, 'point')}"
            yield "standing", row.name + " (team matches)" * teams, place
    both = {wrestler.name for wrestler in other.wrestlers}
    for wrestler in reports.wrestlers:
        if wrestler.xp.balance or wrestler.name in both:
            yield "xp", wrestler.name, str(wrestler.xp.balance)
    for cup in reports.tournaments:
        if any(cup.id == same.id for same in other.tournaments):
            yield from (("bracket", cup.name, line) for line in _bracket(cup, reports.matches))
    club, record = reports.club, reports.club.record
    yield "treasury", club.name, f"{club.treasury:,}"
    yield "record", club.name, f"{record.wins}-{record.draws}-{record.losses}"


def _results(reports, other):
    for match in (match for match in reports.matches.values() if match.status != "booked"):
        line = re.sub(rf"{TEAM} \((.*?)\)", r"\1", match.line)
        line += {"void": " (void)", "in_progress": f" (take {match.take} in progress)"}.get(
            match.status, ""
        )
        moved = other.matches.get(match.id, match).date != match.date
        yield "result", match.id, f"{match.date}  " * moved + line


def _reigns(title):
    for reign in title.reigns:
        end = "onward" if reign.running else f"to {reign.ended}"
        yield f"{' & '.join(reign.holders)}, {reign.won} {end}, {_count(reign.defenses, 'defense')}"
    for gap in title.vacancies:
        yield f"vacant, {gap.vacated} {f'to {gap.filled}' if gap.filled else 'onward'}"


def _bracket(cup, matches):
    for stage in cup.rounds:
        for fixture in stage.fixtures:
            booked = [m for m in fixture.matches if matches[m].status == "booked"]
            state = "no winner" if fixture.matches else "not played"
            if fixture.winner or booked:
                state = f"won by {fixture.winner}" if fixture.winner else f"booked as {booked[0]}"
            state = "abandoned" if fixture.settled_by == "abandoned" else state
            sides = " vs ".join(name or "(to be decided)" for name in fixture.entrants)
            yield f"{stage.name}: {sides or 'nobody'}, {state}"
    for row in cup.standings if cup.blocks else ():
        yield f"{row.name}: #{row.rank}, {_count(row.points, 'point')}"
    if cup.winner:
        yield f"Winner: {cup.winner}"

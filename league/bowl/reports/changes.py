"""What a write does to teams and their characters, was and now."""

from collections.abc import Iterator

from league.bowl.projections.clubs import CLUBS
from league.bowl.reports.characters import FIT, condition
from league.bowl.reports.teams import team_report
from league.bowl.rules.campaign.team import Team
from league.bowl.rules.stats import Stat
from league.projections.view import View
from league.reports.changes import Change

_PARTICULARS = ("position", "skills", "player", *(stat.name.lower() for stat in Stat))
"""The figures that are told when they change, but not when someone comes or goes."""


def book_changes(view: View) -> tuple[Change, ...]:
    """The figures that differ since the view was opened, of the teams that were touched."""
    changes: list[Change] = []
    for clubs in view[CLUBS].changed():
        was, now = (list(_figures(view, club.team)) if club else [] for club in clubs)
        names = {(kind, who): name for kind, who, name, _ in (*was, *now)}
        before, after = ({(kind, who): value for kind, who, _, value in f} for f in (was, now))
        changes += (Change(key[0], names[key], before.get(key), after.get(key)) for key in names)
    return tuple(
        change
        for change in changes
        if change.before != change.after
        and (change.kind not in _PARTICULARS or (change.before and change.after))
    )


def _figures(view: View, team: Team) -> Iterator[tuple[str, str, str, str]]:
    """Each figure that a write can move: its kind, whose it is by id and by name, and its value."""
    report, record = team_report(view, team), team.record
    own = {
        "treasury": f"{team.treasury:,}",
        "record": f"{record.wins}-{record.draws}-{record.losses}",
        "fans": str(team.staff.fans),
    }
    if (left := report.episode) and team.episode:
        own["rerolls"] = str(left.rerolls)
        if team.staff.apothecary:
            own["apothecary"] = "ready" if left.apothecary else "used"
        if team.staff.wizard:
            own["wizard"] = "ready" if left.wizard else "used"
        own["cards_in_hand"] = str(len(team.episode.in_hand))
    yield from ((kind, team.id, team.name, value) for kind, value in own.items())
    for who in (*report.players, *report.others):
        yield "condition", who.id, who.name, condition(who) or FIT
        yield "match_points", who.id, who.name, str(who.spp.match)
        yield "roleplay_points", who.id, who.name, str(who.spp.roleplay)
        yield "position", who.id, who.name, who.position
        yield "player", who.id, who.name, who.player or "nobody"
        yield "skills", who.id, who.name, ", ".join(who.skills) or "none"
        for stat in (stat for stat in Stat if who.stats[stat]):
            yield stat.name.lower(), who.id, who.name, str(who.stats[stat])

"""Correcting a character's sheet."""

from league.bowl.actions.referee import Referee
from league.bowl.projections.clubs import CLUBS, team_on
from league.bowl.rules.campaign.amendments import Amendment, amend
from league.promotion.calendar import day


def correct_sheet(referee: Referee, name: str, wanted: Amendment, reason: str) -> tuple[str, str]:
    """Correct a sheet as it stood on the referee's date. Returns the team's id and their own."""
    work, (now, who) = referee.work, referee.character(name)
    date = referee.context(now).date
    if day(date) < day(work.view[CLUBS][now.id].until):
        work.notice(f"This is the sheet of {date}. All that has happened since counts on top.")
    team = team_on(work.view, now.id, date)
    work.open(f"Corrected the sheet of {who.name}", reason)
    referee.decide(now, lambda context: amend(team, context, who.id, wanted))
    return now.id, who.id

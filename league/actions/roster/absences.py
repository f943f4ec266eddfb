"""Injuring, suspending and retiring wrestlers, and bringing them back."""

from league.actions.unit_of_work import UnitOfWork
from league.errors import Code, LeagueError
from league.projections.lineages import champions
from league.projections.matches import matches_that_are
from league.projections.wrestlers import WRESTLERS, find_wrestler
from league.promotion.absences import CAUSES, Cause, Status, StatusPeriod, in_words
from league.promotion.calendar import Day, day
from league.promotion.roster import StatusSet, Wrestler
from league.remedies import do, mention, see


def send_away(
    work: UnitOfWork,
    name: str,
    status: Status,
    date: Day = None,
    until: Day = None,
    reason: str | None = None,
) -> Wrestler:
    """Begin an absence beside any others, or give one that is running another end.

    One of the same kind is a second absence only if it is given a first day of its own, and the
    running one already has an end.
    """
    wrestler, when = find_wrestler(work.view, name), work.date(date)
    if until and until <= day(when):
        raise LeagueError(
            f"{wrestler.name} can't be {status} from {when} until {until}.",
            "give a later "
            + mention("return", until=True)
            + ", or an earlier "
            + mention("date", date=True)
            + ".",
            field="until",
        )
    running = next((a for a in wrestler.absences_on(when) if a.status is status), None)
    if running and running.until == until:
        raise LeagueError(
            f"{wrestler.name} is already {status}.", "there is nothing to change.", Code.NO_CHANGE
        )
    revises = running and (date in (None, running.date) or running.until is None)
    work.open(f"Marked {wrestler.name} {status}", reason)
    work.record(StatusSet(wrestler.id, status, when, until, (CAUSES[status],) if revises else ()))
    if revises:
        work.notice(f"{wrestler.name} was {running}, and this takes its place.")
    elif running and day(running.until) > (until or day(running.until)):
        shorten = "leave out " + mention("the date", date=True)
        work.notice(f"The earlier {CAUSES[status]} lasts longer. To shorten it, " + shorten + ".")
    _mention_commitments(work, wrestler := work.view[WRESTLERS][wrestler.id])
    return wrestler


def bring_back(
    work: UnitOfWork,
    name: str,
    cause: Cause | None = None,
    date: Day = None,
    reason: str | None = None,
) -> Wrestler:
    """End one kind of absence, or all that there are on the day."""
    wrestler, when = find_wrestler(work.view, name), work.date(date)
    running = wrestler.absences_on(when)
    if not (ending := [a for a in running if cause in (None, CAUSES[a.status])]):
        raise _nothing_to_end(wrestler, running, cause)
    whole = len(ending) == len(running)
    work.open(
        f"Marked {wrestler.name} active" if whole else f"Ended {wrestler.name}'s {cause}", reason
    )
    ends = tuple(CAUSES[absence.status] for absence in ending)
    work.record(StatusSet(wrestler.id, Status.ACTIVE, when, ends=ends))
    if len(ending) > 1:
        work.notice(
            f"{wrestler.name} was {in_words(ending)}, and this ends each. To end only one, "
            + mention("undo", "undo")
            + " this and "
            + do("say which", from_=...)
            + "."
        )
    return work.view[WRESTLERS][wrestler.id]


def make_so(work: UnitOfWork, wrestler: Wrestler, status: Status, when: Day) -> None:
    """Give a wrestler the status that a file shows, unless they have it already."""
    running = {absence.status for absence in wrestler.absences_on(when)}
    if status is Status.ACTIVE and running:
        bring_back(work, wrestler.name, date=when)
    elif status not in (Status.ACTIVE, *running):
        send_away(work, wrestler.name, status, when)


def _nothing_to_end(
    wrestler: Wrestler, running: tuple[StatusPeriod, ...], cause: Cause | None
) -> LeagueError:
    if running:
        message = f"{wrestler.name} is {in_words(running)}, with no {cause} to come back from."
        hint = "change " + mention("the cause", from_=True) + ", or leave it out."
        return LeagueError(message, hint, Code.NO_CHANGE, field="from_")
    return LeagueError(
        f"{wrestler.name} is already active.", "there is nothing to change.", Code.NO_CHANGE
    )


def _mention_commitments(work: UnitOfWork, wrestler: Wrestler) -> None:
    for title, reign in champions(work.view):
        if reign and wrestler.id in reign.holders:
            vacate = see("whether to vacate it", "title.vacate")
            work.notice(f"{wrestler.name} still holds {title.name}: " + vacate + ".")
    for match in matches_that_are(work.view, "booked"):
        if wrestler.id in match.booking.wrestlers and wrestler.absences_on(match.date):
            substitute = see("about a substitute", "match.substitute")
            work.notice(f"{wrestler.name} is booked in {match.id}: " + substitute + ".")

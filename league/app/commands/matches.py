"""Changing a booking, and recording a result."""

from collections.abc import Sequence
from dataclasses import dataclass

from league.actions.cards import booking, schedule
from league.actions.cards.booking import Stipulations
from league.actions.matches import results, write_ups
from league.actions.unit_of_work import UnitOfWork
from league.app.commands.cards import EditedCard, match_reply, required_text, settled_card
from league.app.done import Done
from league.app.replies import Reply, combined, said
from league.app.use_cases import command
from league.errors import LeagueError
from league.formats.input_file import InputFile
from league.projections.matches import MATCHES, billing, find_match
from league.promotion.cards import Card
from league.promotion.matches import Match
from league.reports.changes import Correction
from league.reports.matches import MatchReport, match_report


@dataclass(frozen=True, slots=True)
class EditedMatch(Correction, MatchReport):
    """A match, and what changing its booking changed."""


def settled_match(done: Done, match: Match) -> Reply[MatchReport]:
    return match_reply(done.view, done.view[MATCHES][match.id])


@command("match.record", settled_match, later=True)
def record(work: UnitOfWork, match: str, result: str) -> Match:
    """Record a result that was played away from the computer."""
    return results.record(work, match, result)


@command("match.write-up", settled_match)
def write_up(
    work: UnitOfWork, match: str, text: str | None = None, file: InputFile | None = None
) -> Match:
    """Tell how a recorded match went, in Markdown. Empty text takes it down."""
    return write_ups.write_up(work, match, required_text(text, file))


@command("match.closing-word", settled_match)
def closing_word(
    work: UnitOfWork, match: str, text: str | None = None, file: InputFile | None = None
) -> Match:
    """Say what happened after the bell, in Markdown. Empty text takes it down."""
    return write_ups.closing_word(work, match, required_text(text, file))


def _edited(done: Done, match: Match) -> Reply[EditedMatch]:
    return done.beneath(EditedMatch, settled_match(done, match), match.id)


@command("match.edit", _edited, later=True)
def edit(
    work: UnitOfWork, match: str, stipulations: Stipulations, reason: str | None = None
) -> Match:
    """Change a match's belts, title shot, type, time limit or rules.

    The title `none` makes it a non-title match. A played match needs a reason.
    """
    return booking.rebook(work, match, stipulations, reason)


def _moved(done: Done, card: Card) -> Reply[EditedCard]:
    return done.beneath(EditedCard, settled_card(done, card))


@command("match.move", _moved, later=True)
def move(work: UnitOfWork, match: str, after: str, reason: str | None = None) -> Card:
    """Move a match or a segment in its card's running order."""
    return schedule.move(work, match, after, reason)


@command("match.substitute", settled_match)
def substitute(work: UnitOfWork, match: str, old: str, new: str, force: bool = False) -> Match:
    """Put one wrestler in place of another in a booked match."""
    return booking.substitute(work, match, old, new, force)


@dataclass(frozen=True, slots=True)
class Unbooked(MatchReport):
    """The first match that was taken off, and the ids of them all."""

    unbooked: tuple[str, ...]


@command("match.unbook")
def unbook(work: UnitOfWork, match: Sequence[str]) -> Reply[Unbooked]:
    """Take unplayed matches off their cards. If one has to stay, they all do."""
    ids = tuple(dict.fromkeys(find_match(work.view, one).id for one in match))
    if len(ids) > 1:
        named = (f"{one}, {billing(work.view, find_match(work.view, one))}" for one in ids)
        work.open(f"Unbooked {'; '.join(named)}")
    try:
        gone = [schedule.unbook(work, one) for one in ids]
    except LeagueError as error:
        error.reworded(error.message + f" None of the {len(ids)} was unbooked." * (len(ids) > 1))
        raise
    report = combined(Unbooked, match_report(work.view, gone[0]), unbooked=ids)
    return said(report, *(f"Unbooked {m.id}, {billing(work.view, m)}." for m in gone))

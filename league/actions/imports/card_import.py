"""Bringing a card in from a file."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from league.actions.cards import booking, promos, schedule, segments
from league.actions.cards.lineups import known_names, sides_from
from league.actions.imports.claims import was_corrected_from
from league.actions.imports.earlier import card_as_imported, cards_as_known
from league.actions.matches import results
from league.actions.unit_of_work import UnitOfWork
from league.errors import LeagueError
from league.formats.card_file import CardMatch, CardSegment, read_card
from league.formats.input_file import InputFile
from league.formats.notation.bookings import TypedSide, read_booking
from league.formats.notation.result_lines import read_result
from league.formats.problems import Problems
from league.names import name_key
from league.projections.cards import CARDS, SEGMENTS, is_match, matches_on
from league.projections.matches import MATCHES
from league.promotion.cards import Card
from league.promotion.matches import Booking, Side, lineup


def import_card(work: UnitOfWork, source: InputFile, force: bool = False) -> Card:
    """Make a file's card, or add to the one of its name and date what that one never had."""
    file, view, problems = read_card(source), work.view, Problems(source.name)
    work.open(f"Imported {file.name}, {file.date}")
    known = cards_as_known(view).get((file.date, name_key(file.name)), [])
    imported = (card for card in known if any(card_as_imported(view, card.id)))
    card = next(imported, None) or (known or [schedule.new_card(work, file.name, file.date)])[0]
    if file.deadline and card.deadline is None:
        card = promos.set_deadline(work, card, file.deadline)
    importer = _CardFileImporter(work, card, force)
    for item in file.items:
        with problems.on_line(item.line):
            importer.segment(item) if isinstance(item, CardSegment) else importer.match(item)
    problems.refuse_if_any()
    return view[CARDS][card.id]


class _CardFileImporter:
    """Each match or segment that the card has or had answers for one entry of the file."""

    def __init__(self, work: UnitOfWork, card: Card, force: bool) -> None:
        self._work, self._card, self._force = work, card, force
        self._known = known_names(view := work.view)
        self._imported, self._old_titles = card_as_imported(view, card.id)
        now = [(match.id, match.booking) for match in matches_on(view, card)]
        self._unclaimed = [*self._imported.items(), *now]
        present = (item for item in card.running_order if not is_match(item))
        self._titles = [view[SEGMENTS][item].title for item in present]

    def segment(self, item: CardSegment) -> None:
        lists = [titles for titles in (self._titles, self._old_titles) if item.title in titles]
        if not lists:
            segments.add_segment(self._work, self._card.id, item.title, item.wrestlers, item.text)
        elif item.title not in self._titles:
            self._work.notice(f"The segment {item.title} has been changed or dropped since.")
        for titles in lists:
            titles.remove(item.title)

    def match(self, item: CardMatch) -> None:
        work, view = self._work, self._work.view
        typed = read_booking(item.sides, self._known)
        sides = sides_from(view, typed, self._card.date)
        asked = booking.Stipulations(
            item.titles, item.match_type, item.time_limit, item.rules, shot=item.shot
        )
        found = next((m for m, old in self._unclaimed if _same_sides(typed, sides, old)), None)
        if found is None:
            match = booking.book_sides(work, self._card, sides, asked, self._force)
        else:
            self._unclaimed = [(m, old) for m, old in self._unclaimed if m != found]
            now = view[MATCHES].get(found)
            if now is None or not _same_sides(typed, sides, now.booking):
                work.notice(f"{found}, {item.sides}, has been changed or unbooked since.")
                return
            match = now
            if match.status == "booked" and not self._as_before(found, asked):
                booking.rebook(work, found, asked)
        line = item.result and read_result(item.result, self._known)
        if line and not was_corrected_from(work, match, line):
            results.enter_line(work, match, line)

    def _as_before(self, match: str, asked: booking.Stipulations) -> bool:
        """Whether the file asks for what it did last time, so that any change since stands."""
        with suppress(LeagueError, KeyError):
            old = self._imported[match]
            asked = replace(asked, rules=asked.rules or old.rules)
            new = booking.draw_up(self._work.view, old.sides, asked, self._card.date)
            return replace(new, sides=old.sides) == old
        return False


def _same_sides(typed: Sequence[TypedSide], sides: Sequence[Side], old: Booking) -> bool:
    """Whether a booking has these sides. A team's name alone means whoever stood for it then."""
    stood = {side.team: side for side in old.sides if side.team}
    then = (
        stood.get(side.team or "", side) if len(written.names) == 1 else side
        for written, side in zip(typed, sides, strict=True)
    )
    return lineup(then) == lineup(old.sides)

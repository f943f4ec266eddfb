"""Bringing a card in from a file."""

from league.actions.cards import booking, schedule
from league.actions.cards.lineups import known_names, sides_from
from league.actions.matches import results
from league.actions.unit_of_work import UnitOfWork
from league.formats.card_file import CardMatch, CardSegment, read_card
from league.formats.input_file import InputFile
from league.formats.notation.bookings import read_booking
from league.formats.problems import Problems
from league.projections.cards import CARDS, SEGMENTS, cards_called, is_match, matches_on
from league.promotion.cards import Card
from league.promotion.matches import Match, lineup


def import_card(work: UnitOfWork, source: InputFile, force: bool = False) -> Card:
    """Make a file's card, or add to the one of its name and date what that one lacks."""
    file, view, problems = read_card(source), work.view, Problems(source.name)
    work.open(f"Imported {file.name}, {file.date}")
    existing = [card for card in cards_called(view, file.name) if card.date == file.date]
    card = existing[0] if existing else schedule.new_card(work, file.name, file.date)
    booked = matches_on(view, card)
    titles = [view[SEGMENTS][item].title for item in card.running_order if not is_match(item)]
    for item in file.items:
        with problems.on_line(item.line):
            if not isinstance(item, CardSegment):
                _import_match(work, card, item, booked, force)
            elif item.title in titles:
                titles.remove(item.title)
            else:
                schedule.add_segment(work, card.id, item.title, item.wrestlers, item.text)
    problems.refuse_if_any()
    return view[CARDS][card.id]


def _import_match(
    work: UnitOfWork, card: Card, item: CardMatch, booked: list[Match], force: bool
) -> None:
    """Book a match, or take its like out of `booked`, so that a rematch is not a duplicate."""
    sides = sides_from(work.view, read_booking(item.sides, known_names(work.view)), card.date)
    asked = booking.Stipulations(item.titles, item.match_type, item.time_limit, item.rules)
    match = next((m for m in booked if lineup(m.booking.sides) == lineup(sides)), None)
    if match is None:
        match = booking.book_sides(work, card, sides, asked, force)
    else:
        booked.remove(match)
        if match.status == "booked":
            booking.rebook(work, match.id, asked)
    if item.result:
        results.enter_result(work, match, item.result)

"""Recording a card's results from a file of result lines."""

from contextlib import suppress

from league.actions.cards import booking
from league.actions.cards.lineups import (
    check_sides_are_clear,
    known_names,
    named_in,
    sides_from,
    verdict_from,
)
from league.actions.imports.claims import was_corrected_from
from league.actions.matches.results import enter_line
from league.actions.tournaments.advancing import advance
from league.actions.unit_of_work import UnitOfWork
from league.errors import Code, LeagueError
from league.formats.input_file import InputFile
from league.formats.notation.result_lines import ResultLine, read_result
from league.formats.problems import Problems
from league.formats.results.text import result_lines_in
from league.games.engine.verdict import Verdict
from league.projections.cards import CARDS, find_card, matches_on
from league.projections.tournaments import undecided_tournaments
from league.projections.view import View
from league.promotion.cards import Card
from league.promotion.matches import Match, same_result
from league.remedies import do, mention


def record_card(
    work: UnitOfWork, card_name: str, source: InputFile, book_missing: bool = False
) -> Card:
    """Give each line to the booked match with its wrestlers. One already in is passed over."""
    view, card, problems = work.view, find_card(work.view, card_name), Problems(source.name)
    work.open(f"Recorded results on {card.name}")
    known, claimed = known_names(view), set()
    if not (lines := result_lines_in(source, known)):
        problems.add(None, LeagueError("It has no results.", 'write one a line: "A def. B".'))
    # In a one-night tournament, a line may be for a match that only later lines lead to.
    may_wait = not book_missing and any(
        card.id in tournament.reserved.values() for tournament in undecided_tournaments(view)
    )
    while lines:
        put_off = []
        for entry in lines:
            number, text, rules = entry
            with problems.on_line(number):
                line, card = read_result(text, known), view[CARDS][card.id]
                free = [match for match in matches_on(view, card) if match.id not in claimed]
                booked = _booked_for(view, line, [match for match in free if not match.void])
                old = booked or _booked_for(view, line, [match for match in free if match.void])
                if old and was_corrected_from(work, old, line):
                    claimed.add(old.id)
                    continue
                if booked is None and may_wait:
                    put_off.append(entry)
                    continue
                match = booked or _book_for(work, card, line, rules, book_missing)
                claimed.add(match.id)
                enter_line(work, match, line)
                advance(work)
        may_wait, lines = len(put_off) < len(lines), put_off
    problems.refuse_if_any()
    return view[CARDS][card.id]


def _booked_for(view: View, line: ResultLine, matches: list[Match]) -> Match | None:
    """The first match of exactly these wrestlers, else the only one that the line could be."""
    fitting: list[tuple[Match, Verdict]] = []
    for match in matches:
        named = set().union(*named_in(view, line, match))
        if named <= set(match.booking.wrestlers):
            with suppress(LeagueError):  # the same people, on other sides
                fitting.append((match, verdict_from(view, line, match)))
    whole = [
        (m, v)
        for m, v in fitting
        if set().union(*named_in(view, line, m)) == set(m.booking.wrestlers)
    ]
    if not whole and len(fitting) > 1:
        hint = "name everyone in it."
        raise LeagueError(
            f"This could be {' or '.join(match.id for match, _ in fitting)}.", hint, Code.AMBIGUOUS
        )
    candidates = whole or fitting
    open_ones = (
        m for m, verdict in candidates if m.status == "booked" or same_result(verdict, m.verdict)
    )
    return next(open_ones, candidates[0][0] if candidates else None)


def _book_for(
    work: UnitOfWork, card: Card, line: ResultLine, rules: str | None, allowed: bool
) -> Match:
    sides = sides_from(work.view, line.sides, card.date)
    if void := _booked_for(work.view, line, [m for m in matches_on(work.view, card) if m.void]):
        hint = "take the line out, or " + do("book a rematch", "card.book") + "."
        raise LeagueError(
            f"This is the result of {void.id}, which is void.", hint, Code.WRONG_STATE
        )
    if not allowed:
        show = mention("the card", "card.show")
        book = mention("the option to book it", book_missing=True)
        raise LeagueError(
            f"No match on {card.name} is left with these sides.",
            "check the names against " + show + ", or add " + book + ".",
            Code.NOT_FOUND,
        )
    check_sides_are_clear(line)
    asked = booking.Stipulations(line.titles, rules=rules)
    return booking.book_sides(work, card, sides, asked, force=True)

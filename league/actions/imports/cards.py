"""Putting a file's results on their cards, each once however often the file is read."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import date

from league.actions.cards.booking import Stipulations, draw_up
from league.actions.cards.lineups import check_sides_are_clear
from league.actions.cards.schedule import announce
from league.actions.imports.belts import BeltTracker
from league.actions.imports.claims import Claim, claim_matches
from league.actions.imports.earlier import cards_as_known
from league.actions.imports.names import NameIndex
from league.actions.matches.results import check_unplayed
from league.actions.tournaments.advancing import advance
from league.actions.unit_of_work import UnitOfWork
from league.errors import Code, LeagueError, NotFound, Problem, StoreError
from league.formats.reading import Reading
from league.formats.results.rows import ResultRow
from league.games.catalog import DEFAULT_RULES
from league.games.engine.verdict import Verdict
from league.names import name_key
from league.projections.cards import CARDS, matches_on
from league.projections.matches import MATCHES
from league.projections.settings import house_rule
from league.projections.titles import TITLES, find_title
from league.projections.tournaments import tournament_of
from league.promotion.cards import START, Card, CardReordered
from league.promotion.matches import (
    Booking,
    MatchBooked,
    MatchRebooked,
    MatchRecorded,
    Side,
    same_result,
)
from league.remedies import do, see
from league.reports.matches import match_line
from league.reports.phrasing import first_few

_COUNTING = {"one", "two", "three", "four", "five", "six", "eight", "ten", "on"}
_COUNTING |= {"man", "woman", "person", "team", "match"}
_MOST_HELD = 2_000
_MOST_ODD_TYPES = 5


class CardImporter:
    """Puts rows of results on their cards, which it must be given in order of date."""

    def __init__(self, work: UnitOfWork, index: NameIndex, reading: Reading) -> None:
        self.added: list[str] = []
        self.finishes: Counter[str] = Counter()
        self.already_in = self.assumed_pinfalls = self.new_cards = self._held = 0
        self._work, self._index = work, index
        self._problems, self._notes = reading.problems, reading.notes
        self.belts = BeltTracker(work, self._notes)
        self._terms: dict[object, Booking] = {}
        self._named = cards_as_known(work.view)
        self._on_day: dict[date, dict[str, Card]] = {}
        for (day, _), cards in self._named.items():
            self._on_day.setdefault(day, {}).update((card.id, card) for card in cards)
        self._recorded: set[int] = set()
        self._odd_types: dict[str, tuple[int, LeagueError]] = {}

    def enter(self, rows: Sequence[ResultRow]) -> None:
        """Enter one card's rows. Those that name no card may be on any of their day's."""
        first, self._recorded = rows[0], set()
        cards = self._named.get((first.date, name_key(first.card)), [])
        card = cards[0] if cards else None
        if not first.names_its_card:
            cards = [
                *cards,
                *(c for c in self._on_day.get(first.date, {}).values() if c not in cards),
            ]
        claims = self._claims(rows, cards)
        here = (row for row, claim in claims.items() if card and claim.match.card == card.id)
        previous, last_known = START, max(here, default=-1)
        for place, row in enumerate(rows):
            with self._problems.on_line(row.line):
                if claim := claims.get(place):
                    self._complete(row, claim)
                    self.already_in += row.line not in self._recorded
                    previous = claim.match.id if card and claim.match.card == card.id else previous
                    continue
                card = card or self._announce(row)
                match = self._add(row, card)
                if place < last_known:
                    self._work.record(CardReordered(card.id, match, previous))
                previous = match
        self._free_memory(len(rows))

    def notes(self) -> list[Problem]:
        self.belts.compare_with_lineages()
        if len(odd := self._odd_types) > _MOST_ODD_TYPES:
            kinds = first_few([f'"{kind[:60]}"' for kind in odd], _MOST_ODD_TYPES)
            message = (
                f"League has no match types {kinds}, so those matches are entered without one."
            )
            hint = do("to keep one, first add it", "rules.load", file=...) + "."
            self._notes.add(min(line for line, _ in odd.values()), message, hint)
        else:
            for line, error in odd.values():
                self._notes.add(line, error.message, error.hint)
        return self._notes.in_order()

    def _free_memory(self, rows: int) -> None:
        """Empty the caches now and then, as a long file's matches would not all fit."""
        self._held += rows
        if self._held >= _MOST_HELD:
            self._held = 0
            self._work.view[MATCHES].forget()
            self._work.view[CARDS].forget()

    def _claims(self, rows: Sequence[ResultRow], cards: Sequence[Card]) -> dict[int, Claim]:
        """The match that each row means. Tournament results go in now, as they book others."""
        view, tried = self._work.view, set[str]()
        while True:
            matches = [m for each in cards for m in matches_on(view, view[CARDS][each.id])]
            claims = claim_matches(view, rows, matches)
            due = [
                (place, claim)
                for place, claim in sorted(claims.items())
                if claim.match.status == "booked"
                and claim.match.id not in tried
                and tournament_of(view, claim.match.id)
            ]
            if not due:
                return claims
            for place, claim in due:
                tried.add(claim.match.id)
                with suppress(LeagueError):  # it is met again, and reported, in the row's turn
                    self._complete(rows[place], claim)
            advance(self._work)

    def _announce(self, row: ResultRow) -> Card:
        self.new_cards += 1
        that_day = (
            card for card in self._on_day.get(row.date, {}).values() if card.date == row.date
        )
        if other := next(that_day, None):
            message = f"{row.card} is a new card, on the same day as {other.name} ({other.id})."
            self._notes.add(row.line, message, "if they are one, use its name.")
        return announce(self._work, row.card, row.date)

    def _add(self, row: ResultRow, card: Card) -> str:
        line, work = row.result, self._work
        check_sides_are_clear(line)
        sides: list[Side] = []
        billed: dict[str, str] = {}
        for typed in line.sides:
            side, names = self._index.side(typed, row.date)
            sides.append(self._as_a_team(side, row.date))
            billed |= names
        titles = row.titles or self.belts.implied(row, sides)
        booking = self._booking(row, sides, titles)
        score = line.score if len(line.score) == len(sides) else ()
        verdict = Verdict(0 if line.won else None, line.finish, seconds=line.seconds, score=score)
        work.record(MatchBooked(match := work.new_id(MATCHES, "m"), card.id, booking, billed))
        self._record(row, match, verdict)
        return match

    def _record(self, row: ResultRow, match: str, verdict: Verdict) -> None:
        self._work.record(MatchRecorded(match, verdict))
        self.belts.follow(row, self._work.view[MATCHES][match], verdict)
        self.added.append(match)
        self._recorded.add(row.line)
        self.finishes[verdict.finish.value] += 1
        self.assumed_pinfalls += row.result.assumed

    def _complete(self, row: ResultRow, claim: Claim) -> None:
        """Give a booked match its result. One that has a result is never changed."""
        view, match, verdict = self._work.view, claim.match, claim.verdict
        named = [find_title(view, name).id for name in row.titles]
        unbooked = [view[TITLES][t].name for t in named if t not in match.booking.titles]
        if match.verdict is None and not match.void:
            check_unplayed(match)
            if unbooked:
                belts = self._booking(row, match.booking.sides, tuple(unbooked)).titles
                booking = replace(match.booking, titles=match.booking.titles + belts)
                self._work.record(MatchRebooked(match.id, booking))
            self._record(row, match.id, verdict)
        elif not claim.corrected and match.verdict:
            stands = f"{match.id} is already in, as {match_line(view, match)}."
            hint = do("correct it", "match.overturn") + "; for a rematch, list both."
            if not same_result(verdict, match.verdict):
                raise LeagueError(stands, hint, Code.WRONG_STATE)
            if verdict.seconds not in (None, match.verdict.seconds):
                self._notes.add(row.line, stands, hint)
            if unbooked:
                hint = see("how to add a title", "match.edit", match=match.id, titles=...) + "."
                message = f"{match.id} is already in, and not for {unbooked[0]}."
                self._notes.add(row.line, message, hint)

    def _as_a_team(self, side: Side, when: date) -> Side:
        if side.team or len(side.wrestlers) < 2:
            return side
        team = self._index.team_of(side.wrestlers, when)
        return replace(side, team=team.id) if team else side

    def _booking(self, row: ResultRow, sides: Sequence[Side], titles: tuple[str, ...]) -> Booking:
        """A row's booking, worked out once for all matches of the same shape and terms."""
        view = self._work.view
        rules = str(house_rule(view, DEFAULT_RULES, row.date))
        people = len({wrestler for side in sides for wrestler in side.wrestlers})
        shape = tuple(len(side.wrestlers) for side in sides)
        key = (shape, people, titles, row.match_type, row.rules, rules)
        if key not in self._terms:
            asked = Stipulations(titles, rules=rules)
            booking = draw_up(view, sides, asked, row.date)
            # Old records tell of rules and match types that League has never heard of.
            if row.rules:
                with self._or_a_note(row):
                    booking = draw_up(view, sides, replace(asked, rules=row.rules), row.date)
            if row.match_type and not _is_natural(row.match_type, booking):
                with self._or_a_note(row):
                    try:
                        asked = Stipulations(titles, row.match_type, rules=booking.rules)
                        booking = draw_up(view, sides, asked, row.date)
                    except NotFound as error:
                        self._odd_types.setdefault(row.match_type, (row.line, error))
            self._terms[key] = booking
        return replace(self._terms[key], sides=tuple(sides))

    @contextmanager
    def _or_a_note(self, row: ResultRow) -> Iterator[None]:
        try:
            yield
        except StoreError:
            raise
        except LeagueError as error:
            self._notes.once(row.line, error.message, error.hint)


def _is_natural(kind: str, booking: Booking) -> bool:
    """Whether a match type only spells out the sides, as `Two On One Handicap` does."""
    words = set(re.findall(r"[a-z]+", kind.lower())) - _COUNTING
    return bool(words) and words == set(booking.match_type.split("-"))

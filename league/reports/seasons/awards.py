"""A season's awards. Each is worked out from the results, so it follows corrections."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from league.formats.notation.result_lines import clock
from league.projections.lineages import LINEAGES
from league.projections.matches import MATCHES, billing
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.promotion.feats import Streaks, time_on_record
from league.promotion.matches import Match
from league.promotion.standings import WIN, appearances_in
from league.reports.phrasing import counted
from league.reports.seasons.standings import Standing


@dataclass(frozen=True, slots=True)
class Award:
    """An award, which those who are level share. `detail` is `value` in words.

    An award for a match has its billing as the winner, and its id at the same place in `matches`.
    """

    key: str
    name: str
    winners: tuple[str, ...]
    value: int
    detail: str
    matches: tuple[str, ...] = ()


def leaders(rows: Sequence[Standing]) -> list[Standing]:
    """The rows at the top of a table. Nobody leads without a win or a draw."""
    first = [row for row in rows if row.rank == 1]
    return first if any(row.wins or row.draws for row in first) else []


def top_of(key: str, name: str, rows: Sequence[Standing]) -> Iterator[Award]:
    if first := leaders(rows):
        points = first[0].points
        yield Award(key, name, tuple(row.name for row in first), points, counted(points, "point"))


class SeasonTally:
    """What the awards need of a season's results, which it takes in the calendar's order."""

    def __init__(self) -> None:
        self.cards: set[str] = set()
        self.wrestlers: dict[str, tuple[str, ...]] = {}
        """By match."""
        self.times: dict[str, int] = {}
        self.winning = Streaks(WIN)

    def take(self, match: Match) -> None:
        self.cards.add(match.card)
        self.wrestlers[match.id] = match.booking.wrestlers
        if seconds := time_on_record(match):
            self.times[match.id] = seconds
        if not match.booking.is_team_match:
            for own in appearances_in(match):
                self.winning.take(own.entrant, own.outcome, match.date)


def feats(view: View, tally: SeasonTally) -> Iterator[Award]:
    wrestled = Counter(wrestler for each in tally.wrestlers.values() for wrestler in each)
    streaks, defenses = tally.winning.longest(), _defenses(view, tally.wrestlers)
    for key, name, counts, nouns in (
        ("winning_streak", "Longest winning streak", streaks, ("win", "wins")),
        ("most_defenses", "Most title defenses", defenses, ("defense", "defenses")),
        ("most_matches", "Most matches", wrestled, ("match", "matches")),
    ):
        best = max(counts.values(), default=0)
        names = sorted(view[WRESTLERS][w].name for w, count in counts.items() if count == best)
        if best and len(names) < len(wrestled):  # what everyone shares is no award
            yield Award(key, name, tuple(names), best, counted(best, *nouns))
    if longest := max(tally.times.values(), default=0):
        ids = tuple(match for match, seconds in tally.times.items() if seconds == longest)
        winners = tuple(billing(view, match) for match in view[MATCHES].each(ids))
        yield Award("longest_match", "Longest match", winners, longest, clock(longest), ids)


def _defenses(view: View, wrestlers: Mapping[str, Sequence[str]]) -> Mapping[str, int]:
    return Counter(
        holder
        for lineage in view[LINEAGES].all()
        for reign in (*lineage.reigns, *lineage.interim)
        for match in reign.defended
        for holder in reign.holders
        if holder in wrestlers.get(match, ())
    )

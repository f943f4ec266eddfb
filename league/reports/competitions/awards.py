"""A season's awards. Each is worked out from the results, so it follows corrections."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from league.formats.notation.result_lines import clock
from league.projections.lineages import LINEAGES
from league.projections.matches import billing
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.promotion.matches import Match
from league.promotion.standings import NO_CONTEST, WIN, appearances_in
from league.reports.competitions.standings import Standing
from league.reports.phrasing import counted


@dataclass(frozen=True, slots=True)
class Award:
    """Those who are level share it. `detail` is `value` in words.

    An award for a match has its billing as the winner, and its id at the same place in `matches`.
    """

    key: str
    name: str
    winners: tuple[str, ...]
    value: int
    detail: str
    matches: tuple[str, ...] = ()


def leaders(rows: Sequence[Standing]) -> list[Standing]:
    """Nobody leads a table without a win or a draw."""
    first = [row for row in rows if row.rank == 1]
    return first if any(row.wins or row.draws for row in first) else []


def top_of(key: str, name: str, rows: Sequence[Standing]) -> Iterator[Award]:
    if first := leaders(rows):
        points = first[0].points
        yield Award(key, name, tuple(row.name for row in first), points, counted(points, "point"))


def feats(view: View, matches: Sequence[Match]) -> Iterator[Award]:
    """`matches` are in the calendar's order."""
    wrestled = Counter(wrestler for match in matches for wrestler in match.booking.wrestlers)
    for key, name, counts, nouns in (
        ("winning_streak", "Longest winning streak", _streaks(matches), ("win", "wins")),
        ("most_defenses", "Most title defenses", _defenses(view, matches), ("defense", "defenses")),
        ("most_matches", "Most matches", wrestled, ("match", "matches")),
    ):
        best = max(counts.values(), default=0)
        names = sorted(view[WRESTLERS][w].name for w, count in counts.items() if count == best)
        if best and len(names) < len(wrestled):  # what everyone shares is no award
            yield Award(key, name, tuple(names), best, counted(best, *nouns))
    lengths = [(match.verdict.seconds or 0, match) for match in matches if match.verdict]
    if longest := max((seconds for seconds, _ in lengths), default=0):
        billed = {m.id: billing(view, m) for seconds, m in lengths if seconds == longest}
        winners, ids = tuple(billed.values()), tuple(billed)
        yield Award("longest_match", "Longest match", winners, longest, clock(longest), ids)


def _streaks(matches: Sequence[Match]) -> Mapping[str, int]:
    """In singles. A no contest neither adds to a streak nor ends it."""
    running: Counter[str] = Counter()
    best: Counter[str] = Counter()
    for match in (match for match in matches if not match.booking.is_team_match):
        for _, wrestler, _, outcome, _ in appearances_in(match):
            if outcome != NO_CONTEST:
                running[wrestler] = running[wrestler] + 1 if outcome == WIN else 0
                best[wrestler] = max(best[wrestler], running[wrestler])
    return best


def _defenses(view: View, matches: Sequence[Match]) -> Mapping[str, int]:
    wrestlers = {match.id: match.booking.wrestlers for match in matches}
    return Counter(
        holder
        for lineage in view[LINEAGES].all()
        for reign in (*lineage.reigns, *lineage.interim)
        for match in reign.defended
        for holder in reign.holders
        if holder in wrestlers.get(match, ())
    )

"""Giving a result from two menus: who won, and how."""

from league.formats.notation.bookings import TypedSide
from league.formats.notation.result_lines import ResultLine, write_result
from league.games.engine.verdict import Finish
from league.reports.matches import MatchReport
from league.reports.phrasing import partners

_LABELS = {finish: finish.label.capitalize() for finish in Finish} | {
    Finish.STIPULATION: "The match's own way, such as a climb",
    Finish.TIME_LIMIT: "Time limit draw",
}
WAYS_TO_WIN = {finish.value: _LABELS[finish] for finish in Finish if finish.has_winner}


def winner_choices(match: MatchReport) -> dict[str, str]:
    """Each side by its number, and then each way for nobody to win."""
    draws = {f.value: f"Nobody: {_LABELS[f].lower()}" for f in Finish if not f.has_winner}
    return {str(n): partners(side) for n, side in enumerate(match.sides)} | draws


def chosen_result(match: MatchReport, winner: str | None, how: str | None) -> str | None:
    """The result as it would be typed, or None if the two choices don't make one."""
    sides = {str(n): TypedSide(side) for n, side in enumerate(match.sides)}
    won = winner in sides
    finish = next((f for f in Finish if f == (how if won else winner)), None)
    if finish is None or finish.has_winner != won:
        return None
    in_order = sorted(sides, key=lambda number: number != winner)
    return write_result(ResultLine(tuple(sides[number] for number in in_order), won, finish))

"""A table of each wrestler's wins and losses, which may list a match once from either side."""

from league.formats.reading import Reading
from league.formats.results.rows import Entry, ResultRow
from league.names import name_key


class Mirrors:
    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._unpaired: dict[tuple[object, ...], list[int]] = {}

    def passes_over(self, entry: Entry, row: ResultRow) -> bool:
        """Pass over a row that tells an earlier one's result from the opponent's side."""
        if not entry["first"] or "winner" in self._reading.columns.used:
            return False
        result, own, other = row.result, name_key(entry["first"]), name_key(entry["second"])
        winners = result.sides[0].names if result.won else ()
        match = row.date, row.card, winners, result.finish, result.seconds
        if earlier := self._unpaired.get((*match, other, own)):
            reason = f"the match on line {earlier.pop(0)}, from the other side"
            self._reading.pass_over(row.line, reason)
            return True
        self._unpaired.setdefault((*match, own, other), []).append(row.line)
        return False

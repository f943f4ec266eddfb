"""Noticing a column that isn't read, but looks as if the results would be wrong without it."""

import re
from collections import Counter
from functools import lru_cache

from league.errors import LeagueError
from league.formats.fields import is_blank
from league.formats.markup import unlinked
from league.formats.notation.endings import finishes_in, read_ending, titles_in
from league.formats.reading import Reading
from league.formats.results.columns import NOTED
from league.formats.results.rows import Entry, Vocabulary
from league.formats.set_aside import REASON
from league.formats.tabular.headers import Header
from league.formats.tabular.tables import Row
from league.remedies import do

_LOOKS_LIKE = {"finish": "finishes", "title": "belts", "drawn": "the sides of draws"}
_LONGEST = 150
# One of these among other notes is enough, unlike `NC` or `Broadway`, which are places too.
_SURE = re.compile(r"draw|contest|disq|\bd?dq|count|submi|knock", re.I)


class UnreadColumns:
    """Counts, in each column that isn't read, the cells that could be a field that none gives."""

    def __init__(self, header: Header, vocabulary: Vocabulary) -> None:
        self._header, self._vocabulary = header, vocabulary
        self._places = [
            place
            for place, column in enumerate(header.columns)
            if column is None and header.labels[place] != REASON
        ]
        self._filled: Counter[int] = Counter()
        self._alike: Counter[tuple[int, str]] = Counter()
        self._telling: dict[tuple[int, str], str] = {}
        """A cell of the column that would change its row."""
        self._sure: set[tuple[int, str]] = set()
        self._field_of = lru_cache(maxsize=4096)(self._guess)

    def see(self, row: Row, entry: Entry) -> None:
        for place in self._places:
            cell = row.whole[place] if place < len(row.whole) else ""
            if is_blank(cell):
                continue
            self._filled[place] += 1
            field, point = (
                self._field_of(cell) if cell[0].isalpha() or cell[0] in "<[" else ("", "")
            )
            if not {"result", "winner", "loser"} & entry.cells.keys() and _is_a_list(cell):
                field, point = "drawn", cell
            if field:
                self._alike[place, field] += 1
                if point and not _says(entry, field, point):
                    self._telling.setdefault((place, field), cell)
                    if field == "finish" and _SURE.search(point):
                        self._sure.add((place, field))

    def refuse_any(self, reading: Reading) -> None:
        settled = self._header.found | {field.lower() for field, _ in reading.steering.columns()}
        settled |= {"finish"} if NOTED in settled else set()
        for (place, field), cell in self._telling.items():
            mostly = self._alike[place, field] * 2 >= self._filled[place]
            if field not in settled and (mostly or (place, field) in self._sure):
                label = self._header.label(place)
                error = LeagueError(
                    f'The column "{label}" isn\'t read, but it looks like {_LOOKS_LIKE[field]}, '
                    f'such as "{unlinked(cell)[:60]}".',
                    do("read it", column=f"{field if mostly else NOTED}={label}")
                    + ", or "
                    + do("leave it out", column=f"{field}=")
                    + ".",
                )
                reading.problems.add(self._header.line, error, fatal=True)

    def _guess(self, cell: str) -> tuple[str, str]:
        """The field that a cell looks like, and its words that matter, if any do."""
        if len(text := unlinked(cell)) > _LONGEST:
            return "", ""
        if ending := read_ending(f" - {self._vocabulary.words.meaning(text)}"):
            telling = ending.finish and ending.finish != "pinfall"
            return ("finish" if ending.finish else ""), (text if telling else "")
        if text.lower().startswith(("def", "victory", "win")) and len(text) < 20:
            return "finish", text if "(" in text and "pin" not in text else ""
        if self._vocabulary.is_title(text):
            return "title", text
        if "championship wrestling" in text.lower():  # a promotion
            return "", ""
        belts = titles_in(text) if text.istitle() or "Title" in text or "Champ" in text else ()
        return ("title", belts[0]) if belts else ("", "")


def _says(entry: Entry, field: str, point: str) -> bool:
    """Whether the cells that are read already say what an unread one does."""
    said = f"{entry['result']} {entry['type']}"
    same_finish = field == "finish" and finishes_in(point) & finishes_in(said)
    return bool(same_finish) or point.lower() in said.lower()


def _is_a_list(cell: str) -> bool:
    return any(joint in cell for joint in (",", " vs", " and ", " & "))

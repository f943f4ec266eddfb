"""Random histories, written as databases, encyclopedias and simulators lay them out.

Nothing here uses League's own notation code, so that it can stand as the expected value.
"""

import csv
import io
from dataclasses import dataclass
from datetime import date, timedelta
from html import escape
from itertools import groupby

from tests.formats.files import xlsx

NAMES = [
    *("Ada Flint", "Bo Tanaka", "Céleste Roux", "Dr. Midnight", "El Gato Jr.", "Finn O'Hara"),
    *("Gus", "Hex-9", "Ivo Kranz", "Jo St. Clair", "KAZE", "The Lamplighter"),
]
BELT = "Coastal"
SHAPES = {"Singles": (1, 1), "Tag Team": (2, 2), "Triple Threat": (1, 1, 1), "Handicap": (1, 2)}
# Each finish in short, and in full.
WINS = {
    "pinfall": ("pin", "pinfall"),
    "submission": ("sub", "submission"),
    "disqualification": ("DQ", "disqualification"),
    "count_out": ("CO", "countout"),
    "knockout": ("TKO", "knockout"),
}
DRAWS = {
    "time_limit": ("time", "time limit draw"),
    "no_contest": ("NC", "no contest"),
    "double_count_out": ("DCO", "double countout"),
    "double_disqualification": ("DDQ", "double DQ"),
}


@dataclass(frozen=True)
class Bout:
    day: date
    card: str
    kind: str
    sides: tuple
    finish: str
    seconds: int
    champion: str | None
    """Who brings the belt, if it is at stake. It is empty for a vacant one."""

    @property
    def won(self):
        return self.finish in WINS

    @property
    def words(self):
        return (WINS | DRAWS)[self.finish]

    @property
    def clock(self):
        return f"{self.seconds // 60}:{self.seconds % 60:02}"

    @property
    def belt(self):
        return "" if self.champion is None else BELT

    @property
    def changes_hands(self):
        decisive = self.finish in ("pinfall", "submission", "knockout")
        return bool(self.belt) and decisive and self.champion != self.sides[0][0]

    def listed(self, joint, name=str):
        """Each side's names, with the champion marked."""
        return [
            joint.join(map(name, side)) + " (c)" * (side == (self.champion,)) for side in self.sides
        ]

    def expected(self):
        winners = list(self.sides[0]) * self.won
        titles = [BELT] * bool(self.belt)
        return (
            str(self.day),
            list(map(list, self.sides)),
            winners,
            self.finish,
            self.seconds,
            titles,
        )


def as_expected(match):
    """A match's JSON, in the form of `Bout.expected`."""
    result = match["result"]
    titles = [title.split()[0] for title in match["titles"]]
    facts = result["winners"], result["finish"], result["seconds"], titles
    return match["date"], match["sides"], *facts


def history(random, cards=5):
    """The bouts in order, and the champion after them. A card's last is for the belt."""
    bouts, champion = [], ""
    for week in range(cards):
        day, size = date(2020, 1, 13) + timedelta(weeks=week), random.randint(2, 4)
        for place in range(1, size + 1):
            kind = "Singles" if place == size else random.choice(list(SHAPES))
            people = random.sample([name for name in NAMES if name != champion], 4)
            finish = random.choice(list(WINS if kind == "Triple Threat" else WINS | DRAWS))
            if place == size and champion:
                people[random.randrange(2)] = champion
            elif place == size:
                finish = "pinfall"
            sides = tuple(tuple(people.pop(0) for _ in range(n)) for n in SHAPES[kind])
            holder = champion if place == size else None
            seconds = random.randint(100, 3_000)
            bouts.append(
                bout := Bout(day, f"Night {week + 1}", kind, sides, finish, seconds, holder)
            )
            champion = sides[0][0] if bout.changes_hands else champion
    return bouts, champion


def _link(name):
    return f'<a href="?id=2&amp;nr={NAMES.index(name)}">{escape(name)}</a>'


def _cards(bouts):
    return [list(card) for _, card in groupby(bouts, lambda bout: bout.day)]


def cagematch(bouts):
    """Linked names, the belt in the match type, and the newest card first."""
    yield "date", "match_type", "match_card", "match_event"
    for bout in (bout for card in reversed(_cards(bouts)) for bout in card):
        first, *others = bout.listed(" &amp; ", _link)
        line = f"{first} defeats {' and '.join(others)} by {bout.words[1]}"
        line = line if bout.won else f"{first} vs. {others[0]} - {bout.words[1].title()}"
        line += f" ({bout.clock})" + " - TITLE CHANGE !!!" * bout.changes_hands
        kind = f"{BELT} Title: " if bout.belt else f"{bout.kind}: "
        yield f"{bout.day:%d.%m.%Y}", kind, line, f"{bout.card} - TV-Show @ The Docks in Hull"


def profightdb(bouts):
    """A nominal winner for draws, lists of losers, and a mark beside the title."""
    yield "date", "event", "winner", "", "loser", "duration", "match type", "title(s)"
    for bout in bouts:
        first, *others = bout.listed(" & ")
        how = f"{'def.' if bout.won else 'draw'} ({bout.words[0]})"
        belt = bout.belt and f"{BELT} Championship" + " (title change)" * bout.changes_hands
        day = f"{bout.day:%b %d %Y}"
        yield day, bout.card, first, how, ", ".join(others), bout.clock, bout.kind.lower(), belt


def data_set(bouts):
    """Draws in a column of their own, times in seconds, and the last match first."""
    yield "Date", "Show", "Winners", "Losers", "Draw", "Method", "Seconds", "Type", "Belt", "Stars"
    for bout in reversed(bouts):
        first, *others = (" & ".join(side) for side in bout.sides)
        sides = (first, ", ".join(others), "") if bout.won else ("", "", f"{first} vs {others[0]}")
        terms = bout.words[1], str(bout.seconds), bout.kind, bout.belt
        yield str(bout.day), bout.card, *sides, *terms, "3.5"


TABLES = {cagematch: "", profightdb: "", data_set: "--order newest-first"}
"""Each layout, with the options that it needs."""


def as_csv(rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def as_workbook(rows):
    return xlsx(list(rows)).data


def as_markdown(rows):
    header, *rest = rows
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rest))


def as_html(rows):
    lines = ("<tr>" + "".join(f"<td>{cell}</td>" for cell in row) for row in rows)
    return "<table>\n" + "\n".join(lines) + "\n</table>"


def wikipedia(bouts):
    """A page with a table under each card's heading."""
    page = ["<html><body>"]
    for card in _cards(bouts):
        rows = [("No.", "Results", "Stipulations", "Times")]
        for number, bout in enumerate(card, 1):
            first, *others = bout.listed(" and ", escape)
            line = f"{first} defeated {' and '.join(others)} by {bout.words[1]}"
            line = line if bout.won else f"{first} vs. {others[0]} ended in a {bout.words[1]}"
            kind = f"{bout.kind} match" + f" for the {BELT} Championship" * bool(bout.belt)
            rows.append((number, line, kind + '<sup class="reference">[3]</sup>', bout.clock))
        page += [f"<h2>{card[0].card} ({card[0].day:%B %d, %Y})</h2>", as_html(rows)]
    return "\n".join(page)


def simulator(bouts):
    """Sentences, with the time in words and the kind of match on the line above."""
    lines = []
    for card in _cards(bouts):
        lines += ["", f"{card[0].card} - {card[0].day}"]
        for bout in card:
            first, *others = (" & ".join(side) for side in bout.sides)
            time = f"{bout.seconds // 60} Min {bout.seconds % 60} Sec"
            lines.append(f"{BELT} Title Match" if bout.belt else f"{bout.kind} Match")
            lines.append(
                f"{first} beat {' and '.join(others)} in {time} with a {bout.words[1]}"
                if bout.won
                else f"{first} battled {others[0]} to a {bout.words[1]} in {time}"
            )
    return "\n".join(lines)

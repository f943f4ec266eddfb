"""Bringing in a title's history from a published table."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from league.actions.cards.lineups import known_names
from league.actions.consequences.dependents import settle
from league.actions.imports.attempts import accounted, check_rows, check_words
from league.actions.imports.names import NameIndex
from league.actions.unit_of_work import UnitOfWork
from league.errors import LeagueError
from league.formats.dates import DateOrder
from league.formats.doubts import Doubts, belt_words
from league.formats.lineage.file import LineageRow, RowKind, read_lineage
from league.formats.notation.bookings import TypedSide
from league.formats.problems import Notes
from league.formats.reading import Reading
from league.names import clean_name, name_key
from league.projections.lineages import LINEAGES
from league.projections.titles import TITLES, title_or_none
from league.projections.view import View
from league.projections.wrestlers import wrestler_names
from league.promotion.calendar import Day, day
from league.promotion.published_tables import first_difference, missing_from, unsaid
from league.promotion.titles import Act, Decree, Title, TitleCreated, TitleDecreed
from league.remedies import mention, see
from league.reports.imports import Imported, notes_in_words
from league.reports.phrasing import dated, partners, side_name
from league.reports.titles import holder_line, title_history


def import_lineage(
    work: UnitOfWork, name: str, order: DateOrder | None, reading: Reading
) -> tuple[Imported, list[Decree]]:
    """Import a lineage. Returns the report, and the reigns and vacancies that are new."""
    view, name = work.view, clean_name(name, "title's name")
    existing, index, notes = title_or_none(view, name), NameIndex(work), reading.notes
    names = [name, *((existing.name, *existing.former_names) if existing else ())]
    ours = [belt_words(each) for each in names]
    rows = read_lineage(reading, known_names(view), order, lambda belt: belt_words(belt) in ours)
    reading.show(rows, _as_understood)
    rows = reading.to_write(_with_sound_names(view, index, rows, reading))
    check_rows(reading)
    if not rows:
        reading.problems.refuse_if_any()
    work.open(f"Imported the history of {existing.name if existing else name}")
    _enter_newcomers(index, rows, notes)
    check_words(work, reading)
    table: list[Decree] = []
    for row in rows:
        with reading.problems.on_line(row.line):
            table.append(_decree(index, row, existing))
    check_rows(reading)
    title = existing or _new_title(work, name, table)
    _check_sizes(title, rows, table, reading)

    if new := missing_from(view[LINEAGES][title.id], title, table):
        for decree in unsaid(title, table):
            work.record(TitleDecreed(title.id, decree))
    settle(work)
    if odd := first_difference(view[LINEAGES][title.id], table):
        reign = f"{partners(odd.billed)}'s reign from {dated(odd.won)}"
        history = see("the history", "history")
        hint = "if an earlier import put it there, undo that one; " + history + "."
        notes.add(None, f"The league has {reign} where this table doesn't.", hint)
    report = Imported(
        added=len(new),
        already_in=len(table) - len(new),
        new=index.newcomers(),
        new_titles=() if existing else (title.name,),
        new_cards=0,
        champions={title.name: holder_line(title_history(view, view[TITLES][title.id]))},
        notes=notes_in_words(notes.in_order()),
    )
    fresh = set(map(id, new))
    added = {row.line for row, decree in zip(rows, table, strict=True) if id(decree) in fresh}
    return accounted(report, reading, len(added), len({row.line for row in rows} - added)), new


def _as_understood(row: LineageRow) -> str:
    holders = side_name((holder.name for holder in row.holders), row.team)
    return f"{dated(_when(row))}: {holders or row.change}{' (interim)' * row.interim}"


def _with_sound_names(
    view: View, index: NameIndex, rows: Sequence[LineageRow], reading: Reading
) -> list[LineageRow]:
    in_file = (holder.name for row in rows for holder in row.holders)
    doubts, faulty = Doubts("wrestler", wrestler_names(view), reading, in_file), set()
    for row in rows:
        new = (holder.name for holder in row.holders if holder.name not in index)
        if row.line not in faulty and (doubt := next(filter(None, map(doubts.about, new)), None)):
            reading.problems.add(row.line, doubt)
            faulty.add(row.line)
    return [row for row in rows if row.line not in faulty]


def _when(row: LineageRow) -> Day:
    return None if row.date == date.min else row.date


def _enter_newcomers(index: NameIndex, rows: Sequence[LineageRow], notes: Notes) -> None:
    """Enter the unknown. `X (formerly Y)` is one person, who goes by the latest such name."""
    debuts = {name_key(h.name): _when(row) for row in reversed(rows) for h in row.holders}
    for row in reversed(rows):
        for holder in (holder for holder in row.holders if holder.formerly):
            names = [name for name in (holder.name, *holder.formerly) if not index.team(name)]
            people = list(dict.fromkeys(filter(None, map(index.wrestler, names))))
            if len(people) > 1:
                message = f"{' and '.join(names)} are one person here, but not in the league."
                notes.add(row.line, message, "use " + mention("a merge", "wrestler.merge") + ".")
            elif names and not people:
                debut = min((debuts.get(name_key(name), _when(row)) for name in names), key=day)
                people = [index.enter(names[0], debut)]
            for name in names:
                if name not in index:
                    index.alias(people[0], name)
    for row in rows:
        names = [holder.name for holder in row.holders]
        for name in names:
            if name not in index:
                index.enter(name, debuts[name_key(name)])
        if row.team:
            index.form(row.team, names, _when(row))


def _decree(index: NameIndex, row: LineageRow, title: Title | None) -> Decree:
    if row.change is not RowKind.REIGN:
        act = Act.RETIRE if row.change is RowKind.RETIREMENT else Act.IMPORT
        return Decree(act, _when(row), interim=row.interim)
    team = index.team(row.holders[0].name) if len(row.holders) == 1 else None
    # A team's name alone means those who stood for it when the row was first read.
    for old in title.decrees if title and team else ():
        if team and (old.date, old.team, old.interim) == (_when(row), team.id, row.interim):
            return replace(old, defenses=row.defenses or 0)
    side, billed = index.side(TypedSide(tuple(h.name for h in row.holders), row.team), _when(row))
    return Decree(
        Act.IMPORT,
        _when(row),
        tuple(billed),
        tuple(billed.values()),
        side.team,
        interim=row.interim,
        defenses=row.defenses or 0,
        note=row.event or "",
    )


def _usual_size(table: Sequence[Decree]) -> int:
    sizes = Counter(len(decree.holders) for decree in table if decree.holders)
    return max(sizes, key=lambda size: (sizes[size], size == 2), default=1)


def _new_title(work: UnitOfWork, name: str, table: Sequence[Decree]) -> Title:
    """Create a table's title. More holders than usual means a stable, any of whom defend it."""
    size, identifier = _usual_size(table), work.new_id(TITLES, "t")
    stables = size > 1 and any(len(decree.holders) > size for decree in table)
    work.record(TitleCreated(identifier, name, size > 1, stables, table[0].date))
    return work.view[TITLES][identifier]


def _check_sizes(
    title: Title, rows: Sequence[LineageRow], table: Sequence[Decree], reading: Reading
) -> None:
    """Note each reign of the wrong size for the title, or refuse a table full of them."""
    kind = f"{title.name} is a {'tag' if title.tag else 'singles'} title"
    odd = [
        (row, decree)
        for row, decree in zip(rows, table, strict=True)
        if decree.holders and (len(decree.holders) > 1) != title.tag
    ]
    if odd and (_usual_size(table) > 1) != title.tag:
        hint = 'import it under another name, or write each team as "Team (A and B)".'
        whose = "one wrestler's" if title.tag else "teams'"
        error = LeagueError(f"{kind}, but these reigns are {whose}.", hint)
        raise reading.refusal(odd[0][0].line, error)
    for row, decree in odd:
        taken = "one wrestler" if title.tag else "joint champions"
        hint = 'write a team as "Team (A and B)".' if title.tag else "enter a lone wrestler first."
        message = f"{kind}, and {partners(decree.billed)} is taken for {taken}."
        reading.notes.add(row.line, message, hint)

"""A title's history, as encyclopedias publish one."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Literal, NamedTuple

from league.formats.document import Block, Document, Grid, Heading, Line
from league.projections.lineages import LINEAGES, titles_so_far
from league.projections.teams import TEAMS
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.promotion.calendar import Day, day
from league.promotion.lineage import Reign
from league.promotion.standings import ranked
from league.promotion.titles import Title
from league.remedies import do
from league.reports.phrasing import NOTHING, counted, dated, partners, side_name, tally

_DatedRow = tuple[Day, Sequence[str | int]]


@dataclass(frozen=True, slots=True)
class ReignReport:
    """A reign. `holders` are the names of the day, and `reign` counts each one's reigns so far."""

    number: int
    holders: tuple[str, ...]
    reign: tuple[int, ...]
    team: str | None
    won: Day
    ended: Day
    running: bool
    days: int
    defenses: int
    match: str | None
    note: str | None


@dataclass(frozen=True, slots=True)
class Vacancy:
    """A time with no champion. `after` is the number of the reign that it ended."""

    vacated: Day
    filled: Day
    after: int
    note: str | None


@dataclass(frozen=True, slots=True)
class Combined:
    rank: int
    name: str
    reigns: int
    days: int
    defenses: int
    running: bool


@dataclass(frozen=True, slots=True)
class TitleHistory:
    id: str
    title: str
    tag: bool
    retired: bool
    holders: tuple[str, ...]
    """Empty while it is vacant."""
    reigns: tuple[ReignReport, ...]
    interim_reigns: tuple[ReignReport, ...]
    vacancies: tuple[Vacancy, ...]
    combined: tuple[Combined, ...]
    combined_teams: tuple[Combined, ...]

    @property
    def interim_holders(self) -> tuple[str, ...]:
        return next((reign.holders for reign in self.interim_reigns if reign.running), ())


class Break(NamedTuple):
    """A row of a lineage that is no reign."""

    what: Literal["Vacated", "Retired"]
    date: Day
    note: str = ""


def title_histories(view: View) -> list[TitleHistory]:
    return [title_history(view, title) for title in titles_so_far(view)]


def title_history(view: View, title: Title) -> TitleHistory:
    lineage, today = view[LINEAGES][title.id], view.today
    held = [reign for reign in lineage.reigns if reign.holders]
    roster = view[WRESTLERS]

    def people(reign: Reign) -> dict[object, str]:
        return {wrestler: roster[wrestler].name for wrestler in reign.holders}

    def team(reign: Reign) -> dict[object, str]:
        # Keyed by its members, so that a new name is not a new team.
        name = side_name(people(reign).values(), reign.team and view[TEAMS][reign.team].name)
        return {frozenset(reign.holders): name}

    return TitleHistory(
        title.id,
        title.name,
        title.tag,
        lineage.retired,
        tuple(people(lineage.champion).values()) if lineage.champion else (),
        tuple(_numbered(view, held, today)),
        tuple(_numbered(view, lineage.interim, today)),
        tuple(_vacancies(lineage.reigns)),
        _combined(held, people, today),
        _combined(held, team, today) if title.tag else (),
    )


def history_document(history: TitleHistory) -> Document:
    blocks: list[Block] = [Heading(history.title), Line(holder_line(history))]
    if history.reigns:
        blocks.append(_lineage_grid(_lineal_rows(history)))
    if history.interim_reigns:
        blocks += [
            Heading("Interim reigns", 2),
            _lineage_grid(map(_reign_row, history.interim_reigns)),
        ]
    for heading, rows in (
        ("Combined reigns by team", history.combined_teams),
        ("Combined reigns", history.combined),
    ):
        if rows:
            table = [(c.rank, c.name, c.reigns, tally(c.days, c.running), c.defenses) for c in rows]
            columns = ["Rank", "Champion", "Reigns", "Days", "Defenses"]
            blocks += [Heading(heading, 2), Grid(columns, table, ["Days"])]
    whole = [*_interim_rows(history.interim_reigns), *_lineal_rows(history)]
    return Document(blocks, _lineage_grid(sorted(whole, key=lambda row: day(row[0]))))


def champions_document(histories: Sequence[TitleHistory]) -> Document:
    lines = [Line(f"{history.title}: {holder_line(history)}") for history in histories]
    none = [Line("There are no titles. " + do("Create one", "title.new", name=...) + ".", "quiet")]
    sheet = Grid(["title", "holders"], [(h.title, partners(h.holders)) for h in histories])
    return Document([Heading("Champions"), *(lines or none)], sheet)


def holder_line(history: TitleHistory) -> str:
    if history.retired:
        return "Retired"
    line = "Vacant"
    if history.holders:
        reign = history.reigns[-1]
        length = f"{counted(reign.days, 'day')}, " if reign.won else ""
        so_far = length + counted(reign.defenses, "defense")
        line = f"{partners(history.holders)}, since {dated(reign.won)} ({so_far})"
    interim = history.interim_holders
    return f"{line}; interim champion {partners(interim)}" if interim else line


def lineage_rows(history: TitleHistory) -> Iterator[ReignReport | Break]:
    """The reigns in order, with each time that the title was vacated or retired between them."""
    vacated = {vacancy.after: vacancy for vacancy in history.vacancies}
    for reign, after in zip_longest(history.reigns, history.reigns[1:]):
        yield reign
        ended = reign.ended
        if gap := vacated.get(reign.number):
            yield Break("Vacated", gap.vacated, gap.note or "")
            ended = gap.filled
        if day(ended) < day(after.won) if after else history.retired:
            yield Break("Retired", ended)


def _team_name(view: View, reign: Reign) -> str | None:
    """The name under which a team won a belt."""
    if reign.team is None:
        return None
    return reign.team_billed or view[TEAMS][reign.team].name_on(reign.won)


def _numbered(view: View, reigns: Iterable[Reign], today: Day) -> Iterator[ReignReport]:
    so_far: Counter[str] = Counter()
    for number, reign in enumerate(reigns, start=1):
        so_far.update(reign.holders)
        yield ReignReport(
            number,
            reign.billed,
            tuple(so_far[wrestler] for wrestler in reign.holders),
            _team_name(view, reign),
            reign.won,
            reign.ended,
            reign.running,
            reign.days(today),
            reign.defenses,
            reign.match,
            reign.note or None,
        )


def _vacancies(line: Iterable[Reign]) -> Iterator[Vacancy]:
    held = 0
    for reign in line:
        if reign.holders:
            held += 1
        else:
            yield Vacancy(reign.won, reign.ended, held, reign.note or None)


def _combined(
    reigns: Iterable[Reign], credited: Callable[[Reign], dict[object, str]], today: Day
) -> tuple[Combined, ...]:
    names: dict[object, str] = {}
    theirs: dict[object, list[Reign]] = defaultdict(list)
    for reign in reigns:
        for key, name in credited(reign).items():
            names[key] = name
            theirs[key].append(reign)
    days = {key: sum(reign.days(today) for reign in own) for key, own in theirs.items()}
    return tuple(
        Combined(
            rank,
            names[key],
            len(theirs[key]),
            days[key],
            sum(r.defenses for r in theirs[key]),
            theirs[key][-1].running,
        )
        for rank, key in ranked(theirs, lambda key: (days[key],))
    )


def _lineal_rows(history: TitleHistory) -> Iterator[_DatedRow]:
    for row in lineage_rows(history):
        yield _ending_row(*row) if isinstance(row, Break) else _reign_row(row)


def _interim_rows(reigns: Sequence[ReignReport]) -> Iterator[_DatedRow]:
    """Interim reigns, marked as such for a table of all reigns that can be imported."""
    for reign, after in zip_longest(reigns, reigns[1:]):
        won, (_, champion, *rest) = _reign_row(reign)
        yield won, (NOTHING, f"{champion} (interim)", *rest)
        if not reign.running and (after is None or after.won != reign.ended):
            yield _ending_row("Vacated (interim)", reign.ended)


def _reign_row(reign: ReignReport) -> _DatedRow:
    return reign.won, (
        reign.number,
        side_name(reign.holders, reign.team),
        ", ".join(map(str, reign.reign)),
        dated(reign.won),
        tally(reign.days, reign.running) if reign.won else NOTHING,
        reign.defenses,
        reign.match or reign.note or "",
    )


def _ending_row(what: str, when: Day, note: str = "") -> _DatedRow:
    return when, (NOTHING, what, NOTHING, dated(when), NOTHING, NOTHING, note)


def _lineage_grid(rows: Iterable[_DatedRow]) -> Grid:
    columns = ["No.", "Champion", "Reign", "Date", "Days", "Defenses", "Notes"]
    return Grid(columns, [cells for _, cells in rows], ["No.", "Reign", "Days", "Defenses"])

"""The wrestlers, teams and belts that a file of results brings to the league."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from league.actions.imports.names import NameIndex
from league.actions.unit_of_work import UnitOfWork
from league.errors import LeagueError
from league.formats.doubts import BeltDoubts, Doubts, belt_words, stem_of
from league.formats.limits import NEW_TITLES, TITLE_MATCHES
from league.formats.reading import Reading
from league.formats.results.rows import ResultRow
from league.names import clean_name, name_key, not_found
from league.projections.titles import TITLES, title_key, title_or_none
from league.projections.view import View
from league.projections.wrestlers import wrestler_names
from league.promotion.titles import TitleCreated
from league.remedies import mention

_MOST_SUGGESTIONS = 50


def with_sound_names(
    view: View, index: NameIndex, rows: list[ResultRow], create: bool, reading: Reading
) -> list[ResultRow]:
    """The rows whose every name is known or may be entered. Nothing is written."""
    known = wrestler_names(view)
    _tell_apart_those_who_meet(index, rows, reading)
    people = Doubts("wrestler", known, reading, (name for row in rows for name in _names(row)))
    teams = Doubts("team", (), reading)
    formed = {name_key(side.team) for row in rows for side in row.result.sides if side.team}
    titles = [title.name for title in view[TITLES].all()]
    belts = BeltDoubts("title", titles, reading)
    rows = list(_with_one_spelling(view, rows, reading))
    _check_counts(view, rows, reading)
    unknown: set[str] = set()

    def wrestler(name: str) -> LeagueError | None:
        if name in index or name_key(name) in formed:
            return None
        if create:
            return people.about(name)
        unknown.add(name)
        return _unknown("wrestler", name, known if len(unknown) <= _MOST_SUGGESTIONS else ())

    def title(name: str) -> LeagueError | None:
        if title_or_none(view, name):
            return None
        return belts.about(name) if create else _unknown("title", name, titles)

    def team(name: str) -> LeagueError | None:
        return None if name in index else teams.as_leftover(name)

    faulty = _faulty(rows, _names, wrestler, reading) | _faulty(rows, _teams, team, reading)
    faulty |= _faulty(rows, lambda row: row.titles, title, reading)
    return [row for row in rows if row.line not in faulty]


def form_teams(index: NameIndex, rows: Sequence[ResultRow], create: bool, reading: Reading) -> bool:
    """Form each new team whose members the file gives, and say whether there was any."""
    formed = False
    for row in rows:
        for side in row.result.sides:
            if side.team and side.team not in index:
                with reading.problems.on_line(row.line):
                    for name in side.names:
                        if create and name not in index:
                            index.enter(name, row.date)
                    formed |= index.form(side.team, side.names, row.date)
    return formed


def enter_wrestlers(
    index: NameIndex, rows: Sequence[ResultRow], create: bool, reading: Reading
) -> list[ResultRow]:
    """Enter the unknown, and give back the rows that have nobody missing."""
    sound = []
    for row in rows:
        with reading.problems.on_line(row.line):
            for name in (name for name in _names(row) if name not in index):
                if not create:  # a team that could not be formed
                    raise _unknown("wrestler", name, ())
                index.enter(name, row.date)
            sound.append(row)
    return sound


def create_titles(work: UnitOfWork, index: NameIndex, rows: Sequence[ResultRow]) -> tuple[str, ...]:
    """Create each unknown title. It is a tag title if it is mostly teams that contest it."""
    first: dict[str, tuple[str, ResultRow]] = {}
    by_teams: Counter[str] = Counter()
    for row in rows:
        for name in (name for name in row.titles if not title_or_none(work.view, name)):
            tag = all(len(s.names) > 1 or index.team(s.names[0]) for s in row.result.sides)
            weight = 2 if title_key(name) in first else 3  # the first match breaks a tie
            by_teams[title_key(name)] += weight if tag else -weight
            first.setdefault(title_key(name), (clean_name(name, "title's name"), row))
    for key, (name, row) in first.items():
        identifier = work.new_id(TITLES, "t")
        work.record(TitleCreated(identifier, name, by_teams[key] > 0, False, row.date))
    return tuple(name for name, _ in first.values())


def _names(row: ResultRow) -> Iterator[str]:
    return (name for side in row.result.sides for name in (*side.names, *side.managers))


def _tell_apart_those_who_meet(
    index: NameIndex, rows: Sequence[ResultRow], reading: Reading
) -> None:
    """`Sin Cara (Azul)` and `Sin Cara (Negro)` are two people if they are in one match."""
    for row in (row for row in rows if any(name[-1] in ")]" for name in _names(row))):
        names = {name_key(name): name for name in _names(row)}.values()
        stems = Counter(map(stem_of, names))
        for name in (n for n in names if stems[stem_of(n)] > 1 and n not in index):
            reading.namesakes.add(name)
            message = f'"{name}" meets a namesake, so is taken for a person of their own.'
            reading.notes.once(row.line, message, "if they have another name here, merge the two.")


def _teams(row: ResultRow) -> Iterator[str]:
    return (side.team for side in row.result.sides if side.team)


def _faulty(
    rows: Sequence[ResultRow],
    names: Callable[[ResultRow], Iterable[str]],
    fault_in: Callable[[str], LeagueError | None],
    reading: Reading,
) -> set[int]:
    """The lines with a faulty name. It is one problem however often it comes, unless set aside."""
    faults: dict[str, LeagueError | None] = {}
    lines = set()
    for row in rows:
        for name in names(row):
            if fresh := (key := name_key(name)) not in faults:
                faults[key] = fault_in(name)
            if fault := faults[key]:
                if fresh or (reading.sets_aside and row.line not in lines):
                    reading.problems.add(row.line, fault)
                lines.add(row.line)
    return lines


def _with_one_spelling(
    view: View, rows: Sequence[ResultRow], reading: Reading
) -> Iterator[ResultRow]:
    """The rows, with each new belt that differs from another only in punctuation taken for it."""
    known = (name for title in view[TITLES].all() for name in (*title.former_names, title.name))
    spellings = {"".join(belt_words(name)): name for name in known}

    def spelled(name: str, line: int) -> str:
        if title_or_none(view, name) or name in reading.words:
            return name
        usual = spellings.setdefault("".join(belt_words(name)), name)
        if title_key(usual) == title_key(name):
            return name
        hint = "if it is another belt, create it first."
        reading.notes.once(line, f'"{name}" is taken for the title {usual}.', hint)
        return usual

    for row in rows:
        titles = tuple(dict.fromkeys(spelled(name, row.line) for name in row.titles))
        yield row if titles == row.titles else replace(row, titles=titles)


def _check_counts(view: View, rows: Sequence[ResultRow], reading: Reading) -> None:
    new = {title_key(name) for row in rows for name in row.titles if not title_or_none(view, name)}
    # A lineage is traced with all of its matches in memory.
    at_stake = sum(len(row.titles) for row in rows)
    for limit, count in ((NEW_TITLES, len(new)), (TITLE_MATCHES, at_stake)):
        if count > limit.most:
            raise reading.refusal(None, LeagueError(f"The file has more than {limit}.", limit.hint))


def _unknown(what: str, name: str, known: Iterable[str]) -> LeagueError:
    error = not_found(what, name, known, "")
    remedy = "add " + mention("the option", create_missing=True) + f" to enter every new {what}."
    return error.reworded(hint=error.hint + " If not, " + remedy if error.hint else remedy)

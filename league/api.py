"""The Python API. Each method does what its command does, in one transaction.

Import it from `league`. Every name and parameter without an underscore is promised for good.
"""

import datetime as dt
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from os import PathLike, fspath
from typing import Literal, Self

from league.actions import access, titles, xp
from league.actions.backups import copies, exports, verifying
from league.actions.cards import booking, schedule
from league.actions.comparing import comparing
from league.actions.history import undoing
from league.actions.imports.roster_import import import_roster
from league.actions.matches import corrections, results
from league.actions.play import playing
from league.actions.roster import wrestlers
from league.actions.roster.sheets import SheetEdit
from league.actions.unit_of_work import DEFAULT_ACTOR, UnitOfWork
from league.errors import LeagueError
from league.formats.input_file import InputFile
from league.games.wrestling.sheet import Attribute
from league.names import look_up
from league.projections.cards import find_card
from league.projections.matches import find_match
from league.projections.roster import on_the_roster
from league.projections.titles import find_title
from league.projections.view import View
from league.projections.wrestlers import find_wrestler
from league.promotion.matches import Later
from league.reports.backups.verification import Verification
from league.reports.cards import CardReport, card_report
from league.reports.changes import Correction
from league.reports.matches import MatchReport, match_report
from league.reports.play.audit import Audit, audit
from league.reports.roster.wrestlers import (
    RosterChanges,
    WrestlerReport,
    roster_changes,
    wrestler_report,
)
from league.reports.seasons.standings import Standing, table_called
from league.reports.titles import TitleHistory, title_history
from league.reports.xp import Ledger, LedgerEntry, entry_report, ledger
from league.store.database import Database

_Place = str | PathLike[str]
_Later = Literal["keep", "recount", "void"]


class League:
    """An open league. Use it in a `with` block, or call `close`."""

    notices: tuple[str, ...]
    """What the latest change had to mention, as the command would in a note."""

    def __init__(self, db: _Place, *, actor: str = DEFAULT_ACTOR) -> None:
        """Open the league at a file's path or a PostgreSQL address."""
        self._actor = actor
        self._resources = ExitStack()
        self._open: Database | None = self._resources.enter_context(access.opened(db))
        self.notices = ()

    @classmethod
    def create(cls, db: _Place, name: str, *, actor: str = DEFAULT_ACTOR) -> Self:
        with access.founding(db, name, actor):
            pass
        return cls(db, actor=actor)

    @classmethod
    def restore(cls, db: _Place, file: _Place, *, actor: str = DEFAULT_ACTOR) -> Self:
        """Make a league at `db` from an export."""
        exports.restore(db, fspath(file))
        return cls(db, actor=actor)

    def close(self) -> None:
        self._open = None
        self._resources.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def new_wrestler(
        self,
        name: str,
        *,
        strength: int,
        technique: int,
        agility: int,
        stamina: int,
        charisma: int,
        weight: int,
        finishers: Sequence[str],
        styles: str | Sequence[str] = (),
        player: str | None = None,
    ) -> WrestlerReport:
        """Finishers are written as `Anvil Drop:power`."""
        scores = (strength, technique, agility, stamina, charisma, weight)
        edit = SheetEdit(
            dict(zip(Attribute, scores, strict=True)), _several(finishers), _several(styles)
        )
        with self._writing() as work:
            return wrestler_report(
                work.view, wrestlers.new_wrestler(work, name, edit, wrestlers.Details(player))
            )

    def import_wrestlers(self, file: _Place, *, update: bool = False) -> RosterChanges:
        with self._writing() as work:
            done = import_roster(work, InputFile.open(fspath(file)), update=update)
            return roster_changes(work.view, done.added, done.updated, done.unchanged)

    def new_title(self, name: str, *, tag: bool = False) -> TitleHistory:
        with self._writing() as work:
            return title_history(work.view, titles.new_title(work, name, tag))

    def award_title(
        self,
        title: str,
        holder: str,
        *,
        date: dt.date | None = None,
        later: _Later | None = None,
    ) -> TitleHistory:
        with self._writing(later) as work:
            titles.award_title(work, title, holder, titles.When(date and _day(date)))
            return title_history(work.view, find_title(work.view, title))

    def new_card(self, name: str, date: dt.date) -> CardReport:
        with self._writing() as work:
            return card_report(work.view, schedule.new_card(work, name, _day(date)))

    def book(
        self,
        card: str,
        sides: str,
        *,
        titles: str | Sequence[str] = (),
        match_type: str | None = None,
        time_limit: int | None = None,
        rules: str | None = None,
        force: bool = False,
    ) -> MatchReport:
        asked = booking.Stipulations(_several(titles), match_type, time_limit, rules)
        with self._writing() as work:
            return match_report(work.view, booking.book(work, card, sides, asked, force))

    def run_card(
        self, card: str, *, seed: str | int | None = None, later: _Later | None = None
    ) -> CardReport:
        with self._writing(later) as work:
            return card_report(work.view, playing.run_card(work, card, _text(seed)))

    def run_match(
        self, match: str, *, seed: str | int | None = None, later: _Later | None = None
    ) -> MatchReport:
        with self._writing(later) as work:
            return match_report(work.view, playing.run_match(work, match, _text(seed)))

    def record(self, match: str, result: str, *, later: _Later | None = None) -> MatchReport:
        with self._writing(later) as work:
            return match_report(work.view, results.record(work, match, result))

    def award_xp(
        self, names: str | Sequence[str], points: int, *, reason: str, match: str | None = None
    ) -> list[LedgerEntry]:
        """To one or several. A team's name gives each of its members the points."""
        with self._writing() as work:
            entries = xp.award(
                work, _several(names), points, _why(reason), xp.occasion(work.view, match)
            )
            return [entry_report(work.view, entry) for entry in entries]

    def spend_xp(self, name: str, purchase: str, *details: str) -> WrestlerReport:
        """For example `spend_xp("Iron Anvil", "attribute", "agility")`."""
        with self._writing() as work:
            xp.spend(work, name, purchase, details)
            return wrestler_report(work.view, find_wrestler(work.view, name))

    def overturn(
        self,
        match: str,
        result: str,
        *,
        reason: str,
        later: _Later | None = None,
        dry_run: bool = False,
    ) -> Correction:
        return self._correct(
            lambda work: corrections.overturn(work, match, result, _why(reason)), later, dry_run
        )

    def void(
        self, match: str, *, reason: str, later: _Later | None = None, dry_run: bool = False
    ) -> Correction:
        return self._correct(
            lambda work: corrections.void(work, match, _why(reason)), later, dry_run
        )

    def rewind(
        self,
        match: str,
        *,
        reason: str,
        to_round: int = 1,
        later: _Later | None = None,
        dry_run: bool = False,
    ) -> Correction:
        return self._correct(
            lambda work: corrections.rewind(work, match, _why(reason), to_round), later, dry_run
        )

    def undo(
        self, operation: int | None = None, *, reason: str | None = None, dry_run: bool = False
    ) -> Correction:
        """`operation` is a number from `league history`. Without it, the latest."""
        with self._writing(dry_run=dry_run) as work:
            with comparing(work) as compared:
                undoing.undo(work, operation, reason)
            return compared.correction()

    def redo(self, *, reason: str | None = None, dry_run: bool = False) -> Correction:
        with self._writing(dry_run=dry_run) as work:
            with comparing(work) as compared:
                undoing.redo(work, reason)
            return compared.correction()

    def verify(self, *, quick: bool = False, head: str | None = None) -> Verification:
        return verifying.verify(self._database, quick, head)

    def export(self, file: _Place) -> None:
        exports.export(self._database, fspath(file))

    def backup(self, file: _Place) -> None:
        copies.backup(self._database, fspath(file))

    def wrestlers(self, *, as_of: dt.date | None = None) -> list[WrestlerReport]:
        with self._reading(as_of) as view:
            return [wrestler_report(view, wrestler) for wrestler in on_the_roster(view)]

    def wrestler(self, name: str, *, as_of: dt.date | None = None) -> WrestlerReport:
        with self._reading(as_of) as view:
            return wrestler_report(view, find_wrestler(view, name))

    def card(self, card: str) -> CardReport:
        with self._reading() as view:
            return card_report(view, find_card(view, card))

    def match(self, match: str) -> MatchReport:
        with self._reading() as view:
            return match_report(view, find_match(view, match))

    def audit(self, match: str) -> Audit:
        with self._reading() as view:
            found = find_match(view, match)
            return audit(view, found.id, found.take)

    def standings(
        self,
        *,
        season: str | None = None,
        division: str | None = None,
        all_time: bool = False,
        teams: bool = False,
        as_of: dt.date | None = None,
    ) -> list[Standing]:
        with self._reading(as_of) as view:
            return table_called(view, season, division, all_time=all_time, teams=teams).rows

    def title_history(self, title: str, *, as_of: dt.date | None = None) -> TitleHistory:
        with self._reading(as_of) as view:
            return title_history(view, find_title(view, title))

    def xp_ledger(self, name: str, *, as_of: dt.date | None = None) -> Ledger:
        with self._reading(as_of) as view:
            return ledger(view, find_wrestler(view, name))

    @property
    def _database(self) -> Database:
        if self._open is None:
            raise LeagueError("This league has been closed.", "open it again with `League(db)`.")
        return self._open

    def _reading(self, as_of: dt.date | None = None) -> AbstractContextManager[View]:
        return access.reading(self._database, as_of and _day(as_of))

    @contextmanager
    def _writing(self, later: str | None = None, dry_run: bool = False) -> Iterator[UnitOfWork]:
        self.notices = ()
        choice = None if later is None else look_up("choice", later, {c.value: c for c in Later})
        with access.writing(self._database, self._actor, dry_run, choice) as work:
            yield work
        self.notices = tuple(work.notices)

    def _correct(
        self, correct: Callable[[UnitOfWork], str], later: str | None, dry_run: bool
    ) -> Correction:
        with self._writing(later, dry_run) as work:
            with comparing(work) as compared:
                match = correct(work)
            return compared.correction(match)


def _day(date: dt.date) -> dt.date:
    """A datetime is a date too, but not one that can be compared with others."""
    if type(date) is not dt.date:
        raise LeagueError(f"{date!r} is not a day.", "give a `datetime.date`.")
    return date


def _why(reason: str | None) -> str:
    """None is refused as an empty reason is."""
    return reason or ""


def _several(names: str | Sequence[str]) -> Sequence[str]:
    """One name is not a sequence of letters."""
    return [names] if isinstance(names, str) else names


def _text(seed: str | int | None) -> str | None:
    return None if seed is None else str(seed)

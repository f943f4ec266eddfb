"""The Python API. Each method does what its command does, in one transaction.

Import it from `league`. Every name and parameter without an underscore is promised for good.
"""

import datetime as dt
import threading
from collections.abc import Sequence
from contextlib import ExitStack
from os import PathLike
from typing import Any, Literal, Self, TypeVar

from league.app import Database, execute, load_everything, opened
from league.app.catalog import find_use_case, use_cases
from league.app.replies import CommandResult, combined
from league.app.use_cases import Kind
from league.errors import Code, LeagueError
from league.principals import DEFAULT_ACTOR, Principal
from league.remedies import NextStep, worded
from league.reports.backups.verification import Verification
from league.reports.cards import CardReport
from league.reports.changes import Correction
from league.reports.matches import MatchReport
from league.reports.play.audit import Audit
from league.reports.roster.wrestlers import (
    RosterChanges,
    WrestlerReport,
)
from league.reports.seasons.standings import Standing
from league.reports.titles import TitleHistory
from league.reports.xp import Ledger, LedgerEntry

_T = TypeVar("_T")
_Place = str | PathLike[str]
_Later = Literal["keep", "recount", "void"]


class League:
    """An open league, which threads may share. Use it in a `with` block, or call `close`."""

    def __init__(self, db: _Place, *, actor: str = DEFAULT_ACTOR) -> None:
        """Open the league at a file's path or a PostgreSQL address."""
        load_everything()
        self._actor = actor
        self._resources = ExitStack()
        self._open: Database | None = self._resources.enter_context(opened(db))
        self._latest = threading.local()

    @classmethod
    def create(cls, db: _Place, name: str, *, actor: str = DEFAULT_ACTOR) -> Self:
        execute(db, "init", {"name": name}, by=Principal.local(actor))
        return cls(db, actor=actor)

    @classmethod
    def restore(cls, db: _Place, file: _Place, *, actor: str = DEFAULT_ACTOR) -> Self:
        """Make a league at `db` from an export."""
        execute(db, "restore", {"file": file}, by=Principal.local(actor))
        return cls(db, actor=actor)

    @property
    def notices(self) -> tuple[str, ...]:
        """What this thread's latest change had to mention, as the command would in a note."""
        return getattr(self._latest, "notices", ())

    @notices.setter
    def notices(self, notices: tuple[str, ...]) -> None:
        self._latest.notices = notices

    def execute(
        self,
        name: str,
        /,
        *,
        dry_run: bool = False,
        later: _Later | None = None,
        actor: str | None = None,
        **parameters: object,
    ) -> CommandResult:
        """Run any command by its dotted name, as in `execute("xp.award", names="Big Tom", ...)`."""
        if self._open is None:
            hint = "open it again with `League(db)`."
            raise LeagueError("This league has been closed.", hint, Code.WRONG_STATE)
        if changing := find_use_case(name).kind is Kind.COMMAND or bool(parameters.get("accept")):
            self.notices = ()
        by = Principal.local(self._actor if actor is None else actor)
        try:
            done = execute(self._open, name, parameters, by=by, dry_run=dry_run, later=later)
        except LeagueError as error:
            error.reworded(hint=worded(error.hint, _as_python))
            raise
        if changing:
            self.notices = done.notices
        return combined(CommandResult, done)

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
        return self._one(
            WrestlerReport,
            "wrestler.new",
            name=name,
            strength=strength,
            technique=technique,
            agility=agility,
            stamina=stamina,
            charisma=charisma,
            weight=weight,
            finishers=finishers,
            styles=styles,
            player=player,
        )

    def import_wrestlers(self, file: _Place, *, update: bool = False) -> RosterChanges:
        return self._one(RosterChanges, "wrestler.import", file=file, update=update)

    def new_title(self, name: str, *, tag: bool = False) -> TitleHistory:
        return self._one(TitleHistory, "title.new", name=name, tag=tag)

    def award_title(
        self, title: str, holder: str, *, date: dt.date | None = None, later: _Later | None = None
    ) -> TitleHistory:
        return self._one(
            TitleHistory, "title.award", title=title, holder=holder, date=_day(date), later=later
        )

    def new_card(self, name: str, date: dt.date) -> CardReport:
        return self._one(CardReport, "card.new", name=name, date=_day(date))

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
        terms = {"titles": titles, "type": match_type, "time_limit": time_limit, "rules": rules}
        return self._one(MatchReport, "card.book", card=card, sides=sides, force=force, **terms)

    def run_card(
        self, card: str, *, seed: str | int | None = None, later: _Later | None = None
    ) -> CardReport:
        return self._one(CardReport, "card.run", card=card, seed=_text(seed), later=later)

    def run_match(
        self, match: str, *, seed: str | int | None = None, later: _Later | None = None
    ) -> MatchReport:
        return self._one(MatchReport, "match.run", match=match, seed=_text(seed), later=later)

    def record(self, match: str, result: str, *, later: _Later | None = None) -> MatchReport:
        return self._one(MatchReport, "match.record", match=match, result=result, later=later)

    def award_xp(
        self, names: str | Sequence[str], points: int, *, reason: str, match: str | None = None
    ) -> list[LedgerEntry]:
        """To one or several. A team's name gives each of its members the points."""
        return self._many("xp.award", names=names, points=points, reason=reason, match=match)

    def spend_xp(self, name: str, purchase: str, *details: str) -> WrestlerReport:
        """For example `spend_xp("Iron Anvil", "attribute", "agility")`."""
        return self._one(WrestlerReport, "xp.spend", name=name, purchase=purchase, details=details)

    def overturn(
        self,
        match: str,
        result: str,
        *,
        reason: str,
        later: _Later | None = None,
        dry_run: bool = False,
    ) -> Correction:
        how = {"reason": reason, "later": later, "dry_run": dry_run}
        return self._one(Correction, "match.overturn", match=match, result=result, **how)

    def void(
        self, match: str, *, reason: str, later: _Later | None = None, dry_run: bool = False
    ) -> Correction:
        how = {"reason": reason, "later": later, "dry_run": dry_run}
        return self._one(Correction, "match.void", match=match, **how)

    def rewind(
        self,
        match: str,
        *,
        reason: str,
        to_round: int = 1,
        later: _Later | None = None,
        dry_run: bool = False,
    ) -> Correction:
        how = {"reason": reason, "later": later, "dry_run": dry_run}
        return self._one(Correction, "match.rewind", match=match, to_round=to_round, **how)

    def undo(
        self, operation: int | None = None, *, reason: str | None = None, dry_run: bool = False
    ) -> Correction:
        """Cancel the operation with this number in the history, or else the latest."""
        return self._one(Correction, "undo", operation=operation, reason=reason, dry_run=dry_run)

    def redo(self, *, reason: str | None = None, dry_run: bool = False) -> Correction:
        return self._one(Correction, "redo", reason=reason, dry_run=dry_run)

    def verify(self, *, quick: bool = False, head: str | None = None) -> Verification:
        # A worker would run the caller's script again, unless it guards against that.
        return self._one(Verification, "verify", quick=quick, head=head, workers=1)

    def export(self, file: _Place) -> None:
        self.execute("export", file=file)

    def backup(self, file: _Place) -> None:
        self.execute("backup", file=file)

    def wrestlers(self, *, as_of: dt.date | None = None) -> list[WrestlerReport]:
        return self._many("wrestler.list", as_of=_day(as_of))

    def wrestler(self, name: str, *, as_of: dt.date | None = None) -> WrestlerReport:
        return self._one(WrestlerReport, "wrestler.show", name=name, as_of=_day(as_of))

    def card(self, card: str) -> CardReport:
        return self._one(CardReport, "card.show", card=card)

    def match(self, match: str) -> MatchReport:
        return self._one(MatchReport, "match.show", match=match)

    def audit(self, match: str) -> Audit:
        return self._one(Audit, "match.audit", match=match)

    def standings(
        self,
        *,
        season: str | None = None,
        division: str | None = None,
        all_time: bool = False,
        teams: bool = False,
        as_of: dt.date | None = None,
    ) -> list[Standing]:
        which = {"season": season, "division": division, "all_time": all_time, "teams": teams}
        return self._many("standings", **which, as_of=_day(as_of))

    def title_history(self, title: str, *, as_of: dt.date | None = None) -> TitleHistory:
        return self._one(TitleHistory, "title.history", title=title, as_of=_day(as_of))

    def xp_ledger(self, name: str, *, as_of: dt.date | None = None) -> Ledger:
        return self._one(Ledger, "xp.ledger", name=name, as_of=_day(as_of))

    def _one(self, kind: type[_T], name: str, /, **parameters: Any) -> _T:
        """A command's report, with only the fields of the type that the method promises."""
        return combined(kind, self.execute(name, **parameters).report)

    def _many(self, name: str, /, **parameters: Any) -> list[Any]:
        return list(self.execute(name, **parameters).report)


def _day(date: dt.date | None) -> dt.date | None:
    """A datetime is a date too, but not one that can be compared with others."""
    if date is not None and type(date) is not dt.date:
        raise LeagueError(f"{date!r} is not a day.", "give a `datetime.date`.")
    return date


def _text(seed: object) -> str | None:
    return None if seed is None else str(seed)


def _as_python(step: NextStep) -> str:
    """A remedy's step as a call of `execute`, or as the parameters to add to one."""
    fields = (field for one in use_cases().values() for field in one.signature.fields.values())
    switches = {"dry_run", *(field.name for field in fields if field.kind is bool)}
    given = [
        f"{name}=..."
        if value is ... or (value is True and name not in switches)
        else f"{name}={value!r}"
        for name, value in step.parameters.items()
    ]
    call = f"execute({', '.join([repr(step.command), *given])})"
    return f"`{call if step.command else ', '.join(given)}`"

"""Checking a whole league: its log, its projections and its play. Nothing is written."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

from sqlalchemy.exc import DBAPIError

from league.errors import LeagueError
from league.progress import tracked
from league.projections.history import last_position
from league.projections.play import read_take
from league.projections.rebuilding import is_current
from league.projections.scratch import NoScratchSpace
from league.projections.seals import ABOUT_A_SEAL, read_seal
from league.remedies import mention
from league.reports.backups.drift import drift
from league.reports.backups.integrity import Chain
from league.reports.backups.verification import Verification
from league.reports.phrasing import counted
from league.reports.play.checking import faults_in, faults_in_seal, played_under_other_rules
from league.store.chain import Entry
from league.store.database import Database
from league.store.log import Log, before_position, from_position

MOST_PROBLEMS = 100


def verify(database: Database, quick: bool = False, head: str | None = None) -> Verification:
    """Check the league as it stands, if opened with `Database.open`, which repairs nothing.

    `head` is a hash posted earlier, which must still be in the log. `quick` replays nothing.
    """
    posted = None if head is None else _read_hash(head)
    with database.transaction() as connection:
        verifier = _Verifier(Log(connection))
        verifier.follow_chain(posted)
        verifier.check_seals()
        replayed = None if quick else verifier.replay()
        verifier.compare_tables()
    return verifier.verification(replayed)


def _read_hash(text: str) -> bytes:
    digits = "".join(text.split()).strip("`").lower()
    if not re.fullmatch(r"[0-9a-f]{16,64}", digits):
        check = mention("a verification", "verify")
        raise LeagueError(
            f'"{text[:80]}" is not a head hash.',
            "give the 64 digits and letters that " + check + " printed, or at least the first 16.",
            field="head",
        )
    return bytes.fromhex(digits[: len(digits) // 2 * 2])


class _Verifier:
    def __init__(self, log: Log) -> None:
        self.log, self.chain = log, Chain()
        self.problems: list[str] = []
        self.notes: list[str] = []
        self.unlisted = 0

    def follow_chain(self, posted: bytes | None) -> None:
        chain, found = self.chain, None
        with self._reading("The log"):
            for entry in tracked(self._entries(), "Checking the log", last_position(self.log)):
                if fault := chain.follow(entry):
                    self._report(fault)
                elif posted and chain.head.startswith(posted) and not self.problems:
                    found = entry.position
        if not chain.count and not self.problems:
            self._report("Event 1 is missing: the log is empty.")
        if found:
            self.notes.append(f"The posted head is event {found}. Nothing up to it has changed.")
        elif posted:
            self._report(
                "The log doesn't lead to the posted head: it was rewritten or cut off before that "
                "point, or the hash is another league's."
            )

    def check_seals(self) -> None:
        with self._reading("A card's seal"):
            for card in sorted(self.log.streams(ABOUT_A_SEAL)):
                self._report(*faults_in_seal(read_seal(self.log, card)))

    def replay(self) -> int:
        contests, replayed, older = self.chain.takes(), 0, 0
        for contest, numbers in tracked(contests.items(), "Replaying matches"):
            with self._reading(contest):
                takes = [read_take(self.log, contest, number) for number in numbers]
                self._report(*map(str, faults_in(self.log, takes)))
                skipped = sum(map(played_under_other_rules, takes))
                replayed, older = replayed + len(takes) - skipped, older + skipped
        if older:
            self.notes.append(
                f"Not replayed, being under another version of the rules: {counted(older, 'take')}."
            )
        return replayed

    def compare_tables(self) -> None:
        with self._reading("The tables"):
            if not is_current(self.log.connection):
                self.notes.append(
                    "The reports' tables are another version's, so they weren't compared. "
                    "The next command rebuilds them."
                )
                return
            differences = list(drift(self.log))
            if not differences:
                self.notes.insert(0, "Every report's table equals its rebuild.")
            elif not self.problems:
                remedy = mention("a rebuild", "rebuild")
                self.notes.append("The log is sound, so " + remedy + " will put this right.")
            self._report(*differences)

    def verification(self, replayed: int | None) -> Verification:
        more = [f"And {counted(self.unlisted, 'more problem')}."] if self.unlisted else []
        return Verification(
            not self.problems,
            self.chain.count,
            self.chain.head.hex(),
            (*self.problems, *more),
            replayed,
            tuple(self.notes),
        )

    def _entries(self) -> Iterator[Entry]:
        try:
            yield from self.log.entries()
        except DBAPIError as error:
            if error.connection_invalidated:
                raise
            # One row that can't be read spoils its whole batch, so go on singly to name it.
            for position in count(self.chain.position + 1):
                try:
                    span = from_position(position), before_position(position + 1)
                    (entry,) = self.log.latest(1, *span)
                except (DBAPIError, ValueError):
                    self._report(f"Event {position} can't be read, so the check stops there.")
                    return
                yield entry

    def _report(self, *problems: str) -> None:
        for problem in problems:
            if len(self.problems) == MOST_PROBLEMS:
                self.unlisted += 1
            elif problem not in self.problems:
                self.problems.append(problem)

    @contextmanager
    def _reading(self, what: str) -> Iterator[None]:
        """Report whatever damage does to a reader as a problem. A failing machine still raises."""
        try:
            yield
        except (NoScratchSpace, MemoryError):
            raise
        except LeagueError as error:
            self._report(error.message)
        except DBAPIError as error:
            if error.connection_invalidated:
                raise
            self._report(f"{what} can't be read: {str(error.orig)[:200]}")
        except Exception as error:
            self._report(f"{what} can't be checked: {error!r:.200}")

"""Checking a whole league: its log, its projections and its play. Nothing is written."""

import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count

from sqlalchemy.exc import DBAPIError

from league.actions.backups.findings import noting_damage
from league.actions.backups.replaying import Replays
from league.errors import Code, LeagueError, StoreError
from league.progress import tracked
from league.projections.history import last_position
from league.projections.rebuilding import is_current
from league.projections.scratch import NoScratchSpace
from league.projections.seals import ABOUT_A_SEAL, read_seal
from league.remedies import mention
from league.reports.backups.drift import drift
from league.reports.backups.integrity import Chain
from league.reports.backups.verification import Verification
from league.reports.phrasing import counted
from league.reports.play.checking import faults_in_seal
from league.store.chain import Entry
from league.store.database import Database
from league.store.diagnoses import diagnose
from league.store.log import Log, before_position, from_position

MOST_PROBLEMS = 100


def verify(
    database: Database, quick: bool = False, head: str | None = None, workers: int | None = None
) -> Verification:
    """Check the league as it stands, if opened with `Database.open`, which repairs nothing.

    `head` is a hash posted earlier, which must still be in the log. `quick` replays nothing.
    A check that can't be made is refused, and is never a finding.
    """
    posted = None if head is None else _read_hash(head)
    verifier = _Verifier()
    try:
        with closing(Replays(database, workers)) as replays:
            try:
                with database.transaction() as connection:
                    log = Log(connection)
                    if not quick:
                        replays.start(log)
                    verifier.follow_chain(log, posted)
                    verifier.check_seals(log)
                    verifier.compare_tables(log)
            except NoScratchSpace:
                verifier.take_in(replays)  # which need none, and may yet find something
                raise
            verifier.take_in(replays)  # with the connection free, as a worker may be waiting for it
        verifier.judge_tables()
    except (StoreError, NoScratchSpace) as error:
        # What was found before a failure stands, unless the league changed under the check.
        if not verifier.problems or error.code is Code.BUSY:
            error.reworded(error.message + " So the league was not checked, and may well be sound.")
            raise
        verifier.notes.append(f"The check was cut short. {error.message}")
    return verifier.verification()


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
    def __init__(self) -> None:
        self.chain = Chain()
        self.replayed: int | None = None
        self.problems: list[str] = []
        self.notes: list[str] = []
        self.unlisted = 0
        self._drifted: list[str] | None = None
        self._unreadable: list[str] = []

    def follow_chain(self, log: Log, posted: bytes | None) -> None:
        chain, found = self.chain, None
        with self._reading("The log"):
            for entry in tracked(self._entries(log), "Checking the log", last_position(log)):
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

    def check_seals(self, log: Log) -> None:
        with self._reading("A card's seal"):
            for card in sorted(log.streams(ABOUT_A_SEAL)):
                self._report(*faults_in_seal(read_seal(log, card)))

    def take_in(self, replays: Replays) -> None:
        if not replays.started:
            return
        replayed = skipped = 0
        for part in replays.results(self.chain.takes()):
            self._report(*part.problems)
            replayed, skipped = replayed + part.takes, skipped + part.skipped
        self.replayed = replayed
        if skipped:
            self.notes.append(
                f"Not replayed, being under a later League's rules: {counted(skipped, 'take')}."
            )

    def compare_tables(self, log: Log) -> None:
        """What it finds is told last, by `judge_tables`."""
        with noting_damage("The tables", self._unreadable):
            if is_current(log.connection):
                self._drifted = list(drift(log))

    def judge_tables(self) -> None:
        if self._unreadable:
            self._report(*self._unreadable)
        elif self._drifted is None:
            self.notes.append(
                "The reports' tables are another version's, so they weren't compared. "
                "The next command rebuilds them."
            )
        elif not self._drifted:
            self.notes.insert(0, "Every report's table equals its rebuild.")
        else:
            if not self.problems:
                remedy = mention("a rebuild", "rebuild")
                self.notes.append("The log is sound, so " + remedy + " will put this right.")
            self._report(*self._drifted)

    def verification(self) -> Verification:
        more = [f"And {counted(self.unlisted, 'more problem')}."] if self.unlisted else []
        return Verification(
            not self.problems,
            self.chain.count,
            self.chain.head.hex(),
            (*self.problems, *more),
            self.replayed,
            tuple(self.notes),
        )

    def _entries(self, log: Log) -> Iterator[Entry]:
        try:
            yield from log.entries()
        except DBAPIError as error:
            if not diagnose(error.orig).is_damage:
                raise
            # One row that can't be read spoils its whole batch, so go on singly to name it.
            for position in count(self.chain.position + 1):
                try:
                    span = from_position(position), before_position(position + 1)
                    (entry,) = log.latest(1, *span)
                except (DBAPIError, ValueError) as again:
                    if isinstance(again, DBAPIError) and not diagnose(again.orig).is_damage:
                        raise error from again  # PostgreSQL reads nothing more after an error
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
        damage: list[str] = []
        with noting_damage(what, damage):
            yield
        self._report(*damage)

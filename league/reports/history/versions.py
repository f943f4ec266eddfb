"""Hashes that change whenever the log does, so that what is made from it can be kept."""

from league.projections.play import take_numbers, take_stream
from league.projections.view import View
from league.reports.history.corrections import undos_by_subject
from league.store.log import in_streams


def league_version(view: View) -> bytes | None:
    return view.log.head.hash if view.log.head else None


class SubjectVersions:
    """The version of each match, fight or card, which counts its takes and what was undone."""

    def __init__(self, view: View) -> None:
        self._log = view.log
        self._undos = undos_by_subject(view.log)

    def of(self, subject: str) -> bytes:
        takes = (take_stream(subject, number) for number in take_numbers(self._log, subject))
        # A hash vouches for all before it, so each stream's last event stands for the stream.
        last = (row.hash for s in (subject, *takes) for row in self._log.latest(1, in_streams([s])))
        return b"".join((*last, *self._undos.get(subject, ())))

"""Hashes that change whenever the log does, so that what is made from it can be kept."""

from league.projections.play import take_numbers, take_stream
from league.projections.view import View
from league.reports.history.corrections import undos_by_subject
from league.store.log import before_position


def league_version(view: View) -> bytes | None:
    return view.log.head.hash if view.log.head else None


def league_identity(view: View) -> str:
    """A few characters that differ between leagues, and never change."""
    founding, *_ = view.log.latest(1, before_position(3))
    return founding.hash.hex()[:8]


class SubjectVersions:
    """The version of each match, fight or card, which counts its takes and what was undone."""

    def __init__(self, view: View) -> None:
        self._undos = undos_by_subject(view.log)

    def of(self, view: View, subject: str) -> bytes:
        """`view` is of the same moment, but may be another process's."""
        takes = (take_stream(subject, number) for number in take_numbers(view.log, subject))
        # A hash vouches for all before it, so each stream's last event stands for the stream.
        last = (row.hash for stream in (subject, *takes) if (row := view.log.last_of(stream)))
        return b"".join((*last, *self._undos.get(subject, ())))

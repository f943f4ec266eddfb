"""A file that a command gives back beside its report."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class OutputFile:
    """Where the file is to go. With no `path`, it only comes back as data."""

    path: str | None = None


@dataclass(frozen=True, slots=True)
class Attachment:
    """The text of a file, and where a `parameter` said it goes. `mark` is near its start."""

    parameter: str
    file: OutputFile
    text: str
    mark: str

    def may_replace(self, start: bytes) -> bool:
        """Whether a file that starts so is empty or an earlier one of this kind."""
        return not start or self.mark.encode() in start

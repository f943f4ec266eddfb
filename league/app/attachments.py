"""Writing the file that a command gives back, only once the command itself is saved."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from league.errors import Code, FateUnknown, LeagueError
from league.formats.output_file import Attachment
from league.store.database import Database
from league.store.dialects import file_path
from league.store.files import check_target, replacing


@contextmanager
def attaching(database: Database, keep: bool) -> Iterator[Callable[[Attachment | None], None]]:
    """Gives a way to draft a file, which takes its place if the block ends well and with `keep`.

    Draft it before the commit: then a full disk refuses the command, and nothing is half done.
    """
    drafts = ExitStack()

    def draft(attachment: Attachment | None) -> None:
        if attachment and attachment.file.path is not None:
            _check(path := file_path(attachment.file.path), attachment, database)
            if keep:
                with ExitStack() as opened:
                    place = opened.enter_context(replacing(path, database.dialect))
                    place.write_bytes(attachment.text.encode(errors="replace"))
                    drafts.push(opened.pop_all())

    with drafts:
        yield draft
        try:
            drafts.close()
        except LeagueError as error:
            hint = "the change itself is saved. Run the command again to get the file."
            raise FateUnknown(error.message, hint) from error


def _check(path: Path, attachment: Attachment, database: Database) -> None:
    try:
        check_target(path, database.dialect)
        if path.suffix.lower() in (".xlsx", ".xls", ".ods"):
            raise LeagueError(f"{path} would hold text, not a workbook.", "end its name in .csv.")
        if path.exists() and not attachment.may_replace(_start_of(path)):
            message = f"{path} is some other file, so it won't be replaced."
            raise LeagueError(message, "name a new file.", Code.TAKEN)
    except LeagueError as error:
        error.field = attachment.parameter
        raise


def _start_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(100)

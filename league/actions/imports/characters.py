"""The characters in a roster file."""

from pathlib import Path

from league.actions.imports.earlier import RosterRow
from league.actions.roster.characters import CharacterEdit, checked_edit
from league.actions.unit_of_work import UnitOfWork
from league.errors import Code, LeagueError
from league.formats.character_columns import TypedCharacter
from league.formats.input_file import InputFile
from league.principals import Role
from league.projections.wrestlers import WRESTLERS
from league.promotion.calendar import Day
from league.promotion.characters import character_after
from league.promotion.inbox import NewCharacter
from league.remedies import do


def character_news(
    work: UnitOfWork,
    wrestler: str,
    typed: TypedCharacter,
    was: RosterRow | None,
    source: InputFile,
    when: Day,
) -> NewCharacter:
    """What a row would change, less what it said when last imported, so that edits since stand."""
    try:
        picture = _picture(work, typed.portrait, source) if typed.portrait else None
        edit = CharacterEdit(**typed.texts, describe=typed.descriptions, portrait=picture)
        new = checked_edit(work.view, work.view[WRESTLERS][wrestler], edit, when)
    except LeagueError as error:
        if error.field != "describe":
            ignore = do("leave the column out", column=f"{error.field or 'portrait'}=")
            error.reworded(hint=error.hint + " Or " + ignore + ".")
        raise
    old = character_after(was.character if was else ())
    return NewCharacter(
        wrestler,
        {key: text for key, text in new.fields.items() if text != getattr(old, key)},
        {move: text for move, text in new.finishers.items() if text != old.finishers.get(move)},
        new.portrait if new.portrait and new.portrait.id != old.portrait else None,
    )


def _picture(work: UnitOfWork, name: str, source: InputFile) -> InputFile | None:
    """A file in the roster's own folder, or below it: a roster may have come from anyone."""
    if work.by.role < Role.LOCAL or "://" in name:
        work.notice("Portraits come only from files beside a roster on the league's own machine.")
        return None
    folder = Path(source.name).parent.resolve()
    if "\0" in name or not (path := (folder / name).resolve()).is_relative_to(folder):
        message, hint = f"{name[:100]} is outside the roster's folder.", "copy the picture there."
        raise LeagueError(message, hint, Code.BAD_FILE)
    try:
        return InputFile(name, InputFile.open(path).data)
    except LeagueError as error:
        raise LeagueError(error.message, error.hint, Code.BAD_FILE) from None

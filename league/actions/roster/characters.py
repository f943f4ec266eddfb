"""Giving a wrestler a character, and changing it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from league.actions.roster.naming import free_name
from league.actions.roster.sheets import NONE
from league.actions.unit_of_work import UnitOfWork
from league.errors import LeagueError
from league.formats.input_file import InputFile
from league.names import clean_name, clean_text, look_up, name_key, not_found, word_key
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS, find_wrestler
from league.promotion.calendar import Day, day
from league.promotion.characters import (
    LABELS,
    LONGEST,
    LONGEST_DESCRIPTION,
    Alignment,
    CharacterHidden,
    CharacterSet,
    Portrait,
    PortraitStored,
)
from league.promotion.inbox import NewCharacter
from league.promotion.roster import Wrestler

_ALIGNMENTS = {
    **dict.fromkeys(("babyface", "good", "goodguy", "hero", "tecnico", "blueeye"), Alignment.FACE),
    **dict.fromkeys(("bad", "badguy", "villain", "evil", "rudo"), Alignment.HEEL),
    **dict.fromkeys(("neutral", "antihero"), Alignment.TWEENER),
}


@dataclass(frozen=True, slots=True)
class CharacterEdit:
    """Changes to a character, as typed. What isn't given is left alone, and `none` clears."""

    alignment: str | None = None
    short_name: str | None = None
    pronouns: str | None = None
    hometown: str | None = None
    theme: str | None = None
    bio: str | None = None
    describe: Sequence[str] = ()
    portrait: InputFile | None = None
    picture: Portrait | None = field(init=False)
    """The portrait as it would be stored. It is slow to make, so that is done before any lock."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "picture", self.portrait and _portrait(self.portrait))


def edit_character(work: UnitOfWork, identifier: str, edit: CharacterEdit, when: Day) -> None:
    set_character(work, checked_edit(work.view, work.view[WRESTLERS][identifier], edit, when), when)


def checked_edit(view: View, wrestler: Wrestler, edit: CharacterEdit, when: Day) -> NewCharacter:
    """What an edit would change on a day, once it is checked and cleaned."""
    then, fields = wrestler.as_of(when), {}
    for key in ("alignment", *LONGEST):
        if (typed := getattr(edit, key)) is not None:
            try:
                value = None if word_key(typed) == NONE else _read(view, wrestler, key, typed)
            except LeagueError as error:
                error.field = key
                raise
            if value != getattr(then.character, key):
                fields[key] = value
    described = dict(_description(then, text) for text in edit.describe)
    finishers = {m: d for m, d in described.items() if then.character.finishers.get(m) != d}
    is_new = edit.picture and edit.picture.id != then.character.portrait
    return NewCharacter(wrestler.id, fields, finishers, edit.picture if is_new else None)


def set_character(work: UnitOfWork, new: NewCharacter, when: Day) -> None:
    if not new.parts:
        return
    wrestler, fields = work.view[WRESTLERS][new.wrestler], dict(new.fields)
    if short_name := fields.get("short_name"):  # it may have been taken while it was in the inbox
        free_name(work.view, short_name, owner=wrestler)
    if new.portrait:
        fields["portrait"] = new.portrait.id
        work.record(PortraitStored(wrestler.id, new.portrait))
    for later in (c for c in wrestler.characters if day(c.date) > day(when)):
        if again := [key.replace("_", " ") for key in fields if key in later.fields]:
            work.notice(f"{wrestler.name}'s edit of {later.date} still sets {', '.join(again)}.")
    work.record(CharacterSet(wrestler.id, fields, new.finishers, when))


def hide(work: UnitOfWork, name: str, typed: Sequence[str], reason: str | None) -> Wrestler:
    """Take parts of a character out of every report, those of past days included."""
    wrestler = find_wrestler(work.view, name)
    known = {spelling: key for key, label in LABELS.items() for spelling in (key, label)}
    parts = tuple(dict.fromkeys(look_up("part of a character", word, known) for word in typed))
    work.open(f"Hid {wrestler.name}'s {', '.join(LABELS[part] for part in parts)}", reason)
    if any(change != change.without(parts) for change in wrestler.characters):
        work.record(CharacterHidden(wrestler.id, parts))
    return work.view[WRESTLERS][wrestler.id]


def _portrait(file: InputFile) -> Portrait:
    from league.formats.portraits import portrait_from  # Pillow is slow to import

    return Portrait.of(portrait_from(file))


def _read(view: View, wrestler: Wrestler, key: str, typed: str) -> str:
    if key == "alignment":
        known = _ALIGNMENTS.get(word_key(typed))
        return (known or look_up("alignment", typed, {a.value: a for a in Alignment})).value
    what = {"bio": "biography", "pronouns": "set of pronouns"}.get(key, key.replace("_", " "))
    text = clean_text(typed, what, LONGEST[key])
    if key == "short_name" and name_key(text) != name_key(wrestler.short_name or ""):
        return free_name(view, text, owner=wrestler)
    return text if key == "bio" else clean_name(text, what)


def _description(wrestler: Wrestler, typed: str) -> tuple[str, str | None]:
    """A finisher's name, and its description. Either may have a colon in it."""
    finishers = [move.name for move in wrestler.sheet.finishers] if wrestler.sheet else []
    known = {name_key(name): name for name in (*finishers, *wrestler.character.finishers)}
    colons = [place for place, letter in enumerate(typed) if letter == ":"]
    for place in reversed(colons):
        if move := known.get(name_key(typed[:place])):
            if word_key(text := typed[place + 1 :]) == NONE:
                return move, None
            return move, " ".join(clean_text(text, "description", LONGEST_DESCRIPTION).split())
    if not finishers:
        message, hint = f"{wrestler.name} has no finishers to describe.", "give them a sheet first."
        raise LeagueError(message, hint, field="describe")
    if not colons:
        hint = f'write it as "{finishers[0]}:what the crowd sees".'
        raise LeagueError("That description names no finisher.", hint, field="describe")
    error = not_found("finisher", typed[: colons[0]], finishers, f"name {' or '.join(finishers)}.")
    error.field = "describe"
    raise error

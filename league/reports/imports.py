"""What an import of history adds to the league."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from league.errors import Problem
from league.formats.document import Block, Document, Heading, Line
from league.remedies import mention
from league.reports.phrasing import counted, first_few, sentence

SHOWN = 12


@dataclass(frozen=True, slots=True)
class Newcomers:
    """The new names: `aliases` with their owners, and `look_alikes` with the new name first."""

    wrestlers: tuple[str, ...]
    aliases: dict[str, str]
    teams: tuple[str, ...]
    look_alikes: tuple[tuple[str, str], ...]


@dataclass(frozen=True, slots=True)
class Imported:
    """What an import did. `added` and `already_in` count rows, and `champions` is by title."""

    added: int
    already_in: int
    new: Newcomers
    new_titles: tuple[str, ...]
    new_cards: int
    champions: dict[str, str]
    notes: tuple[str, ...]


def notes_in_words(notes: Iterable[Problem]) -> tuple[str, ...]:
    """Each note with its hint, in the order of the file's lines."""
    in_order = sorted(notes, key=lambda note: note.line or 0)
    return tuple(f"{note} " + sentence(note.hint) for note in in_order)


def import_document(imported: Imported, what: str, sample: Sequence[Line]) -> Document:
    """An import in words: `what` was added, and a `sample` of it as it was understood."""
    known = f" {imported.already_in:,} already in the league." if imported.already_in else ""
    what = f"Imported {what}" if imported.added else "There is nothing new"
    blocks: list[Block] = [Line(f"{what}.{known}", "strong"), *sample]
    if (more := imported.added - len(sample)) > 0:
        blocks.append(Line(f"and {more:,} more", "quiet"))
    new = imported.new
    sections = {
        "New to the league": [
            *_listed("wrestler", new.wrestlers),
            *_listed("other name", [f"{name} is {owner}" for name, owner in new.aliases.items()]),
            *_listed("team", new.teams),
            *_listed("title", imported.new_titles),
            *([counted(imported.new_cards, "card")] if imported.new_cards else []),
        ],
        "Champions": [f"{title}: {holder}" for title, holder in imported.champions.items()],
        "Names that look like one person": list(_doubts(new.look_alikes)),
    }
    for heading, lines in sections.items():
        if lines:
            blocks += [Heading(heading, 2), *map(Line, lines)]
    return Document(blocks)


def _listed(noun: str, names: Sequence[str]) -> Iterator[str]:
    if names:
        joint = "; " if any("," in name for name in names[:SHOWN]) else ", "
        yield f"{counted(len(names), noun)}: {first_few(names, SHOWN, joint)}"


def _doubts(pairs: Sequence[tuple[str, str]]) -> Iterator[str]:
    yield from (f"{name} and {other}" for name, other in pairs[: SHOWN * 2])
    if len(pairs) > SHOWN * 2:
        yield "and more, which " + mention("the JSON", json=True) + " lists"
    if pairs:
        merge = mention("merge them", "wrestler.merge", name=pairs[0][0], into=pairs[0][1])
        yield "They stay apart unless you say: " + merge + "."

"""What an import of history adds to the league."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from league.errors import Problem
from league.formats.accounting import Accounting, Layout, RowNote
from league.formats.document import Block, Document, Heading, Line
from league.games.engine.verdict import Finish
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
class Imported(Accounting):
    """What an import did. `added` and `already_in` count rows, and `champions` is by title."""

    added: int
    already_in: int
    new: Newcomers
    new_titles: tuple[str, ...]
    new_cards: int
    champions: dict[str, str]
    notes: tuple[str, ...]
    finishes: dict[str, int] = field(default_factory=dict)
    """How many of the added results ended each way."""
    assumed_pinfalls: int = 0
    """Those of the pinfalls for which the file gives no finish."""


def notes_in_words(notes: Iterable[Problem]) -> tuple[str, ...]:
    """Each note with its hint, in the order of the file's lines."""
    in_order = sorted(notes, key=lambda note: note.line or 0)
    return tuple(f"{note} " + sentence(note.hint) for note in in_order)


def import_document(
    imported: Imported, layout: Layout, what: str, sample: Sequence[Line]
) -> Document:
    """An import in words: `what` was added, and a `sample` of it as it was understood."""
    known = f" {imported.already_in:,} already in the league." if imported.already_in else ""
    what = f"Imported {what}" if imported.added else "There is nothing new"
    blocks: list[Block] = [Line(f"{what}.{known}", "strong"), *sample]
    if (more := imported.added - len(sample)) > 0:
        blocks.append(Line(f"and {more:,} more", "quiet"))
    new = imported.new
    finishes = [f"{Finish(finish).label} {count:,}" for finish, count in imported.finishes.items()]
    assumed = f"The file gives no finish for {imported.assumed_pinfalls:,} of the pinfalls."
    sections = {
        "Finishes": [", ".join(finishes)] * bool(finishes)
        + [assumed] * bool(imported.assumed_pinfalls),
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
    return Document([*blocks, *accounting_blocks(imported, layout)])


def accounting_blocks(file: Accounting, layout: Layout) -> Iterator[Block]:
    """What became of a file's rows and columns."""
    rows, used = file.rows, file.columns.used
    counts = {
        "added": rows.added,
        "already in": rows.already_in,
        "passed over": rows.passed_over,
        "set aside": rows.set_aside,
    }
    yield Heading("The file", 2)
    parts = ", ".join(f"{count:,} {fate}" for fate, count in counts.items() if count)
    yield Line(f"{counted(rows.read, 'row')}: {parts}.")
    if others := [name for name in layout.sheets if name != layout.sheet]:
        yield Line(f"Read {layout.sheet}, and not {first_few(others, SHOWN)}.")
    if used:
        pairs = (h if h.lower() == field else f"{h} as {field}" for field, h in used.items())
        yield Line(f"Columns used: {', '.join(pairs)}")
    if file.columns.ignored:
        yield Line(f"Columns ignored: {first_few(file.columns.ignored, SHOWN * 2)}")
    yield from _by_reason("Passed over", file.passed_over)
    yield from _by_reason("Set aside", file.set_aside)


def _by_reason(fate: str, rows: Sequence[RowNote]) -> Iterator[Line]:
    lines: dict[str, list[str]] = {}
    for row in rows:
        lines.setdefault(row.text, []).append(str(row.line))
    for reason, numbers in list(lines.items())[: SHOWN * 2]:
        where = f"{'lines' if len(numbers) > 1 else 'line'} {first_few(numbers, SHOWN)}"
        yield Line(f"{fate}, {where}: " + reason)
    if len(lines) > SHOWN * 2:
        yield Line(f"{fate}: more, which " + mention("the JSON", json=True) + " lists.")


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

"""Sharing out a surname that a table gives once: `The Flint Brothers (Rick and Scott Flint)`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from league.formats.lineage.rows import LineageRow
from league.formats.notation.phrases import KnownNames
from league.formats.problems import Notes
from league.names import name_key
from league.remedies import do


def with_surnames(
    rows: Sequence[LineageRow], known: KnownNames, notes: Notes
) -> Iterator[LineageRow]:
    """The rows with surnames shared, but only on evidence, as many wrestlers have one name."""
    families = [(row, _full_names(row, known)) for row in rows]
    shown = {name_key(holder.name) for row in rows for holder in row.holders}
    shown.update(
        name_key(name)
        for row, names in families
        for name in names.values()
        if name in known or _named_after(row.team or "", name.partition(" ")[2])
    )
    for row, names in families:
        full = {short: name for short, name in names.items() if name_key(name) in shown}
        for short, name in full.items():
            hint = "if that is wrong, " + do(f"enter {short}", "wrestler.new") + " first."
            notes.add(row.line, f"{short} is taken for {name}.", hint)
        holders = (replace(one, name=full.get(one.name, one.name)) for one in row.holders)
        yield replace(row, holders=tuple(holders))


def _full_names(row: LineageRow, known: KnownNames) -> dict[str, str]:
    """What each unknown one-word name would be with the last partner's surname."""
    surname = row.holders[-1].name.partition(" ")[2] if row.holders else ""
    lone = (one.name for one in row.holders[:-1] if " " not in one.name and one.name not in known)
    return {name: f"{name} {surname}" for name in lone if surname}


def _named_after(team: str, surname: str) -> bool:
    family = rf"(?:^| ){re.escape(name_key(surname))}(?:e?s\b| (?:bro|sis|boy|twin|family))"
    return bool(re.search(family, name_key(team)))

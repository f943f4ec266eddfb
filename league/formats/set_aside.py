"""Writing the rows that an import sets aside, in a form that can be corrected and imported."""

import csv
import io
import json
from collections.abc import Iterable, Mapping, Sequence

from league.formats.tabular.delimited import guarded

REASON = "why set aside"
"""The header of the first column, which a later import doesn't read."""


def as_table(headers: Sequence[str], rows: Iterable[tuple[str, Sequence[str]]]) -> str:
    """CSV, of each row after its reason. No cell can run as a formula."""
    text = io.StringIO()
    text.write("\ufeff")  # or Excel takes it for Windows-1252
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(map(guarded, (REASON, *headers)))
    writer.writerows(map(guarded, (reason, *cells)) for reason, cells in rows)
    return text.getvalue()


def as_objects(entries: Mapping[int, Mapping[str, object]], reasons: Mapping[int, str]) -> str:
    """JSON, of the entries of a TOML or JSON file that are on these lines."""
    if not reasons:
        return ""
    kept = [{REASON: "", **entries[line]} | {REASON: why} for line, why in reasons.items()]
    return json.dumps(kept, indent=2, default=str) + "\n"

"""The stored leagues in fixtures/, each as a released League left it."""

import json
from dataclasses import dataclass
from pathlib import Path

from tests.support.requirements import ROOT

STORED = ROOT / "fixtures" / "stored"
"""A league for each format."""
EXTRA = ROOT / "fixtures" / "stored-extra"
"""Small leagues that use the event types added since their format was stored."""


@dataclass(frozen=True)
class Sample:
    folder: Path

    @property
    def database(self):
        return self.folder / "league.db"

    @property
    def export(self):
        return self.folder / "league.jsonl"

    @property
    def reports(self):
        return self.folder / "reports.json"

    def events(self):
        _header, *events, _trailer = map(json.loads, self.export.read_bytes().splitlines())
        return events


def samples():
    return [
        Sample(file.parent) for root in (STORED, EXTRA) for file in sorted(root.glob("*/league.db"))
    ]


def lost(old, new, path=""):
    """What an old JSON value held that a new one doesn't. New keys are no loss."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            if key in new:
                yield from lost(value, new[key], f"{path}.{key}")
            else:
                yield f"{path}.{key} is gone"
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from lost(*pair, f"{path}[{index}]")
    elif old != new or type(old) is not type(new):
        yield f"{path} was {old!r}, and is {new!r}"

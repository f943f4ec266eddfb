"""Several reports as one JSON object."""

from dataclasses import fields, make_dataclass
from typing import Any


def joined(*reports: Any) -> object:
    """A report with the keys of all of these. It is a dataclass, so each key keeps its type."""
    own = [(field, report) for report in reports for field in fields(report)]
    kind = make_dataclass("Joined", [(field.name, field.type) for field, _ in own])
    return kind(*(getattr(report, field.name) for field, report in own))

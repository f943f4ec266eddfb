"""What an edit has changed about a wrestler, field by field."""

from collections.abc import Iterable
from dataclasses import dataclass

from league.games.wrestling.sheet import Attribute, NamedMove
from league.promotion.absences import in_words
from league.promotion.calendar import Day
from league.promotion.characters import LABELS
from league.promotion.roster import Wrestler


@dataclass(frozen=True, slots=True)
class FieldChange:
    wrestler: str
    field: str
    before: str
    after: str

    def __str__(self) -> str:
        return f"{self.wrestler}: {self.field} was {self.before}, now {self.after}"


def field_changes(before: Wrestler, after: Wrestler, when: Day) -> list[FieldChange]:
    """How a wrestler differs on a day."""
    was, now = _fields(before.as_of(when), when), _fields(after.as_of(when), when)
    return [
        FieldChange(after.name, field, was.get(field) or "none", now.get(field) or "none")
        for field in now | was
        if was.get(field, "") != now.get(field, "")
    ]


def _fields(wrestler: Wrestler, when: Day) -> dict[str, str]:
    fields = {}
    if sheet := wrestler.sheet:
        fields = {attribute.value: str(sheet.score(attribute)) for attribute in Attribute} | {
            "bought endurance": str(sheet.bought_endurance),
            "finishers": _moves(sheet.finishers),
            "styles": ", ".join(sheet.styles),
            "moves": _moves(sheet.moves),
        }
    character = wrestler.character
    fields |= {label: str(getattr(character, key) or "") for key, label in LABELS.items()}
    fields[LABELS["finishers"]] = " ".join(
        f"{m}: {text}" for m, text in character.finishers.items()
    )
    return fields | {
        "player": wrestler.player or "",
        "aliases": ", ".join(wrestler.aliases),
        "tactics": " ".join(f"{key}={value}" for key, value in wrestler.orders.items()),
        "status": in_words(wrestler.absences_on(when)) or "active",
    }


def _moves(moves: Iterable[NamedMove]) -> str:
    return ", ".join(f"{move.name}:{move.kind}" for move in moves)

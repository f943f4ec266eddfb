"""The four things that XP buys."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from league.errors import Code, LeagueError
from league.games.wrestling.creation import TOP_SCORE, faults
from league.games.wrestling.sheet import Attribute, NamedMove, Sheet, attribute_called, read_move
from league.games.wrestling.styles import style_called
from league.names import look_up

MATCHES_PER_XP = 2
"""The book advises no more than 1 XP for this many matches."""


class Advance(StrEnum):
    FINISHER = "finisher"
    ENDURANCE = "endurance"
    STYLE = "style"
    ATTRIBUTE = "attribute"


PRICES = {Advance.FINISHER: 1, Advance.ENDURANCE: 2, Advance.STYLE: 7, Advance.ATTRIBUTE: 10}

_USAGE = {
    Advance.FINISHER: ("OLD", '"NEW:KIND"'),
    Advance.ENDURANCE: (),
    Advance.STYLE: ("STYLE",),
    Advance.ATTRIBUTE: ("ATTRIBUTE",),
}


@dataclass(frozen=True, slots=True)
class Purchase:
    """One thing bought with XP. `subject` is the attribute, the style, or the old finisher."""

    advance: Advance
    subject: str = ""
    finisher: NamedMove | None = None

    def __str__(self) -> str:
        if self.finisher:
            return f"{self.finisher.name} in place of {self.subject}"
        if self.advance is Advance.STYLE:
            return f"the {self.subject} style"
        return f"+1 {(self.subject or self.advance).title()}"

    def applied_to(self, sheet: Sheet) -> Sheet:
        match self.advance:
            case Advance.ENDURANCE:
                return replace(sheet, bought_endurance=sheet.bought_endurance + 1)
            case Advance.STYLE:
                return replace(sheet, styles=tuple(dict.fromkeys((*sheet.styles, self.subject))))
            case Advance.ATTRIBUTE:
                raised = {self.subject: sheet.score(Attribute(self.subject)) + 1}
                return replace(sheet, **raised)  # type: ignore[arg-type]
            case Advance.FINISHER:
                new = self.finisher
                swapped = (new if new and f.name == self.subject else f for f in sheet.finishers)
                return replace(sheet, finishers=tuple(swapped))


def read_purchase(sheet: Sheet, what: str, details: Sequence[str]) -> Purchase:
    advance = look_up("purchase", what, {a.value: a for a in Advance})
    if advance is Advance.STYLE and details:
        details = [" ".join(details)]  # a style's name may come unquoted
    if len(details) != len(_USAGE[advance]):
        usage = " ".join((advance, *_USAGE[advance]))
        raise LeagueError(
            f"That is not how to buy {advance}.", f"write it as: {usage}", field="details"
        )
    match advance:
        case Advance.ENDURANCE:
            return Purchase(advance)
        case Advance.STYLE:
            return Purchase(advance, style_called(details[0]).name)
        case Advance.ATTRIBUTE:
            return Purchase(advance, attribute_called(details[0]).value)
        case Advance.FINISHER:
            old = look_up("finisher", details[0], {f.name: f for f in sheet.finishers})
            return Purchase(advance, old.name, read_move(details[1]))


def obstacle(name: str, sheet: Sheet, purchase: Purchase) -> LeagueError | None:
    """Why the book doesn't allow this purchase, whatever the balance."""
    subject = purchase.subject
    if purchase.advance is Advance.ATTRIBUTE and sheet.score(Attribute(subject)) >= TOP_SCORE:
        return LeagueError(
            f"{name}'s {subject.title()} is {sheet.score(Attribute(subject))}, "
            f"and XP can't raise a score past {TOP_SCORE}.",
            "choose another attribute.",
            Code.ILLEGAL,
            field="details",
        )
    if purchase.advance is Advance.STYLE and subject in sheet.styles:
        return LeagueError(
            f"{name} already has {subject}.",
            "choose another style.",
            Code.NO_CHANGE,
            field="details",
        )
    if purchase.applied_to(sheet) == sheet:
        return LeagueError(
            f"{name} already has that finisher.",
            "give a new name or kind.",
            Code.NO_CHANGE,
            field="details",
        )
    if fault := next(faults(name, purchase.applied_to(sheet)), None):
        hint = "buy Weight first." if subject == Attribute.STRENGTH else fault.hint
        return fault.reworded(f"XP can't buy {purchase}. {fault.message}", hint)
    return None

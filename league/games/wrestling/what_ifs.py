"""The small changes to a sheet whose worth can be measured."""

from collections.abc import Iterator
from dataclasses import replace

from league.games.wrestling.advancement import Advance, Purchase, obstacle
from league.games.wrestling.creation import TOP_SCORE
from league.games.wrestling.sheet import Attribute, MoveKind, NamedMove, Sheet
from league.games.wrestling.styles import STYLES

AVERAGE = Sheet(
    6, 6, 6, 6, 6, 6, (NamedMove("Drop", MoveKind.DROP), NamedMove("Slam", MoveKind.POWER))
)


def improvements(styles: bool) -> Iterator[Purchase]:
    """The purchases that are the same for every wrestler."""
    yield from (Purchase(Advance.ATTRIBUTE, attribute.value) for attribute in Attribute)
    yield Purchase(Advance.ENDURANCE)
    yield from (Purchase(Advance.STYLE, style) for style in STYLES if styles)


def on_sale(sheet: Sheet, styles: bool) -> list[Purchase]:
    """All that the book lets this wrestler buy, with one finisher of each kind that they lack."""
    had = {finisher.kind for finisher in sheet.finishers}
    swaps = (
        Purchase(Advance.FINISHER, old.name, NamedMove(f"New {kind.replace('_', ' ')}", kind))
        for old in {finisher.kind: finisher for finisher in sheet.finishers}.values()
        for kind in MoveKind
        if kind not in had
    )
    return [p for p in (*improvements(styles), *swaps) if not obstacle("", sheet, p)]


def one_step(sheet: Sheet, purchase: Purchase) -> tuple[Sheet, bool]:
    """A sheet one purchase away, and whether it was added. With no room, it is taken off."""
    subject = purchase.subject
    if purchase.advance is Advance.STYLE and subject in sheet.styles:
        return replace(sheet, styles=tuple(s for s in sheet.styles if s != subject)), False
    if purchase.advance is Advance.ATTRIBUTE and sheet.score(Attribute(subject)) >= TOP_SCORE:
        lowered = {subject: sheet.score(Attribute(subject)) - 1}
        return replace(sheet, **lowered), False  # type: ignore[arg-type]
    return purchase.applied_to(sheet), True

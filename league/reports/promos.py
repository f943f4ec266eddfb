"""A card's promos, as the GM or a player may read them."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import NamedTuple

from league.formats.document import Block, Document, Grid, Group, Heading, Line
from league.formats.prose import prose
from league.projections.cards import (
    CARDS,
    LONG_BREAK,
    cards_between,
    find_card,
    next_card,
    segments_on,
)
from league.projections.promos import (
    CardPromo,
    are_revealed,
    is_taking_promos,
    promos_on,
    yet_to_send,
)
from league.projections.view import View
from league.promotion.calendar import day
from league.promotion.cards import Card
from league.promotion.promos import TOP_SCORE


@dataclass(frozen=True, slots=True)
class PromoReport:
    """`segment` is its id in the running order, and `answer` the GM's reason, if declined."""

    id: str
    card: str
    wrestler: str
    player: str | None
    submitted: datetime | None
    text: str
    score: int | None
    segment: str | None
    answer: str | None

    @property
    def by(self) -> str:
        return f"{self.wrestler} ({self.player})" if self.player else self.wrestler

    @property
    def progress(self) -> str:
        """Where it stands, as a sentence."""
        if self.answer is not None:
            return f"Declined. {self.answer}"
        score = "Not scored yet" if self.score is None else f"Scored {self.score} of {TOP_SCORE}"
        return f"{score}, and in the running order." if self.segment else f"{score}."

    @property
    def why_fixed(self) -> str | None:
        """Why its player can't rewrite or withdraw it, though its card may be taking promos."""
        if self.score is None and not self.segment:
            return None
        done = "put on the card" if self.segment else "scored"
        return f"{self.wrestler}'s promo has been {done}, so it can't change."


def promo_report(card: Card, promo: CardPromo) -> PromoReport:
    return PromoReport(
        promo.id,
        card.id,
        promo.wrestler.name_on(card.date),
        promo.item.player if promo.item else promo.wrestler.player,
        promo.item.submitted if promo.item else None,
        promo.text,
        promo.score,
        promo.segment.id if promo.segment else None,
        promo.item.answer if promo.item and promo.is_declined else None,
    )


def promo_reports(view: View, card: Card, own: Collection[str] | None) -> list[PromoReport]:
    """Those that the player of these wrestlers may read. The GM, with None, reads them all."""
    revealed = are_revealed(view, card)
    return [
        promo_report(card, promo)
        for promo in promos_on(view, card)
        if own is None or promo.wrestler.id in own or (revealed and not promo.is_declined)
    ]


def promo_by(view: View, card: str, wrestler: str) -> PromoReport | None:
    """By their ids, as a promo bears the name that its wrestler has on the card's day."""
    found = view[CARDS][card]
    own = (promo for promo in promos_on(view, found) if promo.wrestler.id == wrestler)
    return next((promo_report(found, promo) for promo in own), None)


class PromoRound(NamedTuple):
    """Where a card's promos stand. `missing` names the wrestlers who have none."""

    card: Card
    is_open: bool
    is_revealed: bool
    sentence: str
    missing: list[str]

    def may_air(self, promo: PromoReport) -> bool:
        return self.is_revealed and not promo.segment and promo.answer is None


def promo_round(view: View, name: str) -> PromoRound:
    card = find_card(view, name)
    return PromoRound(
        card,
        is_taking_promos(view, card),
        are_revealed(view, card),
        deadline_sentence(view, card),
        [wrestler.name for wrestler in yet_to_send(view, card)],
    )


def usual_zone(view: View) -> str:
    """The time zone of the past year's latest deadline that named a place."""
    year = cards_between(view, max(day(view.today), date.min + LONG_BREAK) - LONG_BREAK, date.max)
    zones = (card.deadline.zone for card in reversed(year) if card.deadline)
    return next((zone for zone in zones if "/" in zone), "UTC")


def cards_for_promos(view: View) -> Iterator[tuple[Card, bool]]:
    """The cards that a player may write for or read of, each with whether it still takes promos."""
    coming = next_card(view)
    for card in cards_between(view, day(view.today), date.max):
        if is_taking_promos(view, card):
            if card.deadline or card == coming:
                yield card, True
        elif promos_on(view, card):
            yield card, False


def deadline_sentence(view: View, card: Card) -> str:
    if is_taking_promos(view, card):
        until = card.deadline or "the first bell"
        aired = any(segment.promo and segment.text for segment in segments_on(view, card))
        but = ", but for those already on the card" if aired else ""
        return f"Promos are taken until {until}, and are hidden from other players until then{but}."
    if card.deadline and are_revealed(view, card):
        return f"The deadline was {card.deadline}."
    return "It is too late for more promos."


def why_too_late(view: View, card: str) -> str | None:
    """For a card's id. None while it is taking promos."""
    found = view[CARDS][card]
    if is_taking_promos(view, found):
        return None
    if found.deadline and are_revealed(view, found):
        return f"It is too late: the deadline for {found.name} was {found.deadline}."
    return f"{found.name} has been played, or begun, so it is too late for promos."


def promos_document(view: View, card: Card, promos: Sequence[PromoReport]) -> Document:
    blocks: list[Block] = [
        Heading(f"Promos for {card.name}"),
        Line(deadline_sentence(view, card), "quiet"),
    ]
    if missing := ", ".join(wrestler.name for wrestler in yet_to_send(view, card)):
        blocks.append(Line(f"Nothing from {missing}.", "quiet"))
    rows = [
        (p.id, p.wrestler, p.player or "", "" if p.score is None else p.score, p.text)
        for p in promos
    ]
    sheet = Grid(["id", "wrestler", "player", "score", "text"], rows)
    return Document([*blocks, *map(promo_group, promos)], sheet)


def promo_group(promo: PromoReport) -> Group:
    heading = Line(f"{promo.by}. {promo.progress}", "strong", tag=promo.id)
    return Group([heading, *prose(promo.text, indent=1)])

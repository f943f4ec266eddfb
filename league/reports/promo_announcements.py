"""What there is to announce of promos: a deadline, a reminder, and then the promos themselves."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from datetime import timedelta

from league import clock
from league.formats.document import Heading, Line
from league.formats.prose import prose
from league.projections.cards import CARDS
from league.projections.promos import are_revealed, is_taking_promos, promos_on, yet_to_send
from league.projections.view import View
from league.promotion.cards import Card, CardAnnounced
from league.reports.announcements import Announcement
from league.reports.office import cards_in_hand
from league.store.inbox import Inbox
from league.store.log import from_position
from league.store.schema import IS_FACT

REMINDER = timedelta(hours=12)


@dataclass(frozen=True, slots=True)
class Told:
    """What has been said of a card whose promos are still secret."""

    deadline: str = ""
    reminded: bool = False


def promo_announcements(
    view: View, told: Mapping[str, Told], since: int, posted: Collection[str]
) -> tuple[list[Announcement], dict[str, Told]]:
    """`since` is a position in the log, and `posted` has the ids of promos that are up already."""
    facts = view.log.entries(IS_FACT, from_position(since + 1))
    new = [fact.stream for fact in facts if fact.type == CardAnnounced.TYPE]
    open_now = [card.id for card in cards_in_hand(view) if is_taking_promos(view, card)]
    news: list[Announcement] = []
    still_open = {}
    for card in filter(None, map(view[CARDS].get, dict.fromkeys([*told, *new, *open_now]))):
        if are_revealed(view, card):
            news += _revealed(view, card, posted)
            continue
        near = bool(card.deadline and card.deadline.at - clock.now() <= REMINDER)
        now = still_open[card.id] = Told(str(card.deadline or ""), near)
        if now != told.get(card.id, Told()) and is_taking_promos(view, card):
            news += _deadline(view, card, now, told.get(card.id, Told()))
    return news, still_open


def hidden_promos(view: View, posted: Collection[str]) -> set[str]:
    declined = Inbox(view.log).declined([int(promo.removeprefix("i")) for promo in posted])
    return {f"i{number}" for number in declined}


def _deadline(view: View, card: Card, now: Told, before: Told) -> Iterator[Announcement]:
    if card.deadline is None:
        yield Announcement([Line(f"Promos for {card.name} are now taken until the first bell.")])
        return
    late = [w.player for w in yet_to_send(view, card) if w.player] if now.reminded else []
    if now.deadline != before.deadline:
        line = Line(f"Promos for {card.name} are due by", "strong")
        yield Announcement([line], players=late, due=card.deadline.at)
    elif late:
        line = Line(f"There is still time to send a promo for {card.name}, until")
        yield Announcement([line], players=late, due=card.deadline.at)


def _revealed(view: View, card: Card, posted: Collection[str]) -> Iterator[Announcement]:
    """One that is in the running order is left for the show."""
    for promo in promos_on(view, card):
        if not (promo.is_declined or promo.segment or promo.id in posted):
            heading = Heading(f"{promo.wrestler.name_on(card.date)}, before {card.name}", 3)
            yield Announcement([heading, *prose(promo.text, indent=1)], promo.id)

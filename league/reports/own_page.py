"""What one player needs to know: what is waiting for them, and how their wrestlers stand."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from league.principals import Principal
from league.projections.accounts import ACCOUNTS, wrestlers_of
from league.projections.cards import CARDS
from league.projections.disputes import disputes_by
from league.projections.matches import last_result_of, matches_that_are
from league.projections.view import View
from league.promotion.inbox import Challenge
from league.promotion.matches import Match
from league.promotion.roster import Wrestler
from league.reports.disputes import DisputeReport, dispute_report
from league.reports.inbox import ItemReport, item_report
from league.reports.matches import MatchReport, match_report
from league.reports.roster.wrestlers import WrestlerReport, wrestler_report
from league.store.inbox import Inbox

_RECENT = 5


@dataclass(frozen=True, slots=True)
class Me:
    """`waiting` has the matches and fights in which this person is being asked something."""

    name: str
    role: str
    wrestlers: tuple[str, ...]
    waiting: tuple[str, ...]


class OwnWrestler(NamedTuple):
    """`next_card` is the name of the card that their next match is on."""

    wrestler: WrestlerReport
    next_match: MatchReport | None
    next_card: str | None
    last_result: MatchReport | None


class OwnPage(NamedTuple):
    """`challenges` are for them to answer. `sent` and `disputes` are their latest, newest first."""

    challenges: list[ItemReport]
    wrestlers: list[OwnWrestler]
    sent: list[ItemReport]
    disputes: list[DisputeReport]


def me(view: View, by: Principal, waiting: Iterable[str] = ()) -> Me:
    names = tuple(wrestler.name for wrestler in _wrestlers(view, by))
    return Me(by.name, by.role.name.lower(), names, tuple(waiting))


def own_page(view: View, by: Principal) -> OwnPage:
    inbox, coming = Inbox(view.log), matches_that_are(view, "booked", "in_progress")
    waiting = inbox.waiting()
    aimed = (
        i for i in waiting if isinstance(i.content, Challenge) and i.content.opponent in by.owns
    )
    sent = {item.number: item for item in (*waiting, *inbox.latest(by.name, _RECENT))}
    own = (sent[number] for number in sorted(sent, reverse=True) if sent[number].player == by.name)
    return OwnPage(
        [item_report(view, item) for item in aimed],
        [_own_wrestler(view, wrestler, coming) for wrestler in _wrestlers(view, by)],
        [item_report(view, item) for item in own],
        [dispute_report(view, one) for one in disputes_by(view, by.name)[: -_RECENT - 1 : -1]],
    )


def _wrestlers(view: View, by: Principal) -> list[Wrestler]:
    return wrestlers_of(view, view[ACCOUNTS][by.account]) if by.account else []


def _own_wrestler(view: View, wrestler: Wrestler, coming: list[Match]) -> OwnWrestler:
    booked = next((match for match in coming if wrestler.id in match.booking.wrestlers), None)
    last = last_result_of(view, wrestler.id)
    return OwnWrestler(
        wrestler_report(view, wrestler),
        match_report(view, booked) if booked else None,
        view[CARDS][booked.card].name if booked else None,
        match_report(view, last) if last else None,
    )

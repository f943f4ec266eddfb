"""Awarding XP, spending it, and taking either back."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from league.actions.roster.purchases import lost_purchases, new_faults
from league.actions.unit_of_work import UnitOfWork
from league.errors import Code, LeagueError
from league.games.wrestling.advancement import (
    PRICES,
    Advance,
    obstacle,
    read_purchase,
)
from league.names import clean_text
from league.projections.cards import (
    find_card,
    find_segment,
    matches_on,
    segments_on,
)
from league.projections.matches import find_match
from league.projections.settings import sheet_rules
from league.projections.teams import team_or_none
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS, find_wrestler
from league.projections.xp import XP, balance_of, find_entry, ledger_of
from league.promotion.calendar import Day, day, up_to
from league.promotion.roster import Wrestler
from league.promotion.xp import MAX_AWARD, XpAwarded, XpEntry, XpReversed, XpSpent
from league.remedies import do, mention
from league.reports.xp_suggestions import room_for_xp


@dataclass(frozen=True, slots=True)
class Occasion:
    """A match, segment or card that XP was earned in."""

    id: str
    date: Day
    wrestlers: tuple[str, ...]


def occasion(
    view: View, match: str | None = None, segment: str | None = None, card: str | None = None
) -> Occasion | None:
    if sum(given is not None for given in (match, segment, card)) > 1:
        hint = "give just one of " + mention("a match", match=True) + ", "
        hint += mention("a segment", segment=True) + " and " + mention("a card", card=True) + "."
        extra = "segment" if card is None else "card"
        raise LeagueError("An award is for one thing.", hint, field=extra)
    if match is not None:
        played = find_match(view, match)
        if played.void:
            hint = "award it without " + mention("the match", match=True) + "."
            raise LeagueError(
                f"{played.id} is void, so it earns no XP.", hint, Code.WRONG_STATE, field="match"
            )
        return Occasion(played.id, played.date, played.booking.wrestlers)
    if segment is not None:
        promo = find_segment(view, segment)
        return Occasion(promo.id, promo.date, promo.wrestlers)
    if card is not None:
        show = find_card(view, card)
        everyone = [w for m in matches_on(view, show) if not m.void for w in m.booking.wrestlers]
        promos = segments_on(view, show)
        everyone += [wrestler for promo in promos for wrestler in promo.wrestlers]
        return Occasion(show.id, show.date, tuple(dict.fromkeys(everyone)))
    return None


def award(
    work: UnitOfWork,
    names: Sequence[str],
    points: int,
    reason: str,
    earned_in: Occasion | None = None,
    date: Day = None,
) -> list[XpEntry]:
    """Award XP to those named or, with no names, to everyone who took part in the occasion."""
    view, when = work.view, earned_in.date if earned_in else work.date(date)
    check_xp_is_on(view, when)
    if earned_in and date and date != when:
        raise LeagueError(
            f"{earned_in.id} is dated {when}, and its XP with it.",
            "leave out " + mention("the date", date=True) + ".",
            field="date",
        )
    named = [wrestler for name in names for wrestler in _called(view, name, when)]
    chosen = named or (earned_in and earned_in.wrestlers)
    if not chosen:
        raise LeagueError(
            "Nobody is named.",
            do("say who earned it", "xp.award", names=..., reason=...) + ".",
            field="names",
        )
    wrestlers = [view[WRESTLERS][wrestler] for wrestler in dict.fromkeys(chosen)]
    work.open(f"Awarded {points} XP to {', '.join(w.name for w in wrestlers)}", reason)
    entries = [
        grant(work, w, points, reason, when, earned_in.id if earned_in else None) for w in wrestlers
    ]
    room = room_for_xp(view, [wrestler.id for wrestler in wrestlers])
    for wrestler in wrestlers:
        if earned_in and wrestler.id not in earned_in.wrestlers:
            work.notice(f"{wrestler.name} is not billed in {earned_in.id}.")
        if (over := -room[wrestler.id]) > 0:
            work.notice(
                f"{wrestler.name} is {over} XP past the book's advice of 1 for every two matches."
            )
    return entries


def _called(view: View, name: str, when: Day) -> Sequence[str]:
    """A wrestler, or a team's members on that day."""
    if (team := team_or_none(view, name)) is None:
        return [find_wrestler(view, name).id]
    if not (members := team.members_on(when)):
        raise LeagueError(
            f"{team.name} has no members on that day.", "name the wrestlers.", field="names"
        )
    return members


def grant(
    work: UnitOfWork,
    wrestler: Wrestler,
    points: int,
    reason: str,
    when: Day,
    earned_in: str | None = None,
) -> XpEntry:
    if not 1 <= points <= MAX_AWARD:
        ledger, revoke = mention("the ledger", "xp.ledger"), do("revoke it", "xp.revoke")
        how = "find its id in " + ledger + ", and " + revoke + "."
        raise LeagueError(
            f"{points} XP can't be awarded.",
            f"give 1 to {MAX_AWARD:,}. To take an award back, " + how,
            field="points",
        )
    entry = work.new_id(XP, "x")
    why, date = clean_text(reason, "reason"), None if earned_in else when
    work.record(XpAwarded(entry, wrestler.id, points, why, date, earned_in))
    return work.view[XP][entry]


def spend(
    work: UnitOfWork, name: str, what: str, details: Sequence[str] = (), date: Day = None
) -> XpEntry:
    view, wrestler, when = work.view, find_wrestler(work.view, name), work.date(date)
    check_xp_is_on(view, when)
    if (sheet := wrestler.sheet) is None:
        raise no_sheet(wrestler)
    purchase = read_purchase(sheet, what, details)
    if purchase.advance is Advance.STYLE and not sheet_rules(view, when)["styles"]:
        hint = do("turn them on", "rules.set", key="styles", value="on", **_dated(view, when)) + "."
        raise LeagueError("This league doesn't use styles.", hint, Code.ILLEGAL, field="purchase")
    for version in (sheet, wrestler.sheet_on(when) or sheet):
        if refusal := obstacle(wrestler.name, version, purchase):
            raise refusal
    price, balance = PRICES[purchase.advance], balance_of(view, wrestler.id).balance
    by_then = sum(e.points for e in up_to(ledger_of(view, wrestler.id), when) if not e.reversed)
    if min(balance, by_then) < price:
        has = f"has {balance}" if balance < price else f"had {by_then} on {when}"
        raise LeagueError(
            f"{str(purchase)[0].upper()}{str(purchase)[1:]} costs {price} XP, but "
            f"{wrestler.name} {has}.",
            do(f"award {price - min(balance, by_then)} more", "xp.award", **_dated(view, when))
            + ".",
            Code.CANT_AFFORD,
            field="purchase",
        )
    work.open(f"{wrestler.name} bought {purchase}")
    work.record(XpSpent(entry := work.new_id(XP, "x"), wrestler.id, price, purchase, when))
    _check_later_sheets(wrestler, view[WRESTLERS][wrestler.id], when)
    return view[XP][entry]


def _check_later_sheets(before: Wrestler, after: Wrestler, when: Day) -> None:
    """Refuse a purchase that is dated before a change to the sheet that it clashes with."""
    faults = (fault for _, fault in new_faults(before, after))
    if clash := next(chain(lost_purchases(before, after), faults), None):
        raise LeagueError(
            f"Dated {when}, it clashes with a later change to the sheet. {clash.message}",
            "leave out " + mention("the date", date=True) + ".",
            Code.ILLEGAL,
            field="date",
        )


def reverse(work: UnitOfWork, identifier: str, reason: str, *, purchase: bool) -> None:
    """Refund a purchase, or take back an award."""
    entry = find_entry(work.view, identifier)
    if purchase != (entry.points < 0):
        what, verb = ("an award", "revoke") if purchase else ("a purchase", "refund")
        hint: str = "use " + mention(f"{verb} instead", f"xp.{verb}", entry=entry.id) + "."
        raise LeagueError(f"{entry.id} is {what}.", hint, field="entry")
    if entry.reversed:
        message = f"{entry.id} was already reversed: {entry.reversed}"
        hint = "there is nothing to do."
        raise LeagueError(message, hint, Code.NO_CHANGE, field="entry")
    before = work.view[WRESTLERS][entry.wrestler]
    name = before.name
    work.open(
        f"{'Refunded' if purchase else 'Revoked'} {entry.id}, {abs(entry.points)} XP of {name}'s",
        reason,
    )
    work.record(XpReversed(entry.id, clean_text(reason, "reason")))
    after = work.view[WRESTLERS][entry.wrestler]
    if lost := next(lost_purchases(before, after), None):
        raise lost
    for since, fault in new_faults(before, after):
        edit = do("change the sheet", "wrestler.edit", name=name, date=since)
        hint = "refund the later purchase first, or " + edit + "."
        raise LeagueError(f"Without {entry.id}, {fault.message}", hint, Code.ILLEGAL, field="entry")


def _dated(view: View, when: Day) -> dict[str, Day]:
    """The date that a remedy needs, if the latest would be too late."""
    return {"date": when} if day(when) < day(view.today) else {}


def no_sheet(wrestler: Wrestler) -> LeagueError:
    message, hint = f"{wrestler.name} has no sheet to improve.", do("write one", "wrestler.edit")
    return LeagueError(message, hint + ".", Code.WRONG_STATE, field="name")


def check_xp_is_on(view: View, when: Day) -> None:
    if not sheet_rules(view, when)["xp"]:
        hint = do("turn it on", "rules.set", key="xp", value="on", **_dated(view, when)) + "."
        raise LeagueError("This league doesn't use XP.", hint, Code.ILLEGAL)

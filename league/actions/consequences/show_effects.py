"""What a change does to the show around its matches: edges, promos, angles, words and disputes."""

from collections.abc import Iterator
from dataclasses import replace

from league.actions.consequences.promo_effects import ScoreEffects, edge_changes
from league.actions.unit_of_work import UnitOfWork
from league.principals import Role
from league.projections.cards import CARDS
from league.projections.disputes import DISPUTES
from league.projections.edges import edges_in
from league.projections.inbox import angles_for, has_inbox
from league.projections.matches import MATCHES, matches_that_are
from league.projections.promos import promos_on
from league.projections.settings import SETTINGS
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.promotion.cards import Card
from league.promotion.matches import Match, same_result
from league.remedies import do
from league.reports.edges import booked_edges


def mention_the_show(work: UnitOfWork) -> None:
    view, notices = work.view, list[str]()
    opened = view.as_opened()
    if work.command != "match.edge":  # whose reply is the edge
        notices += _edges(opened, view)
    for before, card in list(view[CARDS].changed()):
        if before and card and (before.scores, before.deadline) != (card.scores, card.deadline):
            notices += ScoreEffects.of(opened, before).changes(view)
        elif before and not card and work.by.role >= Role.GM:
            notices += _promos_lost(view, before)
    for identifier, was in list(view[MATCHES].before.items()):
        if was:
            notices += _words(was, now := view[MATCHES].get(identifier))
            # An angle is secret, and a reply over a network may be shown in a channel.
            notices += _angles(view, was, now) if work.by.role is Role.LOCAL else ()
    for answered, dispute in view[DISPUTES].changed():
        if answered and dispute and dispute.is_open and not answered.is_open:
            notices.append(f"{dispute.by}'s dispute {dispute.id} of {dispute.match} is open again.")
    for notice in notices:
        work.notice(notice)


def _edges(opened: View, view: View) -> Iterator[str]:
    """The edges that matches to come have gained or lost, with a booking or a house rule."""
    changed = (view[MATCHES].get(was.id) for was in view[MATCHES].before.values() if was)
    for match in matches_that_are(view, "booked") if view[SETTINGS].before else list(changed):
        if match and match.status == "booked":
            was = opened[MATCHES].get(match.id)
            if was and was.status == "booked" and edges_in(opened, was) != edges_in(view, match):
                old, new = booked_edges(opened, was), booked_edges(view, match)
                merged = not all(map(view[WRESTLERS].get, was.booking.wrestlers))
                if not (merged and [e.terms for e in old] == [e.terms for e in new]):
                    yield from edge_changes(old, new)


def _promos_lost(view: View, card: Card) -> Iterator[str]:
    promos = promos_on(view, replace(card, running_order=())) if has_inbox(view) else ()
    if names := [promo.wrestler.name for promo in promos if not promo.is_declined]:
        yield f"The promos sent for {card.name} go with it: {', '.join(names)}."


def _words(was: Match, now: Match | None) -> Iterator[str]:
    """What the GM wrote of a result that has given way to another."""
    if not (was.verdict and now) or same_result(was.verdict, now.verdict):
        return
    for what, command, before, after in (
        ("write-up", "match.write-up", was.write_up, now.write_up),
        ("closing word", "match.closing-word", was.closing_word, now.closing_word),
    ):
        if after:
            change = do("take it down", command, match=now.id, text="")
            yield f"The {what} of {now.id} was written for its old result. You can " + change + "."
        elif before:
            yield f"The {what} of {now.id} goes with its result."


def _angles(view: View, was: Match, now: Match | None) -> Iterator[str]:
    if was.status != "booked" or (now and now.booking == was.booking):
        return
    if not (has_inbox(view) and (angles := angles_for(view, was.id))):
        return
    if now is None:
        yield f"The angles planned for {was.id} go with it: {', '.join(angles)}."
        return
    # Imported here to keep the games' rules out of quick writes, such as awarding XP.
    from league.actions.matches.angles import angle_reports

    for angle in (angle for angle in angle_reports(view, now) if angle.obstacle):
        yield f"The angle {angle.id} can't happen now. {angle.obstacle}"

"""Promos: players send them in, and the GM scores them and puts them on the card."""

from dataclasses import replace

from league.actions.cards import promos
from league.actions.unit_of_work import UnitOfWork
from league.app.commands.cards import required_text, segment_reply
from league.app.done import Done
from league.app.queries.roster import the_wrestler
from league.app.replies import Reply, said
from league.app.use_cases import Owners, command, query
from league.formats.document import Document, Line
from league.formats.input_file import InputFile
from league.principals import Principal, Role
from league.projections.cards import find_card
from league.projections.view import View
from league.promotion.cards import Segment
from league.reports.promos import (
    PromoReport,
    deadline_sentence,
    promo_group,
    promo_report,
    promo_reports,
    promos_document,
)


def _sent(done: Done, identifier: str) -> Reply[PromoReport]:
    card, promo = promos.find_promo(done.view, identifier)
    report = promo_report(card, promo)
    deadline = Line(deadline_sentence(done.view, card), "quiet")
    sent = Line(f"Sent {report.wrestler}'s promo for {card.name}.")
    return Reply(report, Document([sent, promo_group(report), deadline]))


@command(
    "promo.submit", _sent, owners=Owners(("name", "card", "text"), the_wrestler, previews=True)
)
def submit(
    work: UnitOfWork, name: str, card: str, text: str | None = None, file: InputFile | None = None
) -> str:
    """Send in a wrestler's promo for a card, in Markdown. Sending another replaces it."""
    return promos.submit(work, name, card, required_text(text, file))


@query("promo.list", Role.PLAYER, beside_the_log=True)
def list_promos(view: View, card: str, *, by: Principal) -> Reply[list[PromoReport]]:
    """Read a card's promos, and see who has sent none.

    Until the deadline, a player gets only their own.
    """
    found = find_card(view, card)
    reports = promo_reports(view, found, None if by.role >= Role.GM else by.owns)
    return Reply(reports, promos_document(view, found, reports))


def _scored(done: Done, identifier: str) -> Reply[PromoReport]:
    report = promo_report(*promos.find_promo(done.view, identifier))
    return Reply(report, Document([Line(f"{done.summary}.")]))


@command("promo.score", _scored)
def score(work: UnitOfWork, id: str, points: int) -> str:
    """Score a promo from 0 to 10. It counts towards XP, and is secret until the deadline."""
    return promos.score(work, id, points)


@command("promo.air", segment_reply)
def air(work: UnitOfWork, id: str, title: str | None = None, after: str | None = None) -> Segment:
    """Put a promo in its card's running order, where everyone can read it."""
    return promos.air(work, id, title, after)


@command("promo.decline")
def decline(work: UnitOfWork, id: str, reason: str) -> Reply[PromoReport]:
    """Hide a promo from all but its player, who sees why. It loses its score and its place."""
    as_it_was = promo_report(*promos.find_promo(work.view, id))
    promos.decline(work, id, reason)
    report = replace(as_it_was, score=None, segment=None, answer=reason.strip())
    return said(report, f"{work.summary}.")

"""Writing promos, reading them, and scoring them."""

from league.discord.commands.looking import Which, current_card
from league.discord.commands.own import Whose, own_wrestler
from league.discord.handlers import Manner, press, slash, submission
from league.discord.parts import Answer, Button, Choice, Form, Input, Menu, Post, Typed, action
from league.discord.visits import Visit
from league.discord.widgets import LONGEST_INPUT
from league.discord.wording import say, told
from league.errors import Code, LeagueError
from league.principals import Role
from league.promotion.promos import LONGEST_PROMO, TOP_SCORE
from league.reports.promos import PromoReport, promo_by, promo_group, promo_round, why_too_late


@slash("promo", Manner.FORM)
def write(visit: Visit, card: Which = None, wrestler: Whose = None) -> Form:
    """Write a promo for a card. No other player sees it until the deadline."""
    own, card = own_wrestler(visit, wrestler), visit.ask("card.show", card=card or "next").report.id
    with visit.reading() as view:
        sent = promo_by(view, card, own.id)
        if why := why_too_late(view, card) or (sent and sent.why_fixed):
            raise LeagueError(why, "write one for a later card.", Code.WRONG_STATE)
    return promo_form(visit, own.id, card)


@press("promo", Manner.FORM)
def promo_form(visit: Visit, wrestler: str, card: str) -> Form:
    """A box holds less than a promo may have, so there is a second."""
    own, card = own_wrestler(visit, wrestler), visit.ask("card.show", card=card).report.id
    with visit.reading() as view:
        sent = promo_by(view, card, own.id)
    first, rest = _in_two(sent.text if sent else "")
    about = "**Bold** and *italics* work. Sending it again replaces it."
    more = f"A promo has up to {LONGEST_PROMO:,} characters in all."
    inputs = [
        Input("text", "Your promo", about, first, longest=LONGEST_INPUT, lines=True),
        Input("more", "And if that is full", more, rest, False, LONGEST_INPUT, lines=True),
    ]
    return Form(f"A promo by {own.name}", action("promo", wrestler, card), inputs)


def _in_two(text: str) -> tuple[str, str]:
    """Cut at the end of a line, or else of a word, where both parts then fit."""
    if len(text) > LONGEST_INPUT:
        for gap in "\n ":
            if (at := text.rfind(gap, len(text) - LONGEST_INPUT, LONGEST_INPUT)) > 0:
                return text[:at], text[at + 1 :]
    return text[:LONGEST_INPUT], text[LONGEST_INPUT:]


@submission("promo")
def send(visit: Visit, typed: Typed, wrestler: str, card: str) -> Answer:
    text = f"{typed['text']}\n{typed['more']}"
    return say(*told(visit.do("promo.submit", name=wrestler, card=card, text=text)))


@slash("promos")
def read(visit: Visit, card: Which = None) -> Answer:
    """Read a card's promos. A GM scores them here."""
    visit.player()
    listed = visit.ask("promo.list", card=card or current_card(visit))
    if visit.by.role < Role.GM or not listed.report:
        return say(*listed.document.blocks)
    return _to_score(visit, listed.report[0].card, None)


@press("read")
def turn_to(visit: Visit, card: str, promo: str) -> Answer:
    return _to_score(visit, card, promo)


@press("score")
def score(visit: Visit, promo: str, points: str) -> Answer:
    scored = visit.do("promo.score", id=promo, points=int(points))
    return _to_score(visit, scored.report.card, None, *scored.notices, after=scored.report)


@press("air")
def air(visit: Visit, card: str, promo: str) -> Answer:
    visit.do("promo.air", id=promo)
    return _to_score(visit, card, promo)


def _to_score(
    visit: Visit, card: str, chosen: str | None, *notices: str, after: PromoReport | None = None
) -> list[Post]:
    """One promo at a time: the one that was chosen, or else the first with no score."""
    visit.gm()
    listed = visit.ask("promo.list", card=card)
    promos: list[PromoReport] = listed.report
    if not promos:
        raise LeagueError("That card has no promos now.", "there is nothing to do.", Code.NOT_FOUND)
    unscored = (promo for promo in promos if promo.score is None and promo.answer is None)
    shown = next((p for p in promos if p.id == chosen), None) or next(unscored, after or promos[0])
    others = tuple(Choice(promo.id, promo.wrestler, promo.progress) for promo in promos)
    points = tuple(Choice(str(n), f"{n} of {TOP_SCORE}") for n in range(TOP_SCORE, -1, -1))
    with visit.reading() as view:
        may_air = promo_round(view, card).may_air(shown)
    judging = [
        Menu(f"Score {shown.wrestler}'s promo", action("score", shown.id), points),
        *([Button("Put it in the show", action("air", card, shown.id))] if may_air else []),
        Button("Decline and hide it", action("decline", shown.id), "danger"),
    ]
    return say(
        *listed.document.blocks[: -len(promos)],
        *([f"{after.wrestler}: {after.progress}"] if after and after != shown else []),
        *notices,
        promo_group(shown),
        controls=[
            *(judging if shown.answer is None else ()),
            Menu("Read another", action("read", card), others[:75]),
        ],
    )

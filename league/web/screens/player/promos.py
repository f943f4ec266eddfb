"""A card's promos, for a player: writing their own and, after the deadline, reading the rest."""

from league.promotion.promos import LONGEST_PROMO
from league.reports.own_page import own_page
from league.reports.promos import PromoReport, promo_by, promo_round, why_too_late
from league.web.screens.forms import PROSE_HELP, Form, Input
from league.web.screens.parts import Buttons, Link, Part, Row, Rows, Screen, Section
from league.web.screens.player.home import OWN_PAGE
from league.web.screens.visits import Visit


def promos(visit: Visit, card: str) -> Screen:
    now = promo_round(visit.view, card)
    why = why_too_late(visit.view, now.card.id)
    parts: list[Part] = [now.sentence]
    if now.is_open:
        for own in (each.wrestler for each in own_page(visit.view, visit.by).wrestlers):
            sent = promo_by(visit.view, now.card.id, own.id)
            parts.append(Section(own.name, _writing(own.name, now.card.id, sent)))
            why = why or (sent.why_fixed if sent else None)
    else:
        readable: list[PromoReport] = visit.ask("promo.list", card=now.card.id)
        rows = [Row(promo.by, [promo.progress], prose=promo.text) for promo in readable]
        parts.append(Rows(rows, "Nobody sent one.", side_by_side=True))
    parts.append(Buttons([Link("The card", f"cards/{now.card.id}.html")]))
    gone = dict.fromkeys(("promo.submit", "inbox.withdraw"), why)
    return Screen("Promos", now.card.name, parts, OWN_PAGE, gone=gone)


def promo_input(text: str | None = None) -> Input:
    return Input("text", "The promo", "lines", (), text, PROSE_HELP, True, (1, LONGEST_PROMO))


def _writing(name: str, card: str, sent: PromoReport | None) -> list[Part]:
    fixed = {"name": name, "card": card}
    if sent is None:
        return [Form("promo.submit", "Send the promo", [promo_input()], fixed)]
    actions = []
    if not sent.why_fixed:
        again = [promo_input(sent.text)]
        actions.append(Form("promo.submit", "Send it again", again, fixed, folded="Rewrite it"))
        if sent.answer is None:
            actions.append(Form("inbox.withdraw", "Withdraw", fixed={"id": sent.id}, quiet=True))
    return [Rows([Row("Your promo", [sent.progress], actions=actions, prose=sent.text)])]

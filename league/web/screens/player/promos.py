"""A card's promos, for a player: writing their own and, after the deadline, reading the rest."""

from league.promotion.promos import LONGEST_PROMO
from league.reports.own_page import own_page
from league.reports.promos import PromoReport, promo_round, why_too_late
from league.web.screens.forms import PROSE_HELP, Form, Input
from league.web.screens.parts import Buttons, Link, Part, Row, Rows, Screen, Section
from league.web.screens.player.home import OWN_PAGE
from league.web.screens.visits import Visit


def promos(visit: Visit, card: str) -> Screen:
    now = promo_round(visit.view, card)
    readable: list[PromoReport] = visit.ask("promo.list", card=now.card.id)
    parts: list[Part] = [now.sentence]
    if now.is_open:
        sent = {promo.wrestler: promo for promo in readable}
        for name in (own.wrestler.name for own in own_page(visit.view, visit.by).wrestlers):
            parts.append(Section(name, _writing(name, now.card.id, sent.get(name))))
    else:
        rows = [Row(promo.by, [promo.progress], prose=promo.text) for promo in readable]
        parts.append(Rows(rows, "Nobody sent one.", side_by_side=True))
    parts.append(Buttons([Link("The card", f"cards/{now.card.id}.html")]))
    why = why_too_late(visit.view, now.card.id)
    if why is None and any(promo.score is not None for promo in readable):
        why = "The GM has scored your promo, so it can't change."
    gone = dict.fromkeys(("promo.submit", "inbox.withdraw"), why)
    return Screen("Promos", now.card.name, parts, OWN_PAGE, gone=gone)


def promo_input(text: str | None = None) -> Input:
    return Input("text", "The promo", "lines", (), text, PROSE_HELP, True, (1, LONGEST_PROMO))


def _writing(name: str, card: str, sent: PromoReport | None) -> list[Part]:
    fixed = {"name": name, "card": card}
    if sent is None:
        return [Form("promo.submit", "Send the promo", [promo_input()], fixed)]
    actions = []
    if sent.score is None and not sent.segment:
        again = [promo_input(sent.text)]
        actions.append(Form("promo.submit", "Send it again", again, fixed, folded="Rewrite it"))
        if sent.answer is None:
            actions.append(Form("inbox.withdraw", "Withdraw", fixed={"id": sent.id}, quiet=True))
    return [Rows([Row("Your promo", [sent.progress], actions=actions, prose=sent.text)])]

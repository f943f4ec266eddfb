"""Spending XP: the prices, what can be afforded, and what each thing is worth."""

from collections.abc import Mapping, Sequence
from typing import Any

from league.games.wrestling.advancement import PRICES, Advance, Purchase
from league.games.wrestling.styles import STYLES
from league.reports.office import GOODS, for_sale
from league.reports.phrasing import counted
from league.reports.roster.wrestlers import WrestlerReport
from league.reports.simulations.worth import PurchaseAdvice, Tip, purchase_label
from league.reports.xp import xp_figure
from league.web.screens.forms import Form, Input, Option, options
from league.web.screens.parts import Buttons, Link, Part, Screen, Section, Template
from league.web.screens.player.home import OWN_PAGE
from league.web.screens.player.own import own_wrestler
from league.web.screens.sheet_inputs import KINDS
from league.web.screens.visits import Visit

_MATCHES_FOR_EACH = 200


def shop(visit: Visit, wrestler: str) -> Screen:
    own = own_wrestler(visit, wrestler)
    advice: PurchaseAdvice | None = None
    if "worth" in visit.query and not visit.only_forms:
        advice = visit.ask("xp.advise", name=own.name, matches=_MATCHES_FOR_EACH, seed="worth")
    tips = {tip.purchase: tip for tip in advice.purchases} if advice else {}
    on_sale = for_sale(visit.view, own.id)
    figures = dict([xp_figure(own.xp.balance), ("Endurance", own.endurance)])
    return Screen(
        "Spend XP",
        own.name,
        [
            Template("figures.html", {"figures": figures}),
            *_worth(own, advice),
            *(
                _section(own, advance, [p for p in on_sale if p.advance is advance], tips)
                for advance in GOODS
            ),
        ],
        OWN_PAGE,
    )


def _worth(own: WrestlerReport, advice: PurchaseAdvice | None) -> list[Part]:
    if advice is None:
        ask = Link("What is each worth?", f"me/xp/{own.id}?worth")
        return [Buttons([ask]), "That plays thousands of trial matches, so allow a few seconds."]
    best = next((tip for tip in advice.purchases if tip.clear), None)
    return [
        f"{own.name} now wins {advice.chance.value:.0f}% of matches against this roster. "
        + (f"The best value is {best.purchase}." if best else "No one purchase clearly adds to it.")
    ]


def _section(
    own: WrestlerReport, advance: Advance, on_sale: Sequence[Purchase], tips: Mapping[str, Tip]
) -> Section | None:
    if not on_sale:
        return None
    price = PRICES[advance]
    short = max(price - own.xp.balance, 0)
    offers = [_offer(own, one, tips.get(purchase_label(one)), bool(short)) for one in on_sale]
    inputs = [Input("details", "Which", "radios", offers, required=True)]
    notes: list[Part] = [f"{own.name} needs {short} more XP for this."] if short else []
    if advance is Advance.ENDURANCE:
        inputs, notes = [], [*notes, offers[0].help]
    elif advance is Advance.FINISHER:
        inputs = _finisher_inputs(own)
        notes += (f"{offer.label}. {offer.help}" for offer in offers if offer.help)
    form = Form(
        "xp.spend",
        f"Buy for {price} XP",
        inputs,
        {"name": own.name, "purchase": advance},
        _with_new_finisher if advance is Advance.FINISHER else dict,
        folded=f"Choose from {len(offers)}" if advance is Advance.STYLE and not tips else "",
        closed=bool(short),
    )
    return Section(f"{GOODS[advance]}: {price} XP", [*notes, form])


def _offer(own: WrestlerReport, purchase: Purchase, tip: Tip | None, dear: bool) -> Option:
    label, about = purchase_label(purchase), ""
    if purchase.advance is Advance.STYLE:
        label, about = purchase.subject, f"{STYLES[purchase.subject].about}."
    elif purchase.advance is Advance.ATTRIBUTE and own.attributes:
        score = own.attributes[purchase.subject]
        label = f"{purchase.subject.title()} {score} to {score + 1}"
    elif purchase.advance is Advance.ENDURANCE and own.endurance:
        about = f"From {own.endurance} to {own.endurance + 1}."
    if tip and tip.clear:
        about += (
            f" Wins about {counted(round(tip.gain.value), 'more match', 'more matches')} in 100."
        )
    elif tip:
        about += " No clear gain against this roster."
    return Option(purchase.subject, label, about.strip(), dear)


def _finisher_inputs(own: WrestlerReport) -> list[Input]:
    return [
        Input("old", "In place of", "menu", options(move.name for move in own.finishers)),
        Input("new", "Its name", required=True, part_of="details"),
        Input("kind", "Its kind", "menu", KINDS),
    ]


def _with_new_finisher(values: dict[str, Any]) -> dict[str, Any]:
    return {"details": [values.get("old", ""), f"{values.get('new', '')}:{values.get('kind', '')}"]}

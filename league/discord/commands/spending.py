"""Spending XP."""

from league.discord.commands.building import FINISHER_HELP
from league.discord.commands.drafts import propose
from league.discord.commands.own import Whose, own_wrestler
from league.discord.completing import shortened
from league.discord.handlers import Manner, press, slash, submission
from league.discord.parts import Answer, Button, Choice, Control, Form, Input, Menu, Typed, action
from league.discord.visits import Visit
from league.discord.wording import say
from league.formats.document import Heading
from league.games.wrestling.advancement import PRICES, Advance, Purchase
from league.games.wrestling.styles import STYLES
from league.names import MAX_NAME
from league.reports.office import GOODS, for_sale


@slash("spend")
def shop(visit: Visit, wrestler: Whose = None) -> Answer:
    """Spend your wrestler's XP."""
    own = own_wrestler(visit, wrestler)
    with visit.reading() as view:
        on_sale = for_sale(view, own.id)
    goods = {a: some for a in GOODS if (some := [p for p in on_sale if p.advance is a])}
    prices = [f"{GOODS[advance]}: {PRICES[advance]} XP" for advance in goods]
    controls = [
        _control(own.id, a, some) for a, some in goods.items() if PRICES[a] <= own.xp.balance
    ]
    heading = Heading(f"{own.name} has {own.xp.balance} XP", 2)
    return say(heading, *prices or ["There is nothing to buy."], controls=controls)


def _control(wrestler: str, advance: Advance, on_sale: list[Purchase]) -> Control:
    label, buy = GOODS[advance], action("buy", wrestler, advance)
    if advance is Advance.FINISHER:
        return Button(label, action("finisher", wrestler))
    if advance is Advance.ENDURANCE:
        return Button(label, buy)
    if advance is Advance.STYLE:
        styles = (STYLES[one.subject] for one in on_sale)
        return Menu(label, buy, tuple(Choice(s.name, s.name, s.about) for s in styles))
    return Menu(label, buy, tuple(Choice(one.subject, str(one)) for one in on_sale))


@press("buy")
def buy(visit: Visit, wrestler: str, advance: str, *details: str) -> Answer:
    parameters = {"name": wrestler, "purchase": advance, "details": details}
    return propose(visit, "xp.spend", parameters, f"Buy for {PRICES[Advance(advance)]} XP")


@press("finisher", Manner.FORM)
def finisher_form(visit: Visit, wrestler: str) -> Form:
    old = tuple(Choice(shortened(f.name), f.name) for f in own_wrestler(visit, wrestler).finishers)
    inputs = [
        Input("old", "In place of", choices=old),
        Input("new", "The new finisher", FINISHER_HELP, longest=MAX_NAME + 20),
    ]
    return Form("A new finisher", action("finisher", wrestler), inputs)


@submission("finisher")
def buy_finisher(visit: Visit, typed: Typed, wrestler: str) -> Answer:
    names = {shortened(move.name): move.name for move in own_wrestler(visit, wrestler).finishers}
    old = names.get(typed["old"], typed["old"])
    return buy(visit, wrestler, Advance.FINISHER, old, typed["new"])

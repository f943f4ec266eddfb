"""Standing orders, in plain words."""

from typing import Any

from league.games.wrestling.orders import DEFAULT, ORDERS, Order
from league.reports.phrasing import sentence
from league.web.screens.forms import Form, Input, Option
from league.web.screens.parts import Screen
from league.web.screens.player.home import OWN_PAGE
from league.web.screens.player.own import own_wrestler
from league.web.screens.visits import Visit


def orders(visit: Visit, wrestler: str) -> Screen:
    own = own_wrestler(visit, wrestler)
    inputs = [_input(order, own.tactics.get(key)) for key, order in ORDERS.items()]
    form = Form("wrestler.edit", "Save the orders", inputs, {"name": own.name}, _as_tactics)
    about = f"When the dice play a match for you, {own.name} wrestles by these."
    return Screen("Standing orders", own.name, [about, form], OWN_PAGE)


def _input(order: Order, given: str | None) -> Input:
    label = sentence(order.about)
    choices = [Option(value, sentence(words)) for value, words in order.values.items()]
    if order.several:
        own = given.split(",") if given else []
        return Input(
            order.key, label, "checks", choices, own, "With none, whatever suits the sheet."
        )
    usual = Option(DEFAULT, "Whatever suits the character")
    return Input(order.key, label, "radios", [usual, *choices], given or DEFAULT)


def _as_tactics(values: dict[str, Any]) -> dict[str, Any]:
    chosen = {key: values.get(key, DEFAULT) for key in ORDERS}
    return {
        "tactics": [f"{k}={v if isinstance(v, str) else ','.join(v)}" for k, v in chosen.items()]
    }

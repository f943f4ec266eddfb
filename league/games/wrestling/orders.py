"""Standing orders: how a player wants the automatic player to wrestle for them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from league.errors import LeagueError
from league.names import look_up, word_key

DEFAULT = "default"
"""The value that withdraws an order, so that the wrestler is back in character."""


@dataclass(frozen=True, slots=True)
class Order:
    """A standing order, and what each of its `values` does. `several` allows a list of them."""

    key: str
    about: str
    values: dict[str, str]
    several: bool = False

    def told(self, setting: str) -> str:
        """A setting in plain words."""
        return ", ".join(self.values.get(value, value) for value in setting.split(","))

    def read(self, text: str) -> str:
        if word_key(text) == DEFAULT:
            return DEFAULT
        words = re.split("[,+]", text.lower()) if self.several else [text]
        known = {value: value for value in self.values}
        plain = (word.strip().removesuffix(" attack") for word in words)
        return ",".join(dict.fromkeys(look_up(f"setting of {self.key}", w, known) for w in plain))


ORDERS = {
    order.key: order
    for order in (
        Order(
            "favourite",
            "the moves to use most",
            {
                "body_blow": "Body Blows",
                "flying": "Flying Attacks",
                "power": "Power Attacks",
                "drop": "Drop Attacks",
                "submission": "submissions",
                "irish_whip": "Irish Whips",
                "taunt": "taunts",
                "defend": "Defend",
            },
            several=True,
        ),
        Order(
            "cover",
            "when to go for a pin",
            {
                "always": "whenever the opponent is down",
                "likely": "only when the fall is more likely than not",
                "finisher": "only after a finisher",
            },
        ),
        Order(
            "cheat",
            "when to use Cheap Shots, bare turnbuckles and weapons",
            {"never": "never", "losing": "only when behind", "always": "from the bell"},
        ),
        Order(
            "chant",
            "when to call on the crowd",
            {
                "early": "at half Endurance",
                "trouble": "at a quarter of Endurance",
                "late": "only when about to lose",
                "never": "never",
            },
        ),
        Order(
            "struggle",
            "how to fight a submission",
            {"technique": "work for the escape", "stamina": "bear the pain"},
        ),
    )
}

_KEYS = ORDERS | dict.fromkeys(("favorite", "favourites", "favorites"), ORDERS["favourite"])


def read_orders(texts: Sequence[str]) -> dict[str, str]:
    """Orders as they are typed, such as `cover=finisher`, in the spelling that is stored."""
    orders = {}
    for text in texts:
        key, equals, value = text.partition("=")
        if not equals or not value.strip():
            raise LeagueError(
                f'"{text}" is not a standing order.',
                f"write KEY=VALUE, such as cover=finisher; the keys are {', '.join(ORDERS)}.",
                value=text,
            )
        order = _KEYS.get(word_key(key)) or look_up("standing order", key, ORDERS)
        orders[order.key] = order.read(value)
    return orders

"""The games that League plays. Each is imported only when it is asked for."""

from collections.abc import Iterator
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from league.games.engine.house import HouseRule
from league.names import look_up

if TYPE_CHECKING:  # reports read house rules from here, and need no game
    from league.games.engine.game import AnyGame, AnyMatchGame

MAIN_GAME = "wrestling"
MATCH_GAMES = (MAIN_GAME, "pccs")
"""The games that a match on a card can be fought under."""
_MODULES = {
    MAIN_GAME: "league.games.wrestling.game",
    "pccs": "league.games.pccs.game",
    "bowl": "league.bowl.rules.game",
}
"""Where each game's `GAME` is."""
GAMES = tuple(_MODULES)

DEFAULT_RULES = HouseRule(
    "default_rules", MAIN_GAME, "the game that matches are booked under", choices=MATCH_GAMES
)
PROMO_EDGE = HouseRule(
    "promo_edge", False, "whether the better promo brings extra Endurance to the match"
)


def game_called(name: str) -> "AnyGame":
    """The game of this name, with its events registered so that its takes can be read."""
    game: AnyGame = _module("game", name, GAMES).GAME
    for module in game.event_modules:
        import_module(module)
    return game


def match_game(name: str) -> "AnyMatchGame":
    game: AnyMatchGame = _module("set of rules", name, MATCH_GAMES).GAME
    return game


def _module(what: str, name: str, among: tuple[str, ...]) -> ModuleType:
    module = look_up(what, name, {game: _MODULES[game] for game in among})
    return import_module(module)


def house_rules() -> Iterator[tuple[str, HouseRule]]:
    """Every house rule, with the title of its game."""
    yield from (("League", rule) for rule in (DEFAULT_RULES, PROMO_EDGE))
    for name in GAMES:
        game = _module("game", name, GAMES).GAME
        yield from ((game.title, rule) for rule in game.house_rules)


def find_house_rule(key: str) -> HouseRule:
    return look_up("house rule", key, {rule.key: rule for _, rule in house_rules()})


def figures() -> dict[str, HouseRule]:
    """The figures that a GM may set on a wrestler by hand, for any game."""
    return {figure.key: figure for name in MATCH_GAMES for figure in match_game(name).figures}

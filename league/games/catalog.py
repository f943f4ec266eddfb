"""The games that League plays. Each is imported only when it is asked for."""

from importlib import import_module

from league.games.engine.game import AnyGame, AnyMatchGame, MatchGame
from league.names import look_up

MAIN_GAME = "wrestling"
MATCH_GAMES = (MAIN_GAME, "pccs")
"""Those that a match on a card can be fought under."""
GAMES = (*MATCH_GAMES, "bowl")


def game_called(name: str) -> AnyGame:
    package = look_up("game", name, {game: game for game in GAMES})
    game: AnyGame = import_module(f"league.games.{package}.game").GAME
    return game


def match_game(name: str) -> AnyMatchGame:
    game = game_called(look_up("set of rules", name, {game: game for game in MATCH_GAMES}))
    assert isinstance(game, MatchGame)
    return game

"""The answers that came with a call, and what their giver may say."""

from collections import deque
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any

from league.errors import Forbidden
from league.games.engine.answers import (
    abbreviated,
    as_labelled,
    refusal,
    spelled_out,
)
from league.games.engine.game import Game
from league.games.engine.play import ChoiceMade, Declared, Input, Origin
from league.games.engine.table import Choose, Request

Answer = str | Declared


@dataclass(frozen=True, slots=True)
class Player:
    """Someone who gives answers, but may speak only for their own contestants."""

    contestants: Collection[str]
    secret_dice: bool
    """Then no answer may follow a roll or a choice of the program's: a refusal would tell it."""


class AnswerQueue(deque[Answer]):
    """Those that are yet to be used. With no `player`, they may be for anyone."""

    def __init__(
        self, answers: Iterable[Answer], game: Game[Any, Any], state: object, player: Player | None
    ) -> None:
        super().__init__(answers)
        self._game, self._state, self._player = game, state, player

    def read(self, request: Request, direct: Callable[[str, Request], Input | None]) -> Input:
        """Take the next answer and, if it begins a name, those that finish it.

        `direct` reads one that names no option, such as a die's face.
        """
        answer = str(self.popleft())
        options = self._game.options(self._state, request) if isinstance(request, Choose) else []
        more = takewhile(lambda later: isinstance(later, str), self if options else ())
        words = [self._game.plain_answer(answer.strip(), request), *map(str, more)]
        called, count = spelled_out(words, options) or (None, 1)
        for _ in range(count - 1):
            self.popleft()
        given = None if called else direct(words[0], request)
        self._check_speaker(given.by if given else request.by)
        if isinstance(given, ChoiceMade):
            return replace(given, called=as_labelled(given.option, options).name)
        if given:
            return given
        if called := called or abbreviated(words[0], request, options):
            return ChoiceMade(request.by, request.purpose, called.word, Origin.PLAYER, called.name)
        name, legend = self._name(request.by), self._game.legend(request)
        raise refusal(words[0], request, name, legend, options)

    def _check_speaker(self, contestant: str) -> None:
        if self._player and contestant not in self._player.contestants:
            raise Forbidden(
                f"That would be an answer for {self._name(contestant)}.",
                "answer only for your own. To speak out of turn, add a colon and their name.",
            )

    def check_nothing_follows(self) -> None:
        """Called before anything is drawn from the seed."""
        if self._player and self._player.secret_dice and self:
            raise Forbidden(
                "The program rolls or chooses before the last of these answers.",
                "give one answer at a time, and see what comes of each.",
            )

    def _name(self, contestant: str) -> str:
        names = {gauge.id: gauge.name for gauge in self._game.gauges(self._state)}
        return names.get(contestant, "the GM")

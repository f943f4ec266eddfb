"""The table for play that counts: it follows the record to its end, and then adds to it."""

from collections import deque
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from league.errors import Forbidden
from league.events import Event
from league.games.engine.answers import LEAVE_IT, read_face, read_option, refusal
from league.games.engine.dice import SeededRng, seeded_face
from league.games.engine.game import Game
from league.games.engine.play import (
    Ask,
    ChoiceMade,
    Declared,
    DiceMode,
    DieRolled,
    Input,
    Origin,
    Outcome,
    RoundStarted,
    Seats,
)
from league.games.engine.table import Advice, Choose, Over, Request, Roll

S = TypeVar("S")

Answer = str | Declared

_VOLUNTEERED = "volunteered"


class Waiting(Exception):
    """Play has reached a request that nobody present can answer."""

    def __init__(self, request: Request) -> None:
        self.request = request


class Diverged(Exception):
    """The record says one thing and the rules another."""

    def __init__(self, recorded: Event, instead: Event | Request | None) -> None:
        self.recorded = recorded
        self.instead = instead


@dataclass(frozen=True, slots=True)
class Player:
    """Someone who gives answers, but may speak only for their own contestants."""

    contestants: Collection[str]
    secret_dice: bool
    """Then no answer may follow a roll, as a refusal of it would tell how the die fell."""


class Recorder(Generic[S]):
    """Answers come from `recorded`, then `reused`, then a person or the program, by the seats.

    With `hold` the program takes no initiative of its own: play stops once the answers run out.
    """

    recording = True

    def __init__(
        self,
        game: Game[Any, S],
        state: S,
        *,
        past: Iterable[Event] = (),
        recorded: Iterable[Event] = (),
        reused: Iterable[Input] = (),
        answers: Iterable[Answer] = (),
        seats: Seats,
        seed: str = "",
        hold: bool = False,
        player: Player | None = None,
    ) -> None:
        self.game, self.state = game, state
        self.seats, self.seed, self.hold, self.player = seats, seed, hold, player
        self.recorded, self.reused, self.answers = deque(recorded), deque(reused), deque(answers)
        self.new: list[Event] = []
        self._rounds = self._dice = self._choices = 0
        for event in past:
            self._count(event)
            if isinstance(event, Outcome):
                event.apply(state)

    def play(self) -> None:
        """Play to the end, unless `Waiting` or `Diverged` is raised first."""
        while self.game.verdict(self.state) is None:
            self._record(RoundStarted(self._rounds + 1))
            try:
                self.game.play_round(self)
            except Over:
                continue
        if self.recorded:
            raise Diverged(self.recorded[0], None)

    def emit(self, outcome: Outcome[S]) -> None:
        self._record(outcome)
        outcome.apply(self.state)

    def roll(self, by: str, sides: int, purpose: str, routine: bool = False) -> int:
        request = Roll(by, sides, purpose)
        typed = self.seats.dice is DiceMode.TABLE or (
            self.seats.dice is DiceMode.MIXED and by in self.seats.humans and not routine
        )
        while True:
            given = self._next(request, typed)
            if isinstance(given, DieRolled):
                return given.face

    def choose(
        self, by: str, purpose: str, options: tuple[str, ...], advice: Advice, key: bool = False
    ) -> str:
        while (option := self.offer(by, purpose, options, advice, key)) is None:
            pass
        return option

    def offer(
        self, by: str, purpose: str, options: tuple[str, ...], advice: Advice, key: bool = False
    ) -> str | None:
        if len(options) == 1:
            return options[0]
        default = options[0] if self.recorded else advice(SeededRng(self.seed, self._choices))
        given = self._next(Choose(by, purpose, options, default), self._asks(by, key))
        return given.option if isinstance(given, ChoiceMade) else None

    def volunteers(self, by: str, option: str, wanted: bool) -> bool:
        choice = ChoiceMade(by, _VOLUNTEERED, option, Origin.AUTO)
        if self.recorded:
            wanted = self.recorded[0] == choice
        elif self.reused:
            wanted = self.reused[0] == choice and bool(self.reused.popleft())
        elif self.hold or self._asks(by, key=False):
            wanted = False
        if wanted:
            self._record(choice)
        return wanted

    def _asks(self, by: str, key: bool) -> bool:
        return by in self.seats.humans and (key or self.seats.ask is Ask.ALL)

    def _next(self, request: Request, of_person: bool) -> Input:
        """Record the next input, carrying it out first if it is a declaration."""
        given = self._replayed(request) or self._live(request, of_person)
        self._record(given)
        if isinstance(given, Declared):
            held, self.hold = self.hold, False  # its own dice are part of it
            try:
                self.game.declare(self, given)
            finally:
                self.hold = held
        return given

    def _replayed(self, request: Request) -> Input | None:
        if self.recorded:
            if given := self._fitted(self.recorded[0], request):
                return given
            raise Diverged(self.recorded[0], request)
        if self.reused and (given := self._fitted(self.reused[0], request)):
            self.reused.popleft()
            return given
        self.reused.clear()
        return None

    def _fitted(self, event: Event, request: Request) -> Input | None:
        match event, request:
            case Declared(), _:
                return event
            case DieRolled(n, by, purpose, sides, face, source), Roll():
                if Roll(by, sides, purpose) == request and 1 <= face <= sides:
                    # A die out of its place in the seed's order is no longer the seed's.
                    moved = n != self._dice + 1
                    return self._die(request, face, Origin.GM if moved else source)
            case ChoiceMade(by, purpose, option), Choose():
                if (by, purpose) == (request.by, request.purpose) and option in request.options:
                    return event
        return None

    def _live(self, request: Request, of_person: bool) -> Input:
        if self.answers:
            declaring = isinstance(self.answers[0], Declared)
            if of_person or (declaring and (self.hold or not self.new)):
                return self._read(self.answers.popleft(), request)
        if of_person or self.hold:
            raise Waiting(request)
        return self._automatic(request)

    def _read(self, answer: Answer, request: Request) -> Input:
        if isinstance(answer, Declared):
            return answer
        text = answer.strip()
        given = self._direct(text, request) or self.game.read_declaration(
            self.state, text, request.by
        )
        self._check_speaker(given.by if given else request.by)
        if given:
            return given
        if isinstance(request, Choose) and (option := read_option(text, request)):
            return ChoiceMade(request.by, request.purpose, option, Origin.PLAYER)
        raise refusal(text, request, self._name(request.by))

    def _direct(self, text: str, request: Request) -> Input | None:
        """An answer that is a face, an option's own word, or leaves it to the program."""
        if isinstance(request, Roll):
            if face := read_face(text, request):
                return self._die(request, face, Origin.TABLE)
        elif text in request.options:
            return ChoiceMade(request.by, request.purpose, text, Origin.PLAYER)
        return self._automatic(request) if text.lower() in LEAVE_IT else None

    def _check_speaker(self, contestant: str) -> None:
        if self.player and contestant not in self.player.contestants:
            raise Forbidden(
                f"That would be an answer for {self._name(contestant)}.",
                "answer only for your own. To speak out of turn, add a colon and their name.",
            )

    def _name(self, contestant: str) -> str:
        names = {gauge.id: gauge.name for gauge in self.game.gauges(self.state)}
        return names.get(contestant, "the GM")

    def _automatic(self, request: Request) -> Input:
        if isinstance(request, Choose):
            return ChoiceMade(request.by, request.purpose, request.default, Origin.AUTO)
        if self.player and self.player.secret_dice and self.answers:
            raise Forbidden(
                "The program rolls a die before the last of these answers.",
                "give one answer at a time, and see how each roll falls.",
            )
        face = seeded_face(self.seed, self._dice + 1, request.sides)
        return self._die(request, face, Origin.SEED)

    def _die(self, request: Roll, face: int, source: Origin) -> DieRolled:
        return DieRolled(self._dice + 1, request.by, request.purpose, request.sides, face, source)

    def _record(self, event: Event) -> None:
        if not self.recorded:
            self.new.append(event)
        elif self.recorded[0] == event:
            self.recorded.popleft()
        else:
            raise Diverged(self.recorded[0], event)
        self._count(event)

    def _count(self, event: Event) -> None:
        if isinstance(event, DieRolled):
            self._dice += 1
        elif isinstance(event, ChoiceMade):
            self._choices += 1
        elif isinstance(event, RoundStarted):
            self._rounds = event.round

"""The table for play that counts: it follows the record to its end, and then adds to it."""

import pickle
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from league.events import Event
from league.games.engine.answer_queue import Answer, AnswerQueue, Player
from league.games.engine.answers import LEAVE_IT, is_meant_for, read_face
from league.games.engine.cues import Cue, CueSheet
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
from league.games.engine.table import Advice, Choose, Over, Request, Roll, Words

S = TypeVar("S")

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
class Checkpoint:
    """Where play stood after `at` events. It is kept only in memory, and only to save time.

    It must hold all that a `Recorder` would have learned from those events.
    """

    at: int
    state: bytes
    """Pickled, which is a tenth of the cost of `deepcopy`."""
    counts: tuple[int, int, int]
    moments: frozenset[str]
    angles: frozenset[str]


class Recorder(Generic[S]):
    """Answers come from `recorded`, then `reused`, then a person or the program, by the seats.

    With `hold` the program takes no initiative of its own: play stops once the answers run out.
    With `every_die` it stops for moot dice too, which is for looking ahead.
    """

    recording = True

    def __init__(
        self,
        game: Game[Any, S],
        state: S,
        *,
        behind: Checkpoint | None = None,
        past: Iterable[Event] = (),
        recorded: Iterable[Event] = (),
        reused: Iterable[Input] = (),
        answers: Iterable[Answer] = (),
        seats: Seats,
        seed: str = "",
        open_seed: str | None = None,
        hold: bool = False,
        every_die: bool = False,
        player: Player | None = None,
        cues: Iterable[Cue] = (),
    ) -> None:
        self.game, self.state = game, state
        self.seats, self.seed, self.hold, self.player = seats, seed, hold, player
        self.every_die = every_die
        self.open_seed = seed if open_seed is None else open_seed
        """What the advice to a person draws on. It is no secret, so what is shown is played."""
        self.recorded, self.reused = deque(recorded), deque(reused)
        self.answers = AnswerQueue(answers, game, state, player)
        seen = (behind.moments, behind.angles) if behind else ((), ())
        self.cues = CueSheet(() if hold else cues, *seen)
        self.new: list[Event] = []
        self._rounds, self._dice, self._choices = behind.counts if behind else (0, 0, 0)
        self._spotlit: str | None = None
        """Who made the latest choice, if it was a key moment: their dice for it are key too."""
        for event in past:
            self._follow(event)  # even with no cue: a checkpoint serves later calls too
            self._count(event)
            if isinstance(event, Outcome):
                event.apply(state)

    def checkpoint(self, at: int) -> Checkpoint:
        counts = self._rounds, self._dice, self._choices
        seen = frozenset(self.cues.reached), frozenset(self.cues.made)
        return Checkpoint(at, pickle.dumps(self.state), counts, *seen)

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

    def roll(
        self,
        by: str,
        sides: int,
        purpose: str,
        routine: bool = False,
        key: bool = False,
        moot: bool = False,
    ) -> int:
        typed = (self.seats.dice is DiceMode.TABLE and by not in self.seats.absent) or (
            self.seats.dice is DiceMode.MIXED
            and not routine
            and self._asks(by, key or by == self._spotlit)
        )
        while True:
            given = self._next(Roll(by, sides, purpose, moot), typed, moot and not self.every_die)
            if isinstance(given, DieRolled):
                return given.face
            moot = False  # a declaration may have changed that

    def choose(
        self,
        by: str,
        purpose: str,
        options: Words,
        advice: Advice,
        key: bool = False,
        moot: bool = False,
    ) -> str:
        while (option := self.offer(by, purpose, options, advice, key, moot)) is None:
            moot = False
        return option

    def offer(
        self,
        by: str,
        purpose: str,
        options: Words,
        advice: Advice,
        key: bool = False,
        moot: bool = False,
    ) -> str | None:
        if len(options) == 1:
            return options[0]
        asked = self._asks(by, key)
        seed = self.open_seed if asked else self.seed
        default = options[0] if self.recorded else advice(SeededRng(seed, self._choices))
        given = self._next(Choose(by, purpose, options, default), asked, moot)
        if not isinstance(given, ChoiceMade):
            return None
        self._spotlit = by if key else None
        return given.option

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
        ask = self.seats.ask_of(by)
        return ask is Ask.ALL or (key and ask is Ask.KEY_MOMENTS)

    def _next(self, request: Request, of_person: bool, moot: bool) -> Input:
        """Record the next input, carrying it out first if it is a declaration."""
        given = self._replayed(request) or self._live(request, of_person, moot)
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
            case DieRolled(n, by, purpose, sides, face), Roll():
                asked = request.by, request.sides, request.purpose
                if (by, sides, purpose) == asked and 1 <= face <= sides:
                    # A die out of its place in the seed's order is no longer the seed's.
                    return event if n == self._dice + 1 else self._die(request, face, Origin.GM)
            case ChoiceMade(by, purpose, option), Choose():
                if (by, purpose) == (request.by, request.purpose) and option in request.options:
                    return event
        return None

    def _live(self, request: Request, of_person: bool, moot: bool) -> Input:
        # Not ahead of a player's answer: if that were refused, the refusal could tell of it.
        may_cue = self.cues.waiting and not (self.player and self.answers)
        if may_cue and (ruling := self.cues.due(self.state, self._rounds)):
            return ruling
        if self.answers:
            answer = self.answers[0]
            if isinstance(answer, Declared):
                if (of_person and not moot) or self.hold or not self.new:
                    self.answers.popleft()
                    return answer
            elif of_person:
                text = self.game.plain_answer(answer.strip(), request)
                if not (moot and self.new) or is_meant_for(text, request):
                    return self.answers.read(request, self._direct)
        if (of_person and not moot) or self.hold:
            raise Waiting(request)
        if not of_person:
            self.answers.check_nothing_follows()
        return self._automatic(request)

    def _direct(self, text: str, request: Request) -> Input | None:
        """An answer that is a face, leaves it to the program, or is a declaration."""
        if isinstance(request, Roll) and (face := read_face(text, request)):
            return self._die(request, face, Origin.TABLE)
        if text.lower() in LEAVE_IT:
            return self._automatic(request)
        return self.game.read_declaration(self.state, text, request.by)

    def _automatic(self, request: Request) -> Input:
        if isinstance(request, Choose):
            return ChoiceMade(request.by, request.purpose, request.default, Origin.AUTO)
        self.answers.check_nothing_follows()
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
        if self.cues.waiting:
            self._follow(event)
        self._count(event)

    def _follow(self, event: Event) -> None:
        self.cues.follow(event, self.game.moment(self.state, event))

    def _count(self, event: Event) -> None:
        if isinstance(event, DieRolled):
            self._dice += 1
        elif isinstance(event, ChoiceMade):
            self._choices += 1
        elif isinstance(event, RoundStarted):
            self._rounds, self._spotlit = event.round, None

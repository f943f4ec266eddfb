"""A take: one attempt at a match, from the bell, as its recorded events."""

import pickle
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar

from league.errors import Code, LeagueError
from league.events import Event, from_json, to_json
from league.games.engine.answer_queue import Answer, Player
from league.games.engine.cues import Cue
from league.games.engine.dice import commitment_to, seeded_face
from league.games.engine.game import Game
from league.games.engine.play import (
    Arrangement,
    BellRung,
    DieRolled,
    Input,
    Origin,
    RoundRestarted,
    RoundStarted,
    Seats,
    SeedChosen,
    SeedCommitted,
    SeedRevealed,
)
from league.games.engine.recorder import Checkpoint, Diverged, Recorder, Waiting
from league.games.engine.table import Request
from league.games.engine.telling import Call, Step, Teller
from league.games.engine.verdict import Verdict

P = TypeVar("P")
S = TypeVar("S")
T = TypeVar("T")
E = TypeVar("E", bound=Event)

_EVENTS_BETWEEN_CHECKPOINTS = 250


@dataclass(frozen=True, slots=True)
class Progress(Generic[S]):
    """Where play got to, and the events that it added on the way."""

    events: list[Event]
    state: S
    waiting: Request | None
    verdict: Verdict | None


def ring_bell(game: Game[P, S], setup: P) -> BellRung:
    stored = {name: value for name, value in to_json(setup).items() if name != "edition"}
    return BellRung(game.name, game.version, stored)


class Take(Generic[P, S]):
    """A take's events, played and told under the version of the rules that its bell names."""

    def __init__(self, game: Game[P, S], events: Sequence[Event]) -> None:
        bell = events[0]
        assert isinstance(bell, BellRung), "a take opens with its bell"
        self.game, self.events, self.bell = game, events, bell
        self.playable = bell.version in game.editions
        """False if only a later League has its rules. It can then be read, but not played."""
        edition = game.editions[bell.version if self.playable else game.version]
        self.setup = from_json(game.setup_type, bell.setup | {"edition": edition})
        self.seats = _last(events, Seats) or Seats()
        self.seed = latest_seed(events)
        """The announcement of the seed that it now rolls from."""
        self.play = _standing_play(events)
        """The events that the rules took in and gave out."""
        self._checkpoint: Checkpoint | None = None
        self._tellers: dict[object, Any] = {}

    def extended(self, new: Sequence[Event]) -> "Take[P, S]":
        """This take with more events. It carries on from this one's work, however long that is."""
        if not new:
            return self
        if _last(new, RoundRestarted):
            return Take(self.game, [*self.events, *new])
        longer = copy(self)
        for worked_out in ("calls", "steps", "standing"):
            vars(longer).pop(worked_out, None)
        longer.events, longer.play = [*self.events, *new], self.play + _standing_play(new)
        longer.seats = _last(new, Seats) or self.seats
        longer.seed = latest_seed(new) or self.seed
        longer._tellers = {k: t for k in list(self._tellers) if (t := self._tellers.pop(k, None))}
        start = _last_round_start(longer.play)
        if start - (self._checkpoint.at if self._checkpoint else 0) > _EVENTS_BETWEEN_CHECKPOINTS:
            longer._checkpoint = longer._recorder(start).checkpoint(start)
        return longer

    @property
    def round(self) -> int:
        return next((e.round for e in reversed(self.play) if isinstance(e, RoundStarted)), 0)

    @property
    def open_seed(self) -> str | None:
        """What everyone knows of its seed: all of one that was chosen, else its commitment."""
        seed = self.seed
        return seed.seed if isinstance(seed, SeedChosen) else seed.commitment if seed else None

    @cached_property
    def standing(self) -> Progress[S]:
        """Where play stands. It rolls nothing, so it needs no secret seed. Leave its state be."""
        return self.advance("", hold=True)

    @cached_property
    def calls(self) -> list[Call]:
        return self._told(self.game.commentator)

    @cached_property
    def steps(self) -> list[Step]:
        return self._told(self.game.auditor)

    def _told(self, begin: Callable[[P], Teller[T]]) -> list[T]:
        # A teller has state, so whoever uses it takes it out of reach of other threads.
        teller: Teller[T] = self._tellers.pop(begin, None) or begin(self.setup)
        told = teller(self.play)
        self._tellers[begin] = teller
        return told

    def _recorder(self, start: int, **options: Any) -> Recorder[S]:
        """A table at the start of a round."""
        behind = self._checkpoint
        state = pickle.loads(behind.state) if behind else self.game.open(self.setup)
        past = self.play[behind.at if behind else 0 : start]
        return Recorder(self.game, state, behind=behind, past=past, seats=self.seats, **options)

    def advance(
        self,
        seed: str,
        answers: Sequence[Answer] = (),
        *,
        reused: Sequence[Input] = (),
        hold: bool = False,
        every_die: bool = False,
        player: Player | None = None,
        cues: Sequence[Cue] = (),
    ) -> Progress[S]:
        """Play on until the end, or until a person is needed and the answers have run out."""
        if not self.playable:
            raise LeagueError(
                f"This was begun under version {self.bell.version} of the rules of "
                f"{self.game.title}, and this League has none later than {self.game.version}.",
                "upgrade League to play on.",
                Code.WRONG_STATE,
            )
        start = _last_round_start(self.play)

        def resume(
            recorded: Sequence[Event], opening: list[Event], answers: Sequence[Answer]
        ) -> Progress[S]:
            table = self._recorder(
                start,
                recorded=recorded,
                reused=reused,
                answers=answers,
                seed=seed,
                open_seed=self.open_seed,
                hold=hold,
                every_die=every_die,
                player=player,
                cues=cues,
            )
            waiting = None
            try:
                table.play()
            except Waiting as pause:
                waiting = pause.request
            if table.answers:
                raise _unused(len(answers) - len(table.answers), len(answers))
            verdict = self.game.verdict(table.state)
            return Progress([*opening, *table.new], table.state, waiting, verdict)

        try:
            return resume(self.play[start:], [], answers)
        except Diverged:
            # Typed answers were to questions that are now gone. A ruling still stands.
            rulings = [answer for answer in answers if not isinstance(answer, str)]
            return resume((), [RoundRestarted(self.round)], rulings)

    def replay(self) -> Diverged | Verdict | None:
        """Put the recorded inputs through the rules: the first difference, or else the verdict."""
        state = self.game.open(self.setup)
        table = Recorder(self.game, state, recorded=self.play, seats=Seats(), hold=True)
        try:
            table.play()
        except Diverged as difference:
            return difference
        except Waiting:
            return None
        # A finish that the rules had to complete for themselves is not on the record.
        return None if table.new else self.game.verdict(state)

    def foreign_die(self) -> DieRolled | None:
        """The first die that claims to be a known seed's, and isn't."""
        revealed = {
            commitment_to(e.seed, e.salt): e.seed
            for e in self.events
            if isinstance(e, SeedRevealed)
        }
        seed = None
        for event in self.events:
            match event:
                case SeedChosen():
                    seed = event.seed
                case SeedCommitted():
                    seed = revealed.get(event.commitment)
                case DieRolled(source=Origin.SEED) if seed is not None:
                    if event.face != seeded_face(seed, event.n, event.sides):
                        return event
        return None

    def before_round(self, number: int) -> list[Event]:
        """The events from which a new take would play this round again."""
        starts = (i for i, event in enumerate(self.events) if event == RoundStarted(number))
        kept = self.events[: next(starts, len(self.events))]
        return [event for event in kept if not isinstance(event, SeedRevealed)]


def latest_seed(events: Sequence[Event]) -> SeedChosen | SeedCommitted | None:
    return next((e for e in reversed(events) if isinstance(e, SeedChosen | SeedCommitted)), None)


def _last(events: Sequence[Event], kind: type[E]) -> E | None:
    return next((event for event in reversed(events) if isinstance(event, kind)), None)


def _standing_play(events: Iterable[Event]) -> list[Event]:
    play: list[Event] = []
    for event in events:
        if isinstance(event, RoundRestarted):
            del play[_last_round_start(play) :]
        elif not isinstance(event, Arrangement):
            play.append(event)
    return play


def _last_round_start(play: Sequence[Event]) -> int:
    return next((i for i in reversed(range(len(play))) if isinstance(play[i], RoundStarted)), 0)


def _unused(used: int, given: int) -> LeagueError:
    return LeagueError(
        f"Only {used} of these {given} answers were asked for before play ended.",
        f"give the first {used} only." if used else "nobody is being asked anything.",
    )

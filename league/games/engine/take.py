"""A take: one attempt at a match, from the bell, as its recorded events."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from league.errors import LeagueError
from league.events import Event, from_json, to_json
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
from league.games.engine.recorder import Answer, Diverged, Player, Recorder, Waiting
from league.games.engine.table import Request
from league.games.engine.verdict import Verdict

P = TypeVar("P")
S = TypeVar("S")


@dataclass(frozen=True, slots=True)
class Progress(Generic[S]):
    """Where play got to, and the events that it added on the way."""

    events: list[Event]
    state: S
    waiting: Request | None
    verdict: Verdict | None


def ring_bell(game: Game[P, S], setup: P) -> BellRung:
    return BellRung(game.name, game.version, to_json(setup))


class Take(Generic[P, S]):
    def __init__(self, game: Game[P, S], events: Sequence[Event]) -> None:
        bell = events[0]
        assert isinstance(bell, BellRung), "a take opens with its bell"
        self.game, self.events, self.bell = game, events, bell
        self.setup = from_json(game.setup_type, bell.setup)
        self.seats = next((e for e in reversed(events) if isinstance(e, Seats)), Seats())
        self.play = _standing_play(events)
        """The events that the rules took in and gave out."""

    @property
    def round(self) -> int:
        return next((e.round for e in reversed(self.play) if isinstance(e, RoundStarted)), 0)

    def advance(
        self,
        seed: str,
        answers: Sequence[Answer] = (),
        *,
        reused: Sequence[Input] = (),
        hold: bool = False,
        player: Player | None = None,
    ) -> Progress[S]:
        """Play on until the end, or until a person is needed and the answers have run out."""
        start = _last_round_start(self.play)

        def resume(
            recorded: Sequence[Event], opening: list[Event], answers: Sequence[Answer]
        ) -> Progress[S]:
            table = Recorder(
                self.game,
                self.game.open(self.setup),
                past=self.play[:start],
                recorded=recorded,
                reused=reused,
                answers=answers,
                seats=self.seats,
                seed=seed,
                hold=hold,
                player=player,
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

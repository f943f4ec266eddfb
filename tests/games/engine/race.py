"""The smallest game that uses the whole table: two runners race to 20."""

from dataclasses import dataclass, field

from league.events import event
from league.games.engine.game import Game
from league.games.engine.gauge import Gauge
from league.games.engine.play import ChoiceMade, Declared, DiceMode, DieRolled, Outcome, Seats
from league.games.engine.table import Over
from league.games.engine.take import Take, ring_bell
from league.games.engine.telling import Option
from league.games.engine.verdict import Finish, Verdict

RUNNERS = ("a", "b")


@dataclass(frozen=True)
class Course:
    length: int = 20


@dataclass
class Track:
    length: int
    run: dict = field(default_factory=lambda: dict.fromkeys(RUNNERS, 0))


@event("test.ran")
class Ran(Outcome):
    by: str
    paces: int

    def apply(self, state):
        state.run[self.by] += self.paces


class Race(Game):
    """Each round a routine d2 of wind, and then each runner walks a d4 or sprints a d6."""

    name, title, setup_type = "race", "Race", Course

    def __init__(self, head_start=0, **names):
        self.head_start, self.names = head_start, names

    def open(self, setup):
        return Track(setup.length)

    def play_round(self, table):
        wind = table.roll("a", 2, "wind", routine=True)
        for runner in RUNNERS:
            if table.volunteers(runner, "shout", wanted=table.state.run[runner] == 0):
                table.emit(Ran(runner, 0))
            closing = table.state.run[runner] >= table.state.length - 6
            pace = table.choose(runner, "pace", ("walk", "sprint"), self.advise, key=closing)
            face = table.roll(runner, 4 if pace == "walk" else 6, "run")
            table.emit(Ran(runner, face + wind - 1 + self.head_start))
            if self.verdict(table.state):
                raise Over

    def advise(self, rng):
        return "walk" if rng.random() < 0.5 else "sprint"

    def declare(self, table, declared):
        table.emit(Ran(declared.by, table.roll(declared.by, 8, "leap")))
        if self.verdict(table.state):
            raise Over

    def verdict(self, state):
        home = [n for n, runner in enumerate(RUNNERS) if state.run[runner] >= state.length]
        return Verdict(home[0], Finish.STIPULATION) if home else None

    def read_declaration(self, state, text, asked):
        return Declared(asked, "leap", {}) if text == "leap" else None

    def gauges(self, state):
        return [Gauge(r, r.upper(), n, state.run[r], state.length) for n, r in enumerate(RUNNERS)]

    def options(self, state, request):
        return [Option(word, word, names=self.names.get(word, ())) for word in request.options]

    read_ruling = steps = commentary = None


RACE = Race()
BELL = ring_bell(RACE, Course())
TABLE = Seats(DiceMode.TABLE, RUNNERS)
LEAP = Declared("b", "leap", {})


def go(events, *answers, game=RACE, **how):
    """The longer record, and where it stands."""
    progress = Take(game, events).advance("seed", answers, **how)
    return [*events, *progress.events], progress


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


def left_to_the_program(progress):
    """An answer for each moot die or choice after the one answered, as a long list must have."""
    inputs = only(DieRolled | ChoiceMade, progress.events[1:])
    return ["auto" for given in inputs if given.source in ("seed", "auto")]

"""One moment of a take as a screen shows it: who is in the ring, and what has just happened."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from league.errors import NotFound
from league.games.engine.gauge import Gauge
from league.games.engine.telling import Call, Step
from league.projections.play import LoggedTake
from league.reports.play.audit import StepReport, step_reports
from league.reports.play.commentary import gauges_after
from league.reports.play.pauses import Pause

_CALLS = 12
_STEPS = 3
_CROWD = 6


@dataclass(frozen=True, slots=True)
class Scene:
    """`news` is what has just been told and `earlier` what came before it, each oldest first."""

    round_name: str
    round: int
    gauge: str
    everyone: Sequence[Gauge]
    earlier: Sequence[Call]
    news: Sequence[Call]
    steps: Sequence[StepReport]

    @property
    def gauges(self) -> Sequence[Gauge]:
        """In a crowd, only those who are in the ring."""
        present = [gauge for gauge in self.everyone if gauge.active]
        return present if present and len(self.everyone) > _CROWD else self.everyone

    @property
    def packed(self) -> bool:
        """Whether the ring has too many in it to fit above a phone's buttons."""
        return len(self.gauges) > _CROWD

    def close_up(self, concerned: Collection[str | None]) -> Sequence[Gauge]:
        """These contestants wherever they are, and unless it is packed, all in the ring."""
        shown = () if self.packed else self.gauges
        return [gauge for gauge in self.everyone if gauge.id in concerned or gauge in shown]


def latest_scene(pause: Pause) -> Scene:
    take, told = pause.logged.take, pause.told[-_CALLS:]
    new = len(pause.news) or 1  # an answer that only leads to a die changes nothing
    rolled = (step for step in reversed(take.steps) if step.throws and not _is_routine(step))
    steps = [step for step, _ in zip(rolled, range(_STEPS), strict=False)][::-1]
    return Scene(
        take.game.round_name,
        max(take.round, 1),
        take.game.gauge,
        pause.gauges,
        told[:-new],
        told[-new:],
        list(step_reports(steps, pause.names)),
    )


def scene_of_round(logged: LoggedTake, number: int) -> Scene:
    """A round as it ended. Round 0 is the bell."""
    take = logged.take
    if not 0 <= number <= take.round:
        raise NotFound(f"It has no {take.game.round_name} {number}.", "go back to the bell.")
    gauges = gauges_after(take, number)
    steps = (step for step in take.steps if step.round == number)
    return Scene(
        take.game.round_name,
        number,
        take.game.gauge,
        gauges,
        (),
        [call for call in take.calls if call.round == number],
        list(step_reports(steps, {gauge.id: gauge.name for gauge in gauges})),
    )


def _is_routine(step: Step) -> bool:
    return step.throws[0].die.purpose == "initiative"

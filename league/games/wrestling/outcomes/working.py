"""Outcomes that record what was added to the dice just rolled. They decide nothing."""

from league.events import event
from league.games.engine.play import Outcome
from league.games.wrestling.fighter import NOT_ATTACKS
from league.games.wrestling.forms import Adds
from league.games.wrestling.ring import Ring


@event("ring.contested")
class Opposed(Outcome[Ring]):
    """An opposed roll. There is no margin, and were no dice, if the target was stunned."""

    move: str
    by: str
    on: str
    adds: Adds
    against: Adds
    margin: int | None

    def apply(self, state: Ring) -> None:
        if self.move not in NOT_ATTACKS:
            state.fighters[self.by].recent.append(self.move)


@event("ring.totalled")
class Totalled(Outcome[Ring]):
    """A die that nobody opposed, and the figures it was compared with, if any."""

    adds: Adds
    against: Adds


@event("ring.chanced")
class Chanced(Outcome[Ring]):
    """A d100, which had to be at or under the sum of these."""

    needs: Adds

"""How good each wrestler is, judged by whom they beat: openskill's Plackett-Luce model."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from league.games.engine.verdict import Finish
from league.promotion.matches import Match

if TYPE_CHECKING:
    from openskill.models import PlackettLuceRating

START = 1000
"""A newcomer's rating."""
_SCALE = 40
_UNRATED = frozenset({Finish.NO_CONTEST, Finish.FORFEIT})


class Ratings:
    """Everyone's rating, from results given in order. Singles and team matches are apart."""

    def __init__(self) -> None:
        from openskill.models import PlackettLuce

        self._model = PlackettLuce()
        self._skills: dict[tuple[str, bool], PlackettLuceRating] = {}

    def take(self, match: Match) -> bool:
        """Rate a match, and say whether it counted: only one wrestled to a result does."""
        if (verdict := match.verdict) is None or verdict.finish in _UNRATED:
            return False
        sides, team = match.booking.sides, match.booking.is_team_match
        before = [
            [self._skills.get((w, team)) or self._model.rating() for w in side.wrestlers]
            for side in sides
        ]
        places = [1.0 if verdict.winner in (side, None) else 2.0 for side in range(len(sides))]
        for side, skills in zip(sides, self._model.rate(before, ranks=places), strict=True):
            self._skills.update(zip(((w, team) for w in side.wrestlers), skills, strict=True))
        return True

    def of(self, wrestler: str, *, team: bool) -> int:
        """The skill that the model is sure of, so that one lucky win doesn't top the table."""
        skill = self._skills.get((wrestler, team))
        return START + round(_SCALE * skill.ordinal()) if skill else START

    def of_side(self, wrestlers: Sequence[str]) -> int:
        """A wrestler's singles rating, or the mean of partners' team ratings."""
        return sum(self.of(w, team=len(wrestlers) > 1) for w in wrestlers) // len(wrestlers)

"""Which of a team's facts still count, once later ones have corrected them."""

from collections.abc import Iterable
from dataclasses import replace

from league.bowl.rules.campaign import facts as f
from league.bowl.rules.harm import Aftermath
from league.facts import Fact

CORRECTING = (f.FightReopened, f.CardReturned, f.BoardMatchVoided)
"""The facts that correct an earlier one, as a fight's second ending also does."""


def corrected(facts: Iterable[Fact]) -> Iterable[f.TeamFact]:
    """The facts that count. A fight played again counts as it last ended, where it first did."""
    places: dict[object, f.TeamFact] = {}
    for at, fact in enumerate(facts):
        match fact:
            case f.FightEnded(team, fight=fight):
                places.pop((team, fight, "open"), None)
                places[team, fight] = fact
            case f.FightReopened(team, fight=fight):
                if isinstance(ended := places.get((team, fight)), f.FightEnded):
                    places[team, fight] = replace(ended, aftermath=Aftermath(), void=True)
                places[team, fight, "open"] = fact
            case f.CardPlayed(team, play=play):
                places[team, play.commitment] = fact
            case f.MatchPlayed(team, match=match):
                places[team, match] = fact
            case f.CardReturned(team, commitment=key) | f.BoardMatchVoided(team, match=key):
                places.pop((team, key), None)
            case f.TeamFact():
                places[at] = fact
    return places.values()

"""Which of a team's facts still count, once later ones have corrected them."""

from collections.abc import Iterable
from dataclasses import replace

from league.bowl.rules.campaign import facts as f
from league.bowl.rules.campaign.revisions import CharacterCorrected, Redated, Revised
from league.bowl.rules.harm import Aftermath
from league.facts import Fact

CORRECTING = (
    f.FightReopened,
    f.CardReturned,
    f.BoardMatchVoided,
    CharacterCorrected,
    Revised,
    Redated,
)
"""The facts that correct earlier ones, as a fight's second ending and a match's second sheet do."""


def corrected(facts: Iterable[Fact]) -> dict[int, f.TeamFact]:
    """The facts that count, by index. A fight or match counts as last told, where it first was."""
    counted: dict[int, f.TeamFact] = {}
    first: dict[tuple[str, ...], int] = {}

    def drop(*key: str) -> None:
        if key in first:
            del counted[first.pop(key)]

    for at, fact in enumerate(facts):
        match fact:
            case f.FightEnded(team, fight=fight):
                drop(team, fight, "open")
                counted[first.setdefault((team, fight), at)] = fact
            case f.FightReopened(team, fight=fight):
                place = first.get((team, fight), at)
                if isinstance(ended := counted.get(place), f.FightEnded):
                    counted[place] = replace(ended, aftermath=Aftermath(), void=True)
                counted[first.setdefault((team, fight, "open"), at)] = fact
            case f.CardPlayed(team, play=play):
                counted[first.setdefault((team, play.commitment), at)] = fact
            case f.MatchPlayed(team, match=match):
                counted[first.setdefault((team, match), at)] = fact
            case f.CardReturned(team, commitment=key) | f.BoardMatchVoided(team, match=key):
                drop(team, key)
            case f.TeamFact():
                counted[at] = fact
    return counted

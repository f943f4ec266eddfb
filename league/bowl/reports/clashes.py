"""What a late entry or a correction has left impossible, in words, with the way to settle it."""

from league.bowl.rules.campaign.clashes import Clash
from league.bowl.rules.campaign.team import Team
from league.remedies import do

_STATES = {"dead": "was dead", "released": "had left", "out": "was out of action"}


def clash_line(team: Team, clash: Clash) -> str:
    name = team.names.get(clash.who, "Someone")
    if clash.match:
        correct = do(
            "correct its players or date", "bowl.match.correct", match=clash.match, reason=...
        )
        if clash.trouble == "misses_match":
            return (
                f"{name} plays in {clash.match}, the first match on record after their serious "
                "injury. Record the match that they missed, or " + correct + "."
            )
        return f"{name} plays in {clash.match}, but {_STATES[clash.trouble]}: " + correct + "."
    episode = f"episode {clash.episode} of {team.name}"
    if clash.mvp:
        name_another = do(
            "name another",
            "bowl.episode.correct",
            team=team.name,
            episode=clash.episode,
            mvp=...,
            reason=...,
        )
        return f"{name} is the MVP of {episode}, but was dead: " + name_another + "."
    return f"{name} takes part in {episode}, but {_STATES[clash.trouble]}. It stands as played."

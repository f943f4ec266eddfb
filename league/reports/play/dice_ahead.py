"""Which dice are thrown together, so that the table can give them on one line."""

from typing import Any

from league.games.engine.table import Roll
from league.games.engine.take import Take

MOST_DICE = 6


def dice_ahead(take: Take[Any, Any], first: Roll) -> list[Roll]:
    """The roll that is asked for, and those that follow it at once, low faces or high."""
    rolls = [first]
    while len(rolls) < MOST_DICE:
        following = _after(take, ["1"] * len(rolls))
        if following is None or _comes_round_again(following, rolls):
            break
        # Each look ahead replays the round, which is slow in a battle royal's long initiative.
        in_series = following.purpose == rolls[-1].purpose and len(rolls) > 1
        if not in_series and following != _after(take, [str(roll.sides) for roll in rolls]):
            break
        if following.moot and not _may_matter(take, rolls, following):
            break
        rolls.append(following)
    return rolls


def _after(take: Take[Any, Any], faces: list[str]) -> Roll | None:
    ahead = take.advance("", faces, every_die=True)  # not the real seed, which would tell
    nothing_between = len(ahead.events) == len(faces)
    return ahead.waiting if nothing_between and isinstance(ahead.waiting, Roll) else None


def _may_matter(take: Take[Any, Any], rolls: list[Roll], following: Roll) -> bool:
    """Whether a die that is moot after the lowest faces could count after others."""
    if following == rolls[-1]:
        return True  # it is one more towards a total that is in doubt
    if rolls[1:]:
        return False
    others = (_after(take, [str(face)]) for face in range(2, rolls[0].sides + 1))
    return any(roll and not roll.moot for roll in others)


def _comes_round_again(roll: Roll, rolls: list[Roll]) -> bool:
    """Whether someone rolls again, as in a tie-break. Three dice for one purpose are one throw."""
    return roll != rolls[-1] and any(roll.by == earlier.by for earlier in rolls)

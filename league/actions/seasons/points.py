"""Points for a season or a round robin, as the GM types them."""

import re
from collections.abc import Sequence

from league.errors import LeagueError
from league.games.engine.verdict import Finish
from league.names import look_up, word_key
from league.promotion.standings import DRAW, LOSS, NO_CONTEST, WIN

_SHORT = {"pin": Finish.PINFALL, "dq": Finish.DISQUALIFICATION, "ko": Finish.KNOCKOUT}
_FINISHES = {
    WIN: [finish for finish in Finish if finish.has_winner],
    LOSS: [finish for finish in Finish if finish.has_winner],
    DRAW: [finish for finish in Finish if finish.is_draw],
    NO_CONTEST: [Finish.NO_CONTEST],
}


def read_points(typed: Sequence[str]) -> dict[str, int]:
    """Read each `win=3` or, with a finish, `win:count-out=1`."""
    points: dict[str, int] = {}
    for text in typed:
        parts = re.fullmatch(r"([^:=]+)(?::([^:=]+))?=\s*([+-]?[0-9]{1,3})\s*", text)
        if parts is None:
            hint = "write it like win=3 or win:count-out=1, with a whole number from -999 to 999."
            raise LeagueError(
                f'"{text}" doesn\'t say what is worth how many points.', hint, field="points"
            )
        key = outcome = look_up("outcome", parts[1], {outcome: outcome for outcome in _FINISHES})
        if parts[2]:
            word = _SHORT.get(word_key(parts[2]), parts[2])
            finishes = {finish.value: finish.value for finish in _FINISHES[outcome]}
            key += f":{look_up(f'finish for a {outcome}', word, finishes)}"
        if points.setdefault(key, int(parts[3])) != int(parts[3]):
            raise LeagueError(
                f"The points for {key} are given twice.", "keep one of them.", field="points"
            )
    return points

"""How a match ended."""

from dataclasses import dataclass
from enum import StrEnum

from league.names import word_key


class Finish(StrEnum):
    PINFALL = "pinfall"
    SUBMISSION = "submission"
    KNOCKOUT = "knockout"
    DISQUALIFICATION = "disqualification"
    COUNT_OUT = "count_out"
    STIPULATION = "stipulation"
    FORFEIT = "forfeit"
    TIME_LIMIT = "time_limit"
    DOUBLE_COUNT_OUT = "double_count_out"
    DOUBLE_DISQUALIFICATION = "double_disqualification"
    DRAW = "draw"
    NO_CONTEST = "no_contest"

    @property
    def is_draw(self) -> bool:
        return self in _DRAWS

    @property
    def has_winner(self) -> bool:
        return self not in _DRAWS and self is not Finish.NO_CONTEST

    @property
    def label(self) -> str:
        return self.replace("count_out", "count-out").replace("_", " ")


FINISH_WORDS = {word_key(finish): finish for finish in Finish} | {
    "pin": Finish.PINFALL,
    "ko": Finish.KNOCKOUT,
    "dq": Finish.DISQUALIFICATION,
    "doubledq": Finish.DOUBLE_DISQUALIFICATION,
    "timelimitdraw": Finish.TIME_LIMIT,
}
"""The words that a ruling may use for each finish, by `word_key`."""

_DRAWS = frozenset(
    {Finish.TIME_LIMIT, Finish.DOUBLE_COUNT_OUT, Finish.DOUBLE_DISQUALIFICATION, Finish.DRAW}
)


@dataclass(frozen=True, slots=True)
class Verdict:
    """How a match ended. `winner` is a side's index; `score` is each side's falls, if several."""

    winner: int | None
    finish: Finish
    rounds: int | None = None
    seconds: int | None = None
    score: tuple[int, ...] = ()

"""How well the automatic player wrestles, and how long each type of match lasts."""

from collections.abc import Iterator
from statistics import median

from benchmarks.bench import Bench, Figure
from benchmarks.wrestling.first_player import wins_against_it
from benchmarks.wrestling.match_types import lengths_and_endings
from benchmarks.wrestling.matches import (
    ATTACK_FORMS,
    habits_in,
    random_singles,
    singles,
    style_gains,
)
from league.games.wrestling.styles import STYLES

MATCHES = 2_000


def measure(bench: Bench) -> Iterator[Figure]:
    matches = min(MATCHES, 4 * bench.weeks)  # a short run plays fewer
    yield from _habits(matches)
    wins = _share(wins_against_it([sheet for sheet, _ in random_singles(matches)]), matches)
    yield Figure("Wins against the first release's player", wins, "%", 55, "at least")
    yield from _styles(matches)
    yield from lengths_and_endings(matches)


def _share(count: int, of: int) -> float:
    return 100 * count / of


def _habits(matches: int) -> Iterator[Figure]:
    habits = habits_in(singles(*pair) for pair in random_singles(matches))
    yield Figure("Moves with no chance, while another had one", habits.hopeless, "moves", 0)
    long_shots = _share(habits.long_shots, habits.finishers)
    yield Figure("Finishers tried at 10% or less", long_shots, "%", 2)
    repetitive = _share(habits.repetitive, matches)
    yield Figure("Matches with one move five times running", repetitive, "%", 3)
    pinfalls = sum(verdict.finish == "pinfall" for verdict in habits.verdicts)
    yield Figure("Matches ended by pinfall", _share(pinfalls, matches), "%", 50, "at least")
    minutes = median(verdict.seconds or 0 for verdict in habits.verdicts) / 60
    yield Figure("Median length", minutes, "minutes", 6, "at least")
    yield Figure("Median length", minutes, "minutes", 14)
    rarest = min(ATTACK_FORMS, key=habits.chosen.__getitem__)
    yield Figure(
        f"The rarest attack form, `{rarest}`", habits.chosen[rarest], "uses", 1, "at least"
    )


def _styles(matches: int) -> Iterator[Figure]:
    gains = style_gains(random_singles(matches, styles=0), STYLES)
    harmful = sum(gain.value < -gain.margin for gain in gains.values())
    yield Figure("Styles that lower a win rate beyond the margin", harmful, "styles", 0)
    name, worst = min(gains.items(), key=lambda entry: entry[1].value)
    yield Figure(f"The least gain, {name}'s (± {worst.margin:.1f})", worst.value, "points")

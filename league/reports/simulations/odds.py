"""Each side's chance, the finishes and the length, from many matches."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import median_low

from league.formats.document import Block, Document, Grid, Heading, Line
from league.formats.notation.result_lines import clock
from league.games.catalog import MAIN_GAME
from league.games.engine.house import Setting
from league.games.engine.simulations import Estimate, chance, gain
from league.games.engine.verdict import Finish, Verdict
from league.remedies import mention
from league.reports.edges import BookedEdge
from league.reports.house_rules import shown
from league.reports.phrasing import NOTHING, counted

_CHANGES = mention("the changes", set=True)
COMPARED = ("Now", "With changes")


@dataclass(frozen=True, slots=True)
class Matchup:
    sides: tuple[str, ...]
    rules: str
    type: str
    seed: str
    settings: dict[str, Setting]
    edges: tuple[BookedEdge, ...] = ()


@dataclass(frozen=True, slots=True)
class Odds:
    """Each side's chance, and how the matches ended. `draws` are all that nobody won.

    With `settings`, the figures are under them, `current` has those under the league's own rules,
    and `changes` each side's gain.
    """

    matches: int
    wins: dict[str, int]
    draws: int
    chances: dict[str, Estimate]
    finishes: dict[Finish, int]
    median_rounds: int | None
    median_seconds: int | None
    rules: str
    type: str
    seed: str
    settings: dict[str, Setting]
    current: "Odds | None" = None
    changes: dict[str, Estimate] | None = None
    edges: tuple[BookedEdge, ...] = ()
    """Those of the booked match between these sides, which the figures include."""


def odds_of(matchup: Matchup, played: Sequence[Verdict], current: Sequence[Verdict] = ()) -> Odds:
    winners, sides = Counter(verdict.winner for verdict in played), list(enumerate(matchup.sides))
    return Odds(
        len(played),
        {name: winners[side] for side, name in sides},
        winners[None],
        {name: rounded(chance(winners[side], len(played))) for side, name in sides},
        dict(Counter(verdict.finish for verdict in played).most_common()),
        _median(verdict.rounds for verdict in played),
        _median(verdict.seconds for verdict in played),
        matchup.rules,
        matchup.type,
        matchup.seed,
        matchup.settings,
        odds_of(replace(matchup, settings={}), current) if current else None,
        {name: rounded(gain(current, played, side)) for side, name in sides} if current else None,
        matchup.edges,
    )


def odds_document(odds: Odds) -> Document:
    runs = [odds.current, odds] if odds.current else [odds]
    heads = list(COMPARED) if odds.current else []
    sides = [[name, *(percent(run.chances[name]) for run in runs)] for name in odds.wins]
    if any(run.draws for run in runs):
        sides.append(["Nobody", *(percent(chance(run.draws, run.matches)) for run in runs)])
    columns = ["Winner", *(heads or ["Chance"])]
    if changes := odds.changes:
        columns.append("Change")
        sides = [[*row, signed(changes[row[0]]) if row[0] in changes else ""] for row in sides]
    terms = odds.type + ("" if odds.rules == MAIN_GAME else f", {odds.rules} rules")
    blocks: list[Block] = [Heading(f"{' vs '.join(odds.wins)} ({terms})")]
    blocks += (Line(f"As booked in {edge.match}, {edge}.") for edge in odds.edges)
    blocks += [changes_line(odds.settings)] if odds.current else []
    changed = "; with " + _CHANGES + f", {_length(odds)}" if odds.current else ""
    blocks += [
        Grid(columns, sides, columns[1:]),
        finishes_grid([run.finishes for run in runs]),
        Line(f"Median length: {_length(runs[0])}" + changed + "."),
        method(counted(odds.matches, "match", "matches") + " each way" * bool(heads), odds.seed),
    ]
    return Document(blocks)


def finishes_grid(runs: Sequence[Mapping[Finish, int]]) -> Grid:
    heads = COMPARED if len(runs) > 1 else ("Share",)
    rows = [
        [finish.label, *(percent(chance(run.get(finish, 0), sum(run.values()))) for run in runs)]
        for finish in dict.fromkeys(finish for run in runs for finish in run)
    ]
    return Grid(["Finish", *heads], rows, heads)


def method(played: str, seed: str) -> Line:
    return Line(f"From {played}, seed {seed}. Each ± holds 19 times in 20.", "quiet")


def rounded(estimate: Estimate) -> Estimate:
    return Estimate(round(estimate.value, 2), round(estimate.margin, 2))


def percent(estimate: Estimate) -> str:
    return f"{estimate.value:.1f}% ±{estimate.margin:.1f}"


def signed(estimate: Estimate) -> str:
    return f"{estimate.value:+z.1f} ±{estimate.margin:.1f}"


def changes_line(settings: Mapping[str, Setting]) -> Line:
    changes = ", ".join(f"{key}={shown(value)}" for key, value in settings.items())
    return Line("With " + _CHANGES + f": {changes}")


def _median(values: Iterable[int | None]) -> int | None:
    known = [value for value in values if value is not None]
    return median_low(known) if known else None


def _length(odds: Odds) -> str:
    rounds = NOTHING if odds.median_rounds is None else counted(odds.median_rounds, "round")
    return rounds if odds.median_seconds is None else f"{clock(odds.median_seconds)} ({rounds})"

"""What XP could buy one wrestler, and what each attribute and style is worth to all."""

import shlex
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from league.formats.document import Block, Document, Grid, Heading, Line
from league.games.engine.house import Setting
from league.games.engine.simulations import Estimate, Z
from league.games.engine.verdict import Finish
from league.games.wrestling.advancement import PRICES, Advance, Purchase
from league.remedies import mention
from league.reports.phrasing import NOTHING, counted, spaced
from league.reports.simulations.odds import (
    COMPARED,
    changes_line,
    finishes_grid,
    method,
    percent,
    rounded,
    signed,
)

_CLEAR = 3
"""Standard errors. Among thirty purchases, one would pass its margin by luck alone."""

_IN_CHARACTER = (
    "No style is a handicap by the rules. But the automatic player takes up a style's habits, "
    "such as Cheap Shots for Vicious, and those can lose more than the style gains. "
    "A standing order overrides a habit: see "
    + mention("the tactics", tactics=True)
    + ", such as cheat=never."
)


@dataclass(frozen=True, slots=True)
class Tip:
    """A purchase and its worth. A `clear` gain is too large to be luck, and `command` buys it."""

    purchase: str
    kind: Advance
    cost: int
    gain: Estimate
    per_xp: Estimate
    clear: bool
    affordable: bool
    command: str


@dataclass(frozen=True, slots=True)
class PurchaseAdvice:
    """What a wrestler could buy. `matches` were played for each, and `chance` is with none."""

    name: str
    xp: int
    chance: Estimate
    opponents: int
    matches: int
    seed: str
    purchases: tuple[Tip, ...]


@dataclass(frozen=True, slots=True)
class Worth:
    kind: Advance
    name: str
    gain: Estimate


@dataclass(frozen=True, slots=True)
class RulesBalance:
    """What each attribute and style is worth. `finishes` are of the unchanged sheets.

    `settings` and `current` are as in the odds.
    """

    matches: int
    sheets: int
    seed: str
    worth: tuple[Worth, ...]
    finishes: dict[Finish, int]
    settings: dict[str, Setting] = field(default_factory=dict)
    current: "RulesBalance | None" = None


def tip(name: str, purchase: Purchase, gain: Estimate, xp: int) -> Tip:
    cost, words = PRICES[purchase.advance], [name, purchase.advance, purchase.subject]
    if new := purchase.finisher:
        words.append(f"NAME:{new.kind}")
    return Tip(
        purchase_label(purchase),
        purchase.advance,
        cost,
        rounded(gain),
        rounded(Estimate(gain.value / cost, gain.margin / cost)),
        clear=gain.value > gain.margin * _CLEAR / Z,
        affordable=cost <= xp,
        # Scripts run this field as it stands, so it can't be a remedy.
        command=f"league xp spend {shlex.join(filter(None, words))}",
    )


def purchase_label(purchase: Purchase) -> str:
    if new := purchase.finisher:
        return f"{spaced(new.kind).capitalize()} finisher for {purchase.subject}"
    return _label(purchase.advance, purchase.subject)


def ranked_for_price(tips: Iterable[Tip]) -> tuple[Tip, ...]:
    """Purchases by gain for each XP. Clear gains come first, or a lucky cheap one would lead."""
    return tuple(sorted(tips, key=lambda tip: (not tip.clear, -tip.per_xp.value)))


def advice_document(advice: PurchaseAdvice) -> Document:
    def grid(tips: Sequence[Tip]) -> Grid:
        rows: list[list[str | int]] = [
            [t.purchase, t.cost, signed(t.gain), f"{t.per_xp.value:+z.2f} ±{t.per_xp.margin:.2f}"]
            for t in tips
        ]
        return Grid(["Purchase", "XP", "Gain", "For each XP"], rows, ["Gain", "For each XP"])

    clear = [tip for tip in advice.purchases if tip.clear]
    against = counted(advice.opponents, "opponent")
    blocks: list[Block] = [
        Heading(f"What {advice.name} could buy"),
        Line(f"Has {advice.xp} XP, and wins {percent(advice.chance)} against {against}."),
        Line("Gains are in points of win chance."),
    ]
    if clear:
        best = next((tip for tip in clear if tip.affordable), None)
        saving = f"The first needs {clear[0].cost - advice.xp} more XP."
        step = f"The best within reach: {best.command}" if best else saving
        blocks += [Heading("Clear gains", 2), grid(clear), Line(step)]
    if rest := advice.purchases[len(clear) :]:
        blocks += [Heading("No clear gain; more matches may find one", 2), grid(rest)]
    blocks += _on_losing_styles(advice.purchases)
    blocks.append(method(f"{counted(advice.matches, 'match', 'matches')} for each", advice.seed))
    return Document(blocks, grid(advice.purchases))


def balance_document(balance: RulesBalance) -> Document:
    runs = [balance.current, balance] if balance.current else [balance]
    heads = list(COMPARED) if balance.current else []
    gains = [{(w.kind, w.name): signed(w.gain) for w in run.worth} for run in runs]

    def grid(title: str, *kinds: Advance) -> Grid:
        rows = [
            [_label(*key), *(run.get(key, NOTHING) for run in gains)]
            for key in gains[0] | gains[-1]
            if key[0] in kinds
        ]
        return Grid([title, *(heads or ["Gain"])], rows, heads or ["Gain"])

    grids = (
        grid("Attribute", Advance.ATTRIBUTE, Advance.ENDURANCE),
        grid("Style", Advance.STYLE),
        finishes_grid([run.finishes for run in runs]),
    )
    sheets = counted(balance.sheets, "sheet")
    blocks: list[Block] = [
        Heading("What each attribute and style is worth"),
        Line(f"Points of win chance gained against an identical wrestler, over {sheets}."),
        *([changes_line(balance.settings)] if balance.current else []),
        *(table for table in grids if table.rows),
        *_on_losing_styles([worth for run in runs for worth in run.worth]),
        method(f"{counted(balance.matches, 'match', 'matches')} for each", balance.seed),
    ]
    return Document(blocks, grid("Change", *Advance))


def _on_losing_styles(rows: Sequence[Tip | Worth]) -> list[Block]:
    losing = any(row.kind is Advance.STYLE and row.gain.value < -row.gain.margin for row in rows)
    return [Line(_IN_CHARACTER, "quiet")] if losing else []


def _label(kind: Advance, subject: str) -> str:
    return subject if kind is Advance.STYLE else str(Purchase(kind, subject))

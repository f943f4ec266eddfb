"""The limits on a sheet."""

from collections.abc import Iterator
from dataclasses import dataclass

from league.errors import Code, LeagueError
from league.games.wrestling.sheet import Attribute, Sheet
from league.names import name_key
from league.remedies import do

FINISHERS = 2
STARTING_STYLES = 2
TOP_SCORE = 10
WEIGHT_SLACK = 3


@dataclass(frozen=True, slots=True)
class Budget:
    points: int
    styles: int = STARTING_STYLES


def faults(name: str, sheet: Sheet) -> Iterator[LeagueError]:
    """A refusal for each thing on a sheet that nobody may have, whatever the GM allows."""
    for attribute in Attribute:
        if not 1 <= (score := sheet.score(attribute)) <= TOP_SCORE + 1:
            yield LeagueError(
                f"{name}'s {attribute.title()} is {score}.",
                "scores run from 1 to 10, and one of them may be 11.",
                field=attribute.value,
            )
    elevens = [a.title() for a in Attribute if sheet.score(a) == TOP_SCORE + 1]
    if len(elevens) > 1:
        yield LeagueError(
            f"{name} has 11 in {' and '.join(elevens)}, but only one score may be 11.",
            "lower all but one to 10.",
            Code.ILLEGAL,
        )
    if sheet.weight < (least := sheet.strength - WEIGHT_SLACK):
        yield LeagueError(
            f"{name}'s Weight is {sheet.weight}, "
            f"but Strength {sheet.strength} needs at least {least}.",
            f"raise Weight to {least}, or lower Strength to {sheet.weight + WEIGHT_SLACK}.",
            Code.ILLEGAL,
            field="weight",
        )
    if len(sheet.finishers) != FINISHERS:
        yield LeagueError(
            f"A wrestler has two finishers, and {name} has {len(sheet.finishers) or 'none'}.",
            'give two, each as NAME:KIND, such as "Anvil Drop:power".',
            Code.ILLEGAL,
            field="finishers",
        )
    elif len({name_key(finisher.name) for finisher in sheet.finishers}) < FINISHERS:
        yield LeagueError(
            f"Both of {name}'s finishers are called {sheet.finishers[0].name}.",
            "rename one.",
            Code.TAKEN,
            field="finishers",
        )
    for style in sorted({s for s in sheet.styles if sheet.styles.count(s) > 1}):
        yield LeagueError(
            f"{name} has {style} twice.",
            "a style counts once: choose another.",
            Code.ILLEGAL,
            field="styles",
        )
    if not 0 <= sheet.bought_endurance <= 1000:
        yield LeagueError(
            f"{name}'s bought Endurance is {sheet.bought_endurance}.",
            "give 0 to 1,000.",
            field="bought_endurance",
        )


def overspending(
    name: str, sheet: Sheet, budget: Budget, waivable: bool = True
) -> Iterator[LeagueError]:
    """A refusal for each way that a sheet is over budget. The GM may waive these."""
    waive = do("admit a boss or veteran", over_budget=True, reason=...)
    waiver = ", or " + waive + "." if waivable else "."
    if (excess := sheet.points - budget.points) > 0:
        yield LeagueError(
            f"{name}'s attributes add up to {sheet.points}, but the budget is {budget.points}.",
            f"take {excess} off" + waiver,
            Code.CANT_AFFORD,
        )
    if len(sheet.styles) > budget.styles:
        yield LeagueError(
            f"{name} has {len(sheet.styles)} styles, but may have {budget.styles}.",
            f"drop {len(sheet.styles) - budget.styles}" + waiver,
            Code.ILLEGAL,
            field="styles",
        )

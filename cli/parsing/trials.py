"""What the commands that play many unrecorded matches share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from league.actions.access import opened, reading
from league.projections.view import View
from league.promotion.calendar import Day

from .shared import Shared

MAX_MATCHES = 1_000_000
MAX_FOR_EACH = 20_000


def _matches(most: int, about: str) -> object:
    return typer.Option("--matches", metavar="N", min=1, max=most, help=about)


Matches = Annotated[int | None, _matches(MAX_MATCHES, "Four times as many halves the margin.")]
MatchesForEach = Annotated[
    int | None, _matches(MAX_FOR_EACH, "For each row. Four times as many halves the margin.")
]
TrialSeed = Annotated[
    str | None, typer.Option("--seed", metavar="SEED", help="Give the same answer every time.")
]
Settings = Annotated[
    list[str] | None,
    typer.Option(
        "--set", metavar="KEY=VALUE", help="Compare with this house rule. Repeat for more."
    ),
]
Workers = Annotated[
    int | None,
    typer.Option("--workers", metavar="N", min=1, help="Processes to play on. Else one a core."),
]


@contextmanager
def glance(shared: Shared, as_of: Day, at_event: int | None) -> Iterator[View]:
    """The league, for as long as it takes to set up. It is closed before the playing begins."""
    with opened(shared.location) as database, reading(database, as_of, at_event) as view:
        yield view

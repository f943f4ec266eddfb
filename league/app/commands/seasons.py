"""Starting, running and ending seasons."""

from collections.abc import Sequence
from typing import Annotated

from league.actions.seasons import seasons
from league.actions.seasons.running import Weeks, run_weeks
from league.actions.unit_of_work import UnitOfWork
from league.app.parameters import CardSize, between
from league.app.queries.seasons import season_reply
from league.app.replies import Reply
from league.app.use_cases import command
from league.names import Seed
from league.promotion.calendar import Day
from league.promotion.matchmaking import CARD_SIZE
from league.reports.seasons.running import WeeksReport, weeks_document, weeks_report
from league.reports.seasons.seasons import SeasonReport


@command("season.start")
def start(
    work: UnitOfWork,
    name: str,
    date: Day = None,
    points: Sequence[str] = (),
    until: Day = None,
    keep_divisions: bool = False,
) -> Reply[SeasonReport]:
    """Start a season, with a fresh table."""
    season = seasons.start_season(
        work, name, date, points, until=until, keep_divisions=keep_divisions
    )
    return season_reply(work.view, season)


@command("season.end")
def end(work: UnitOfWork, date: Day = None) -> Reply[SeasonReport]:
    """End the running season, and show its summary and awards.

    The cards of its last day count for it.
    """
    return season_reply(work.view, seasons.end_season(work, date))


@command("season.division")
def set_division(
    work: UnitOfWork,
    division: str,
    wrestlers: Sequence[str] = (),
    season: str | None = None,
    remove: bool = False,
) -> Reply[SeasonReport]:
    """Put wrestlers in a division, which has a table of its own."""
    return season_reply(work.view, seasons.set_division(work, division, wrestlers, season, remove))


@command("season.run", later=True)
def run(
    work: UnitOfWork,
    weeks: Annotated[int, between(1, 10_000)],
    seed: Seed | None = None,
    from_: Day = None,
    matches: CardSize = CARD_SIZE,
) -> Reply[WeeksReport]:
    """Book and play weekly cards, using those already announced. It is one operation to undo."""
    cards = run_weeks(work, Weeks(weeks, from_, matches, seed))
    report = weeks_report(work.view, cards)
    return Reply(report, weeks_document(report))

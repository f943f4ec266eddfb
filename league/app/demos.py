"""A sample league, played for some weeks."""

import datetime as dt
from collections.abc import Callable, Sequence
from functools import partial
from importlib.resources import files
from typing import NamedTuple

from league.actions import titles, xp
from league.actions.cards import booking, schedule
from league.actions.house_rules import set_rule
from league.actions.imports.roster_import import import_roster
from league.actions.operations import founding
from league.actions.play.playing import run_card
from league.actions.unit_of_work import UnitOfWork
from league.formats.input_file import InputFile
from league.games.catalog import DEFAULT_RULES, MATCH_GAMES
from league.games.engine.dice import derive_seed
from league.principals import Principal
from league.progress import tracked
from league.projections.cards import find_card, matches_on
from league.projections.lineages import champions
from league.projections.wrestlers import WRESTLERS
from league.promotion.calendar import FIRST_NIGHT
from league.promotion.matches import Side
from league.store.database import Location

NAME = "Ironworks Wrestling"
TITLES = ("World", "Television")


class Script(NamedTuple):
    """A demo's name, its first operations, and those of each week, given the week and seed."""

    name: str
    opening: Sequence[Callable[[UnitOfWork], object]]
    weekly: Sequence[Callable[[UnitOfWork, int, str], object]]


def _promotion(rules: str) -> Script:
    return Script(NAME, (_enter, partial(_set_up, rules=rules)), (_book, _run, _award))


def _campaign() -> Script:
    from league.bowl.actions import demo

    return Script(demo.NAME, demo.OPENING, demo.WEEKLY)


DEMOS: dict[str, Callable[[], Script]] = {
    **{game: partial(_promotion, game) for game in MATCH_GAMES},
    "bowl": _campaign,
}


def build_demo(
    location: Location, script: Script, weeks: int, seed: str, by: Principal, dry_run: bool
) -> None:
    """Found a league and play it by a script. The same weeks and seed give the same league."""
    with founding(location, script.name, by, "demo", dry_run) as operation:
        for first in script.opening:
            with operation() as work:
                first(work)
        for week in tracked(range(1, weeks + 1), "Playing"):
            for step in script.weekly:
                with operation() as work:
                    step(work, week, seed)


def _enter(work: UnitOfWork) -> None:
    roster = files("league_fixtures") / "roster.csv"
    import_roster(work, InputFile(roster.name, roster.read_bytes()))


def _set_up(work: UnitOfWork, rules: str) -> None:
    work.open("Created the titles and set the rules")
    set_rule(work, DEFAULT_RULES.key, rules)
    for title in TITLES:
        titles.new_title(work, title)


def _book(work: UnitOfWork, week: int, seed: str) -> None:
    """Everyone wrestles once. Each belt is on the line when vacant, and in turns after that."""
    work.open(f"Booked Week {week}")
    card = schedule.new_card(work, f"Week {week}", FIRST_NIGHT + dt.timedelta(weeks=week - 1))
    free = sorted(work.view[WRESTLERS].ids(), key=lambda w: derive_seed(seed, card.id, w))
    belts = champions(work.view)
    holders = [reign.holders[0] for _, reign in belts if reign]
    main_events = []
    for turn, (title, reign) in enumerate(belts):
        if reign is None or week % len(belts) == turn:
            challengers = [wrestler for wrestler in free if wrestler not in holders]
            pair = [*(reign.holders if reign else ()), *challengers][:2]
            free = [wrestler for wrestler in free if wrestler not in pair]
            main_events.append((pair, [title.name]))
    undercard: list[tuple[list[str], list[str]]] = [
        (free[i : i + 2], []) for i in range(0, len(free) - 1, 2)
    ]
    for pair, stakes in (*undercard, *reversed(main_events)):
        booking.book_sides(work, card, [Side((w,)) for w in pair], booking.Stipulations(stakes))


def _run(work: UnitOfWork, week: int, seed: str) -> None:
    run_card(work, f"Week {week}", seed)


def _award(work: UnitOfWork, week: int, seed: str) -> None:
    played = matches_on(work.view, find_card(work.view, f"Week {week}"))
    longest = max(played, key=lambda match: (match.verdict and match.verdict.seconds) or 0)
    xp.award(work, [], 1, "Match of the night", xp.occasion(work.view, match=longest.id))

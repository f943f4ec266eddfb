"""A sample league, played for some weeks."""

import datetime as dt
from collections.abc import Callable, Sequence
from functools import partial
from importlib.resources import files
from typing import NamedTuple

from league.actions import feuds, titles, xp
from league.actions.cards import booking, promos, schedule
from league.actions.house_rules import set_rule
from league.actions.imports.roster_import import import_roster
from league.actions.matches import write_ups
from league.actions.operations import founding
from league.actions.play.playing import run_card
from league.actions.unit_of_work import UnitOfWork
from league.formats.input_file import InputFile
from league.formats.reading import Reading
from league.games.catalog import DEFAULT_RULES, MAIN_GAME, MATCH_GAMES
from league.games.engine.dice import derive_seed
from league.principals import Principal
from league.progress import tracked
from league.projections.cards import find_card, matches_on
from league.projections.lineages import champions
from league.projections.wrestlers import WRESTLERS, find_wrestler
from league.promotion.calendar import FIRST_NIGHT
from league.promotion.cards import Card
from league.promotion.matches import Side
from league.store.database import Location

NAME = "Ironworks Wrestling"
TITLES = ("World", "Television")
FEUD, RIVALS = "Bad Medicine", ("Johnny Sunrise", "Doc Sly")
FEUD_WEEKS = (1, 3, 5, 6)
"""When the rivals meet. The last settles it."""
CLOSING_WORD = "The black bag lay open on the mat. There was **nothing** in it but a sandwich."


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
    for name in ("roster.csv", "characters.toml"):
        import_roster(work, Reading(_fixture(name)), update=True)


def _fixture(name: str) -> InputFile:
    return InputFile(name, (files("league_fixtures") / name).read_bytes())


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
    rivals = [find_wrestler(work.view, name).id for name in RIVALS if week <= FEUD_WEEKS[-1]]
    belts = champions(work.view)
    holders = [reign.holders[0] for _, reign in belts if reign]
    main_events = []
    for turn, (title, reign) in enumerate(belts):
        if reign is None or week % len(belts) == turn:
            challengers = [wrestler for wrestler in free if wrestler not in (*holders, *rivals)]
            pair = [*(reign.holders if reign else ()), *challengers][:2]
            free = [wrestler for wrestler in free if wrestler not in pair]
            main_events.append((pair, booking.Stipulations([title.name])))
    free = [wrestler for wrestler in free if wrestler not in rivals]
    if week in FEUD_WEEKS:
        main_events.append((rivals, _grudge_match(work, card, week)))
    else:
        free = [*rivals[:1], *free, *rivals[1:]]
    undercard = [(free[i : i + 2], booking.Stipulations()) for i in range(0, len(free) - 1, 2)]
    for pair, terms in (*undercard, *reversed(main_events)):
        booking.book_sides(work, card, [Side((w,)) for w in pair], terms)
    for promo in _fixture("promos.toml").toml()["promo"] if rivals else ():
        if promo["week"] == week:
            wrestler = find_wrestler(work.view, promo["wrestler"])
            aired = promos.put_on_the_card(work, card.id, wrestler, promo["text"])
            promos.score(work, aired.id, promo["score"])


def _grudge_match(work: UnitOfWork, card: Card, week: int) -> booking.Stipulations:
    if week == FEUD_WEEKS[0]:
        feuds.new_feud(work, FEUD, RIVALS, card.date)
    if week < FEUD_WEEKS[-1]:
        return booking.Stipulations()
    has_cages = booking.game_for(work.view, card.date).name == MAIN_GAME
    return booking.Stipulations(type="cage" if has_cages else "no-dq", shot=TITLES[0])


def _run(work: UnitOfWork, week: int, seed: str) -> None:
    card = run_card(work, f"Week {week}", seed)
    if week == FEUD_WEEKS[-1]:
        (last,) = (match for match in matches_on(work.view, card) if match.booking.shot)
        write_ups.closing_word(work, last.id, CLOSING_WORD)
        feuds.end_feud(work, FEUD, card.date)


def _award(work: UnitOfWork, week: int, seed: str) -> None:
    played = matches_on(work.view, find_card(work.view, f"Week {week}"))
    longest = max(played, key=lambda match: (match.verdict and match.verdict.seconds) or 0)
    xp.award(work, [], 1, "Match of the night", xp.occasion(work.view, match=longest.id))

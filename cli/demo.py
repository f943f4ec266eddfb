"""`league demo`."""

import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from league.actions.access import opened, reading
from league.app.demos import DEMOS, build_demo
from league.formats.document import Block, Document, Heading, Line
from league.games.catalog import MAIN_GAME, MATCH_GAMES
from league.names import look_up
from league.projections.cards import last_card
from league.projections.view import View
from league.reports.cards import card_document, card_report
from league.reports.seasons.standings import standings, standings_document
from league.reports.status import champions_blocks, champions_now
from league.store.dialects import dialect_for

from .init import Founded
from .parsing.commands import Commands
from .parsing.options import DryRun
from .parsing.shared import FILE_NAME, Shared
from .printing.messages import DRY_RUN, say
from .printing.output import Output, said

commands = Commands()


@commands.plain("demo", "league demo sample --weeks 12")
def demo(
    shared: Shared,
    folder: Annotated[
        str | None,
        typer.Argument(metavar="[DIR]", help="Where to put league.db. Else here, or at --db."),
    ] = None,
    weeks: Annotated[
        int,
        typer.Option(
            min=0,
            max=10_000,
            metavar="N",
            help="Weeks to play: a card of six matches, or an episode.",
        ),
    ] = 6,
    seed: Annotated[
        str, typer.Option("--seed", metavar="SEED", help="Another seed gives another history.")
    ] = "demo",
    game: Annotated[
        str, typer.Option("--game", metavar="GAME", help="wrestling, pccs or bowl.")
    ] = MAIN_GAME,
    dry_run: DryRun = False,
) -> Output:
    """Build a sample league of twelve invented wrestlers, and play it for some weeks.

    With --game bowl it is a Blood Bowl campaign, with an episode and a match each week.
    """
    if folder and shared.db:
        raise typer.BadParameter("give a folder or --db, not both.")
    tour = look_up("game", game, _TOURS)
    location = str(Path(folder, FILE_NAME)) if folder else shared.named or FILE_NAME
    with _folder(folder):
        build_demo(location, weeks, seed, game=game, actor=shared.actor, dry_run=dry_run)
    founded = Founded(look_up("game", game, DEMOS)().name, dialect_for(location).name)
    if dry_run:
        say(DRY_RUN)
        return said(founded, "The demo can be built there.")
    with opened(location) as database, reading(database) as view:
        return _shown(founded, tour(view), folder)


@contextmanager
def _folder(folder: str | None) -> Iterator[None]:
    """Makes the folder, and takes it away again if nothing came to be in it."""
    path = Path(folder or ".")
    made = not path.exists()
    path.mkdir(parents=True, exist_ok=True)
    try:
        yield
    finally:
        if made and not any(path.iterdir()):
            path.rmdir()


class Tour(NamedTuple):
    """What to show of a new demo, and commands to try on it with what each is for."""

    blocks: list[Block]
    tries: list[tuple[str, str]]


def _promotion(view: View) -> Tour:
    tries = [('wrestler show "Iron Anvil"', "a character sheet"), ("status", "what needs the GM")]
    blocks: list[Block] = []
    if last := last_card(view):
        card = card_report(view, last)
        main_event = card.matches[-1].id
        blocks += [*card_document(card).blocks, *standings_document(standings(view)).blocks]
        tries[:0] = [
            (f"match show {main_event}", "the main event, blow by blow"),
            (f"match audit {main_event} --round 1", "every die of its first round"),
            ("title history World", "the lineage"),
        ]
    return Tour([*blocks, *champions_blocks(champions_now(view))], tries)


def _campaign(view: View) -> Tour:
    from .bowl.tour import tour

    return Tour(*tour(view))


_TOURS = dict.fromkeys(MATCH_GAMES, _promotion) | {"bowl": _campaign}


def _shown(founded: Founded, tour: Tour, folder: str | None) -> Output:
    width = max(len(command) for command, _ in tour.tries)
    steps = [f"cd {shlex.quote(folder)}"] if folder else []
    steps += (f"league {command:<{width}}  # {why}" for command, why in tour.tries)
    blocks = [
        Line(f"{founded.name} is in {founded.db}.", "strong"),
        *tour.blocks,
        Heading("Try next"),
    ]
    blocks += (Line(step, indent=1) for step in steps)
    return Output(founded, Document(blocks))

"""The commands that make a league: where it goes, and what the demo shows of itself."""

from dataclasses import replace

import typer

from league.app import Database, execute, opened, reading
from league.formats.document import Block, Document, Heading, Line
from league.names import word_key
from league.principals import LOCAL
from league.reports.status import champions_blocks, champions_now

from .invocations import Invocation
from .parsing.shared import FILE_NAME
from .printing import streams
from .printing.remedies import quoted

Tour = tuple[list[Block], list[tuple[str, str]]]
"""What to show of a new demo, and commands to try on it with what each is for."""


def found(call: Invocation) -> None:
    call.run(call.shared.named or FILE_NAME)


def demo(call: Invocation) -> None:
    folder, weeks = call.parameters["folder"], call.parameters["weeks"]
    if folder and call.shared.db:
        raise typer.BadParameter("give a folder or --db, not both.")
    outcome = call.execute(place := call.shared.named or FILE_NAME)
    if call.dry_run:
        return call.print(outcome)
    with opened(outcome.report.db if folder else place) as database:
        campaign = word_key(call.parameters["game"]) == "bowl"
        blocks, tries = (_campaign if campaign else _promotion)(database, played=weeks > 0)
    width = max(len(command) for command, _ in tries)
    steps = [f"cd {quoted(folder)}"] if folder else []
    if streams.ON_WINDOWS:  # its two shells share no way to write a comment
        steps += (f"league {command}" for command, _ in tries)
    else:
        steps += (f"league {command:<{width}}  # {why}" for command, why in tries)
    blocks += [Heading("Try next"), *(Line(step, indent=1) for step in steps)]
    blocks += [Heading("In a browser"), *(Line(step, indent=1) for step in _signing_in(campaign))]
    return call.print(replace(outcome, document=Document([*outcome.document.blocks, *blocks])))


def _promotion(database: Database, played: bool) -> Tour:
    tries = [('wrestler show "Iron Anvil"', "a character sheet"), ("status", "what needs the GM")]
    blocks: list[Block] = []
    if played:
        card = execute(database, "card.show", {"card": "last", "with": "standings"}, by=LOCAL)
        main_event = card.report.matches[-1].id
        blocks += card.document.blocks
        tries[:0] = [
            ("card show last --story", "the whole show, with its promos"),
            (f"match show {main_event}", "the main event, blow by blow"),
            (f"match audit {main_event} --round 1", "every die of its first round"),
            ("title history World", "the lineage"),
            ("feud show f1", "the feud, week by week"),
        ]
    with reading(database) as view:
        return [*blocks, *champions_blocks(champions_now(view))], tries


def _campaign(database: Database, played: bool) -> Tour:
    team = execute(database, "bowl.team.list", {}, by=LOCAL).report[0].name
    tries = [
        (f"bowl team show {team}", "the team's sheet"),
        ("bowl character list", "who is in the story"),
    ]
    blocks: list[Block] = []
    if played:
        blocks += execute(database, "bowl.episode.show", {"team": team}, by=LOCAL).document.blocks
        tries += [
            ("bowl fight show last", "a fight, blow by blow"),
            ("bowl fight audit last --turn 1", "every die of its first turn"),
        ]
    return [*blocks, *execute(database, "bowl.standings", {}, by=LOCAL).document.blocks], tries


def _signing_in(campaign: bool) -> list[str]:
    return [
        'league bowl character correct "Odo Brack" --player Sam --reason "Sam joins"'
        if campaign
        else 'league wrestler edit "Kid Comet" --player Sam',
        "league serve --sign-in",
        "Open the link that it prints, and you are the GM.",
        "To be a player, invite Sam under Players, and open that link in a private window.",
    ]

"""`league bowl fight`: by the dice alone, at the table, or a command at a time."""

from typing import Annotated

import typer

from league.actions.play import live
from league.actions.play.seating import Seating
from league.actions.unit_of_work import UnitOfWork
from league.bowl.actions import fights
from league.bowl.actions.fights import LiveFight

from ..parsing.commands import Commands
from ..parsing.options import DryRun, Reason, Seed
from ..parsing.shared import Shared
from ..printing.output import Output
from ..table.options import Answers, RequestNumber, RulingWords, seating_options
from .fight import highlights, posted
from .options import FightId, character_names

commands = Commands()

_SIDES = 'Teams, characters and extras, such as "Reavers vs Grum & 2 Orc Blitzers".'

Sides = Annotated[str, typer.Argument(metavar="SIDES", help=_SIDES)]
SidesOrId = Annotated[
    str, typer.Argument(metavar="SIDES", help=f"{_SIDES} Or the id of a fight in progress.")
]
Rerolls = Annotated[int, typer.Option(metavar="N", help="Re-rolls for each side that is no team.")]
Fans = Annotated[
    int, typer.Option(metavar="N", help="The fan factor of each side that is no team.")
]

seats_fighters = seating_options("fighter, side or player", character_names)


@commands.change("new", 'league bowl fight new "Reavers vs The Watch: 3 Humans with daggers"')
def new(work: UnitOfWork, sides: Sides, rerolls: Rerolls = 0, fans: Fans = 0) -> Output:
    """Line a fight up, without rolling yet.

    A team's name stands for its characters in the episode, backed by its staff. Extras are a
    number, a race, and perhaps a position and a weapon. `NAME:` in front names a side.
    """
    return posted(work.view, fights.line_up(work, sides, rerolls, fans).fight(work.view))


@commands.change("run", 'league bowl fight run "Reavers vs 2 Orcs"')
def run(
    work: UnitOfWork, sides: SidesOrId, rerolls: Rerolls = 0, fans: Fans = 0, seed: Seed = None
) -> Output:
    """Have the automatic player fight it to the end, and tell the highlights."""
    contest = fights.new_or_open(work, sides, rerolls, fans)
    fights.run(work, contest, seed)
    return highlights(work.view, contest.fight(work.view))


@commands.change("start", 'league bowl fight start "Reavers vs 2 Orcs" --human Reavers')
@seats_fighters
def start(
    work: UnitOfWork,
    sides: SidesOrId,
    seating: Seating,
    rerolls: Rerolls = 0,
    fans: Fans = 0,
    seed: Seed = None,
) -> Output:
    """Start a fight, and play until a person is needed.

    The program rolls unless --dice says otherwise. People answer for everyone unless --human
    names some.
    """
    contest = fights.new_or_open(work, sides, rerolls, fans)
    fights.start(work, contest, seating, seed)
    return posted(work.view, contest.fight(work.view), seats=True)


@commands.plain("play", 'league bowl fight play "Reavers vs 2 Orcs" --human Reavers')
@seats_fighters
def play(
    shared: Shared,
    sides: SidesOrId,
    seating: Seating,
    rerolls: Rerolls = 0,
    fans: Fans = 0,
    seed: Seed = None,
    dry_run: DryRun = False,
) -> Output | None:
    """Play a fight at the table, from the start or from where it stands.

    Every answer is saved as it is given. Type `help` at the prompt, or `card NAME` to play one
    of their cards. --dry-run shows the first question.
    """
    from .table import play_fight

    def sit_down(work: UnitOfWork) -> LiveFight:
        contest = fights.new_or_open(work, sides, rerolls, fans)
        live.resume(work, contest, seating, seed)
        return contest

    return play_fight(shared, sit_down, dry_run)


@commands.change("answer", "league bowl fight answer bf3 blitz grum 6")
def answer(
    work: UnitOfWork, fight: FightId, words: Answers, request: RequestNumber = None
) -> Output:
    """Answer what is asked. If one answer is refused, none is kept.

    Give a die's face without modifiers, or a choice by its first letters. `auto` leaves one
    question to the program.
    """
    contest = LiveFight.find(work.view, fight)
    live.answer(work, contest, words, request)
    return posted(work.view, contest.fight(work.view))


@commands.change("ruling", 'league bowl fight ruling bf3 down Grum --reason "The chandelier"')
def ruling(
    work: UnitOfWork,
    fight: FightId,
    words: RulingWords,
    reason: Reason,
    request: RequestNumber = None,
) -> Output:
    """Make a referee's ruling in a fight in progress. The audit shows its reason.

    \b
      modifier NAME -1   strength NAME +1   reroll NAME   turnover   story
      down NAME          injure NAME        stun NAME     knock_out NAME
      remove NAME        restore NAME       end [NAME]
    """
    contest = LiveFight.find(work.view, fight)
    live.rule(work, contest, words, reason, request)
    return posted(work.view, contest.fight(work.view))


@commands.change("seat", "league bowl fight seat bf3 --auto Grum")
@seats_fighters
def seat(work: UnitOfWork, fight: FightId, seating: Seating) -> Output:
    """Change who answers or rolls in a fight in progress.

    What you leave out stays as it is. With nobody left to ask, the fight is played to its end.
    """
    contest = LiveFight.find(work.view, fight)
    live.reseat(work, contest, seating)
    return posted(work.view, contest.fight(work.view), seats=True)

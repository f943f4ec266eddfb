"""`league match`: live play, at the table or a command at a time."""

from dataclasses import replace
from functools import partial

from league.actions.access import opened, reading, writing
from league.actions.dependents import settle
from league.actions.play import live, live_matches
from league.actions.play.live_matches import LiveMatch
from league.actions.play.seating import Seating
from league.actions.unit_of_work import UnitOfWork
from league.formats.document import Block, Document, Heading, Line
from league.projections.matches import billing
from league.projections.view import View
from league.reports.matches import match_group, match_report
from league.reports.play.pause_text import pause_blocks, seats_line
from league.reports.play.pauses import Pause, pause_in

from ..parsing.commands import Commands, LaterOption
from ..parsing.options import DryRun, MatchId, Reason, Seed
from ..parsing.shared import Shared
from ..printing.output import Output, print_output, print_receipt, said
from ..table.options import Answers, RequestNumber, RulingWords, Since, seats_wrestlers

commands = Commands()


@commands.plain("play", 'league match play m12 --dice mixed --human "Iron Anvil"')
@seats_wrestlers
def play(
    shared: Shared,
    match: MatchId,
    seating: Seating,
    seed: Seed = None,
    later: LaterOption = None,
    dry_run: DryRun = False,
) -> Output | None:
    """Play a match at the table, from the bell or from where it stands.

    People answer for everyone unless --human names some, and the program rolls unless --dice
    says otherwise. Every answer is saved as it is given. Type `help` at the prompt.
    --dry-run shows the first question and stops.
    """
    from ..table.keyboard import at_the_table, need_a_terminal
    from ..table.matches import announce, play_out
    from ..table.scribe import RetryingWriter

    with opened(shared.location) as database:
        with reading(database) as view:
            contest = LiveMatch.find(view, match)
        scribe = RetryingWriter(database, shared.actor, later)
        sit_down = partial(live_matches.sit_down, contest=contest, seating=seating, seed=seed)
        if dry_run:
            with writing(database, shared.actor, dry_run, later) as work:
                sit_down(work)
                print_output(_played(work, contest, seats=True), shared)
            print_receipt(work, shared)
            return None
        need_a_terminal("`league match start`, `next` and `answer`")
        with at_the_table(shared, f"league match play {contest.id}"):
            scribe.write(sit_down)
            announce(scribe, contest)
            play_out(scribe, contest)
        with reading(database) as view:
            return said(match_report(view, contest.match(view)))


@commands.change(
    "start", 'league match start m12 --human "Iron Anvil" --ask key-moments', later=True
)
@seats_wrestlers
def start(work: UnitOfWork, match: MatchId, seating: Seating, seed: Seed = None) -> Output:
    """Ring the bell, and play until a person is needed.

    The program rolls unless --dice says otherwise. People answer for everyone unless --human
    names some. With --dice auto and no other choice of seats, the program plays it all.
    """
    contest = LiveMatch.find(work.view, match)
    live_matches.start(work, contest, seating, seed)
    return _played(work, contest, seats=True)


@commands.report("next", "league match next m12 --format discord")
def next_question(view: View, match: MatchId, since: Since = None) -> Output:
    """Tell what has happened since the last question, and what is asked now."""
    contest = LiveMatch.find(view, match)
    logged = contest.latest(view)
    pause = pause_in(view, logged, since) if logged else None
    waiting = pause.waiting if pause and not contest.obstacle(view) else None
    return Output(waiting, _post(view, contest, pause))


@commands.change("answer", "league match answer m12 body_blow 7 3", later=True)
def answer(
    work: UnitOfWork, match: MatchId, words: Answers, request: RequestNumber = None
) -> Output:
    """Answer what is asked. If one answer is refused, none is kept.

    Give a die's face without modifiers, or a choice by its first letters. `auto` leaves one
    question to the program. `chant` and `tap` may come at any point, and `chant:NAME` speaks
    for someone who isn't being asked.
    """
    contest = LiveMatch.find(work.view, match)
    live.answer(work, contest, words, request)
    return _played(work, contest)


@commands.change("ruling", 'league match ruling m12 referee down --reason "Ref bump"', later=True)
def ruling(
    work: UnitOfWork,
    match: MatchId,
    words: RulingWords,
    reason: Reason,
    request: RequestNumber = None,
) -> Output:
    """Make a GM's ruling in a match in progress. The audit shows its reason.

    \b
    In wrestling:
      modifier NAME -2     damage NAME 3      heal NAME 3      stun NAME [TURNS]
      referee down|up      weapon NAME chair  waive-finishers
      run-in NAME against NAME [TURNS]        finish NAME FINISH, or finish draw
    In PCCS:
      surprise NAME        strikes on|off     modifier NAME -2
      damage NAME 3 [pd|sp]    heal NAME 3    finish FINISH [WINNER]
    """
    contest = LiveMatch.find(work.view, match)
    live.rule(work, contest, words, reason, request)
    return _played(work, contest)


@commands.change("seat", 'league match seat m12 --auto "El Halcon"', later=True)
@seats_wrestlers
def seat(work: UnitOfWork, match: MatchId, seating: Seating) -> Output:
    """Change who answers or rolls in a match in progress.

    What you leave out stays as it is. With nobody left to ask, the match is played to its end.
    """
    contest = LiveMatch.find(work.view, match)
    live.reseat(work, contest, seating)
    return _played(work, contest, seats=True)


def _played(work: UnitOfWork, contest: LiveMatch, seats: bool = False) -> Output:
    settle(work)
    view, logged = work.view, contest.latest(work.view)
    pause = pause_in(view, logged) if logged else None
    return Output(match_report(view, contest.match(view)), _post(view, contest, pause, seats))


def _post(view: View, contest: LiveMatch, pause: Pause | None, seats: bool = False) -> Document:
    match = contest.match(view)
    blocks: list[Block] = [Heading(billing(view, match))]
    if pause and seats:
        blocks.append(Line(seats_line(pause), "quiet"))
    if pause and match.playing:
        blocks += pause_blocks(pause)
        if pause.asked is None:
            blocks.append(Line(f"Nobody is seated: see `league match seat {match.id}`.", "quiet"))
        return Document(blocks)
    if pause:
        blocks += pause_blocks(replace(pause, asked=None))
    blocks.append(match_group(match_report(view, match)))
    if match.status == "booked":
        blocks.append(Line("It has not started.", "quiet"))
    return Document(blocks)

"""Playing matches, by the dice alone or with people answering, and sealing a card's dice."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from league.actions.play import clocks, live, live_cards, live_matches, playing, sealing
from league.actions.play.live_matches import LiveMatch
from league.actions.play.seating import Seating, When
from league.actions.unit_of_work import UnitOfWork
from league.app.commands.cards import settled_card
from league.app.commands.matches import settled_match
from league.app.done import Done
from league.app.replies import Reply
from league.app.use_cases import Owners, command, query
from league.formats.document import Block, Document, Heading, Line
from league.names import NumberOrText, Seed
from league.principals import Role
from league.projections.cards import find_card
from league.projections.matches import find_match
from league.projections.view import View
from league.promotion.cards import Card
from league.promotion.matches import Match
from league.remedies import see
from league.reports.matches import MatchReport
from league.reports.play.pause_text import pause_blocks, seats_line
from league.reports.play.pauses import Pause
from league.reports.play.seals import SealReport, seal_document, seal_report
from league.reports.play.waiting import Waiting


@command("card.run", settled_card, later=True)
def run_card(
    work: UnitOfWork, card: str, seed: Seed | None = None, except_: Sequence[str] = ()
) -> Card:
    """Have the dice play a card's booked matches."""
    return playing.run_card(work, card, seed, except_)


@command("card.play", settled_card, later=True)
def play_card(
    work: UnitOfWork,
    card: str,
    seating: Seating,
    seed: Seed | None = None,
    match: str | None = None,
) -> Card:
    """Take the table through a whole card, and then hand out the XP.

    It carries on from wherever the card stands. The options are those for playing one match.
    A dry run checks them, and shows the running order.
    """
    found = live_cards.check_seating(work.view, find_card(work.view, card), seating)
    if match is not None:  # the prompt brings each to the table in turn
        live_cards.sit_down(work, LiveMatch.find(work.view, match), seating, seed)
    return found


@command("match.run", settled_match, later=True)
def run_match(work: UnitOfWork, match: str, seed: Seed | None = None) -> Match:
    """Have the dice play a match, from the bell or from where it stands."""
    return playing.run_match(work, match, seed)


def _played(done: Done, contest: LiveMatch, seats: bool = False) -> Reply[MatchReport]:
    view = done.view
    return Reply(contest.report(view), _posted(view, contest, contest.pause(view), seats))


def _seated(done: Done, contest: LiveMatch) -> Reply[MatchReport]:
    return _played(done, contest, seats=True)


@command("match.play", _seated, later=True)
def play(work: UnitOfWork, match: str, seating: Seating, seed: Seed | None = None) -> LiveMatch:
    """Play a match at the table, from the bell or from where it stands.

    People answer for everyone unless some are named, and the program rolls unless told otherwise.
    Every answer is saved as it is given. Type `help` at the prompt. A dry run shows the first
    question and stops.
    """
    live_matches.sit_down(work, contest := LiveMatch.find(work.view, match), seating, seed)
    return contest


@command("match.start", _seated, later=True)
def start(work: UnitOfWork, match: str, seating: Seating, seed: Seed | None = None) -> LiveMatch:
    """Ring the bell, and play until a person is needed.

    People answer for everyone unless some are named, and the program rolls unless told otherwise.
    With automatic dice and no other choice of seats, the program plays it all.
    """
    live_matches.start(work, contest := LiveMatch.find(work.view, match), seating, seed)
    return contest


@query("match.next", Role.VISITOR)
def next_question(view: View, match: str, since: int | None = None) -> Reply[Waiting | None]:
    """Tell what has happened since the last question, and what is asked now."""
    contest = LiveMatch.find(view, match)
    pause = contest.pause(view, since)
    return Reply(pause.waiting if pause else None, _posted(view, contest, pause))


def _in_the_match(view: View, given: Mapping[str, Any]) -> Collection[str]:
    return find_match(view, given["match"]).booking.wrestlers


@command(
    "match.answer",
    _played,
    later=True,
    owners=Owners(("match", "answers", "request"), _in_the_match),
)
def answer(
    work: UnitOfWork, match: str, answers: Sequence[NumberOrText], request: int | None = None
) -> LiveMatch:
    """Answer what is asked. If one answer is refused, none is kept.

    Give a die's face without modifiers, or a choice by its first letters or its name on the
    sheet. `auto` leaves one question to the program. `chant` and `tap` may come at any point,
    and `chant:NAME` speaks for someone who isn't being asked.
    """
    return live.answer(work, LiveMatch.find(work.view, match), answers, request)


@command("match.ruling", _played, later=True)
def ruling(
    work: UnitOfWork,
    match: str,
    what: Sequence[NumberOrText],
    reason: str,
    request: int | None = None,
) -> LiveMatch:
    """Make a GM's ruling in a match in progress. The audit shows its reason.

    \b
    In wrestling:
      modifier NAME -2     damage NAME 3      heal NAME 3      stun NAME [TURNS]
      referee down|up      weapon NAME chair  waive-finishers
      run-in NAME against NAME [TURNS]        finish NAME FINISH, or finish draw
      manager NAME against NAME
    In PCCS:
      surprise NAME        strikes on|off     modifier NAME -2
      damage NAME 3 [pd|sp]    heal NAME 3    finish FINISH [WINNER]
    """
    return live.rule(work, LiveMatch.find(work.view, match), what, reason, request)


@command("match.seat", _seated, later=True)
def seat(work: UnitOfWork, match: str, seating: Seating) -> LiveMatch:
    """Change who answers or rolls in a match in progress.

    What you leave out stays as it is. With nobody left to ask, the match is played to its end.
    """
    return live.reseat(work, LiveMatch.find(work.view, match), seating)


@command("match.ask", _seated, later=True, owners=Owners(("match", "name", "when"), _in_the_match))
def ask(work: UnitOfWork, match: str, name: str, when: When) -> LiveMatch:
    """Change when one wrestler's player is asked: for all choices, at key moments, or never."""
    return live.ask_when(work, LiveMatch.find(work.view, match), name, when)


@command("match.clock", _played)
def clock(
    work: UnitOfWork,
    match: str,
    pause: bool = False,
    resume: bool = False,
    extend: str | None = None,
) -> LiveMatch:
    """Pause or resume the clock, or give the present question more time."""
    clocks.adjust(work, contest := LiveMatch.find(work.view, match), pause, resume, extend)
    return contest


def _posted(view: View, contest: LiveMatch, pause: Pause | None, seats: bool = False) -> Document:
    """What has just happened in a match, and then its next question or its result."""
    match = contest.match(view)
    blocks: list[Block] = [Heading(contest.billing(view))]
    blocks += [Line(seats_line(pause), "quiet")] if pause and seats else []
    blocks += pause_blocks(pause) if pause else []
    if not match.playing:
        blocks += contest.result(view)
    elif pause and pause.asked is None:
        seating = see("the seats", "match.seat", match=match.id)
        blocks.append(Line("Nobody is seated: " + seating + ".", "quiet"))
    if match.status == "booked":
        blocks.append(Line("It has not started.", "quiet"))
    return Document(blocks)


def _seal(view: View, card: Card) -> Reply[SealReport]:
    report = seal_report(view.log, card)
    return Reply(report, seal_document(report, card))


@command("card.commit")
def commit(work: UnitOfWork, card: str) -> Reply[SealReport]:
    """Seal a card: publish a commitment to a secret seed.

    Post the commitment, then collect a word from each player.
    """
    return _seal(work.view, sealing.commit(work, card))


@command("card.word")
def add_word(work: UnitOfWork, card: str, word: str, by: str | None = None) -> Reply[SealReport]:
    """Mix a player's word into a sealed card's dice."""
    return _seal(work.view, sealing.add_word(work, card, word, by))


@command("card.reveal")
def reveal(work: UnitOfWork, card: str) -> Reply[SealReport]:
    """Reveal a sealed card's seed before the card is over.

    When its last match ends, the seed is revealed without this.
    """
    return _seal(work.view, sealing.reveal(work, card))


@query("card.seal", Role.VISITOR)
def show_seal(view: View, card: str) -> Reply[SealReport]:
    """Show a card's commitment, words and revealed seed."""
    return _seal(view, find_card(view, card))

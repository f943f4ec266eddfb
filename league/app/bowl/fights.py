"""Fights: playing them as any contest is played, telling them, and putting them right."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from league.actions.play import clocks, live, retakes
from league.actions.play.seating import Seating, When
from league.actions.unit_of_work import UnitOfWork
from league.app.done import Done
from league.app.queries.matches import audit_reply
from league.app.replies import Reply, combined
from league.app.use_cases import Owners, command, query
from league.bowl.actions import corrections, fights, reserves
from league.bowl.actions.fights import LiveFight
from league.bowl.projections.fights import find_fight
from league.bowl.reports.fights import (
    FightReport,
    fight_report,
    fight_reports,
    fights_document,
    pause_of,
)
from league.bowl.reports.pauses import how_to_go_on, pause_document
from league.bowl.reports.stories import ToldFight, fight_story, story_document
from league.bowl.rules.fight.faces import one_face_each
from league.formats.document import Line
from league.games.engine.play import Seats
from league.names import NumberOrText, Seed, look_up
from league.principals import Role
from league.projections.view import View
from league.reports.changes import Consequences
from league.reports.play.audit import Audit, audit
from league.reports.play.waiting import Waiting


@dataclass(frozen=True, slots=True)
class CorrectedFight(Consequences, FightReport):
    """A fight and what correcting it changed. Its `dependents` stand as they were fought."""


@dataclass(frozen=True, slots=True)
class Sides:
    """Who fights. `rerolls` and `fans` are for each side that is no team."""

    sides: str
    rerolls: int = 0
    fans: int = 0

    def fight(self, work: UnitOfWork) -> LiveFight:
        """A new fight, or the one whose id was given in place of its sides."""
        return fights.new_or_open(work, self.sides, self.rerolls, self.fans)


def posted(view: View, contest: LiveFight, seats: bool = False) -> Reply[FightReport]:
    """What has just happened in a fight, and then its next question or its result."""
    report = fight_report(view, fight := contest.fight(view))
    return Reply(report, pause_document(report, pause_of(view, fight), seats))


def _played(done: Done, contest: LiveFight) -> Reply[FightReport]:
    return posted(done.view, contest)


def _seated(done: Done, contest: LiveFight) -> Reply[FightReport]:
    return posted(done.view, contest, seats=True)


@query("bowl.fight.show", Role.VISITOR)
def show(view: View, fight: str, short: bool = False) -> Reply[ToldFight]:
    """Tell a fight as a story."""
    report = fight_report(view, find_fight(view, fight))
    story = fight_story(view, report, short)
    told = combined(ToldFight, report, commentary=story.remarks)
    return Reply(told, story_document(report, story))


@query("bowl.fight.list", Role.VISITOR)
def list_fights(view: View) -> Reply[list[FightReport]]:
    """List the fights, oldest first."""
    reports = fight_reports(view)
    return Reply(reports, fights_document(reports))


@query("bowl.fight.next", Role.VISITOR)
def next_question(view: View, fight: str, since: int | None = None) -> Reply[Waiting | None]:
    """Tell what has happened since the last question, and what is asked now."""
    pause = pause_of(view, found := find_fight(view, fight), since)
    return Reply(pause.waiting, pause_document(fight_report(view, found), pause))


@query("bowl.fight.audit", Role.VISITOR)
def audit_fight(
    view: View,
    fight: str,
    turn: str | None = None,
    fighter: str | None = None,
    take: int | None = None,
) -> Reply[Audit]:
    """List every step of a fight with its dice, and check it against the rules.

    It exits with 3 if the record and the rules disagree.
    """
    found = find_fight(view, fight)
    name = look_up("fighter", fighter, {n: n for n in found.names.values()}) if fighter else None
    whole = audit(view, found.id, found.take if take is None else take)
    return audit_reply(whole, found.billing, turn, name)


@command("bowl.fight.new", _played)
def new(work: UnitOfWork, sides: Sides) -> LiveFight:
    """Line a fight up, without rolling yet.

    A team's name stands for its characters in the episode, backed by its staff. Extras are a
    number, a race, and perhaps a position and a weapon. `NAME:` in front names a side.
    """
    return fights.line_up(work, sides.sides, sides.rerolls, sides.fans)


@command("bowl.fight.run")
def run(
    work: UnitOfWork, sides: Sides, seed: Seed | None = None, spend: Sequence[str] = ()
) -> Reply[FightReport]:
    """Have the automatic player fight it to the end, and tell the highlights.

    It keeps the wizard, the apothecary and all cards, unless it is told that it may spend them.
    """
    contest = sides.fight(work)
    reserves.spending(work, contest, spend, Seats(), seed, partial(live.play_out, work, contest))
    report = fight_report(work.view, contest.fight(work.view))
    return Reply(report, story_document(report, fight_story(work.view, report, short=True)))


@command("bowl.fight.start", _seated)
def start(
    work: UnitOfWork,
    sides: Sides,
    seating: Seating,
    seed: Seed | None = None,
    spend: Sequence[str] = (),
) -> LiveFight:
    """Start a fight, and play until a person is needed.

    People answer for everyone unless some are named, and the program rolls unless told otherwise.
    """
    contest = sides.fight(work)
    seats = seating.at_the_bell(contest.cast(work.view))
    sit_down = partial(live.take_seats, work, contest, seating)
    return reserves.spending(work, contest, spend, seats, seed, sit_down)


@command("bowl.fight.play", _seated)
def play(
    work: UnitOfWork,
    sides: Sides,
    seating: Seating,
    seed: Seed | None = None,
    spend: Sequence[str] = (),
) -> LiveFight:
    """Play a fight at the table, from the start or from where it stands.

    Every answer is saved as it is given. Type `help` at the prompt, or `card NAME` to play one
    of their cards. A dry run shows the first question.
    """
    contest = sides.fight(work)
    seats = seating.at_the_table(contest.in_play(work.view).take.seats, contest.cast(work.view))
    sit_down = partial(live.resume, work, contest, seating)
    return reserves.spending(work, contest, spend, seats, seed, sit_down)


def _in_the_fight(view: View, given: Mapping[str, Any]) -> Collection[str]:
    return find_fight(view, given["fight"]).names


@command(
    "bowl.fight.answer", _played, owners=Owners(("fight", "answers", "request"), _in_the_fight)
)
def answer(
    work: UnitOfWork, fight: str, answers: Sequence[NumberOrText], request: int | None = None
) -> LiveFight:
    """Answer what is asked. If one answer is refused, none is kept.

    Give a die's face without modifiers, or a choice by its first letters. A block die can also
    be skull, both, push, stumble or pow. `auto` leaves one question to the program.
    """
    return live.answer(work, LiveFight.find(work.view, fight), one_face_each(answers), request)


@command("bowl.fight.ruling", _played)
def ruling(
    work: UnitOfWork,
    fight: str,
    what: Sequence[NumberOrText],
    reason: str,
    request: int | None = None,
) -> LiveFight:
    """Make a referee's ruling in a fight in progress. The audit shows its reason.

    \b
      modifier NAME -1   strength NAME +1   reroll NAME   turnover   story
      down NAME          injure NAME        stun NAME     knock_out NAME
      remove NAME        restore NAME       end [NAME]
    """
    return live.rule(work, LiveFight.find(work.view, fight), what, reason, request)


@command("bowl.fight.seat", _seated)
def seat(work: UnitOfWork, fight: str, seating: Seating) -> LiveFight:
    """Change who answers or rolls in a fight in progress.

    What you leave out stays as it is. With nobody left to ask, the fight is played to its end.
    """
    return live.reseat(work, LiveFight.find(work.view, fight), seating)


@command("bowl.fight.ask", _seated, owners=Owners(("fight", "name", "when"), _in_the_fight))
def ask(work: UnitOfWork, fight: str, name: str, when: When) -> LiveFight:
    """Change when one fighter's player is asked: for all choices, at key moments, or never."""
    return live.ask_when(work, LiveFight.find(work.view, fight), name, when)


@command("bowl.fight.clock", _played)
def clock(
    work: UnitOfWork,
    fight: str,
    pause: bool = False,
    resume: bool = False,
    extend: str | None = None,
) -> LiveFight:
    """Pause or resume the clock, or give the present question more time."""
    clocks.adjust(work, contest := LiveFight.find(work.view, fight), pause, resume, extend)
    return contest


def _corrected(done: Done, contest: LiveFight) -> Reply[CorrectedFight]:
    fight = contest.fight(done.view)
    since = corrections.fought_since(done.view, fight)
    notes = [f"Fought since, and standing as played: {', '.join(since)}."] if since else []
    if fight.status == "in_progress" and not done.dry_run:
        notes += ["Whatever happens in this take counts when it ends.", how_to_go_on(fight.id)]
    correction = done.correction(fight.id, *map(Line, notes), unchanged="No sheet changes.")
    parts = fight_report(done.view, fight), correction.report
    return Reply(combined(CorrectedFight, *parts, dependents=tuple(since)), correction.document)


@command("bowl.fight.rewind", _corrected)
def rewind(work: UnitOfWork, fight: str, reason: str, to_turn: int = 1) -> LiveFight:
    """Start a new take of a fight. Its injuries, deaths and points are taken back at once.

    Cards played from that turn on go back to their hands. An automatic fight keeps its dice, so
    it goes the same way again unless you give a ruling, other answers or another seed.
    """
    return corrections.rewind(work, fight, reason, to_turn)


@command("bowl.fight.correct-die", _corrected)
def correct_die(work: UnitOfWork, fight: str, die: int, face: int, reason: str) -> LiveFight:
    """Put one mistyped die right, in a new take.

    The dice and choices after it are used again for as long as they still fit.
    """
    contest = corrections.DisputedFight.find(work.view, fight)
    retakes.correct_die(work, contest, die, face, reason)
    return contest


@command("bowl.fight.void", _corrected)
def void(work: UnitOfWork, fight: str, reason: str) -> LiveFight:
    """Strike a fight out, with its injuries, its points and all that was spent in it."""
    return LiveFight(corrections.void(work, fight, reason))

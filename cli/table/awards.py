"""The end of a card: its XP, as suggested and as the GM sees fit."""

import re
from collections.abc import Sequence
from functools import partial

from league.actions import xp
from league.actions.access import reading
from league.actions.unit_of_work import UnitOfWork
from league.errors import LeagueError
from league.formats.document import Heading, Line
from league.projections.cards import is_match
from league.projections.settings import sheet_rules
from league.promotion.cards import Card
from league.reports.xp import awards_document, awards_on
from league.reports.xp_suggestions import XpSuggestion, suggest_xp

from .keyboard import ask
from .screen import put, refuse
from .scribe import RetryingWriter

_YES, _NO = ("", "y", "yes"), ("n", "no", "none")
_AWARD = re.compile(r"(.+) \+?([0-9]{1,6})")


def hand_out_xp(scribe: RetryingWriter, card: Card) -> None:
    with reading(scribe.database) as view:
        if not sheet_rules(view, card.date)["xp"]:
            return
        suggested = suggest_xp(view, card)
    print()
    put(Heading("XP"))
    put(*(Line(f"{s.name} +{s.points}: {s.reason}", indent=1) for s in suggested))
    if not suggested:
        put(Line("None is suggested: the book advises 1 XP for every two matches.", "quiet"))
    elif chosen := _confirmed(suggested):
        scribe.write(partial(_award, card=card, chosen=chosen))
    while line := ask("More XP? Give NAME POINTS, or Enter to finish"):
        try:
            _award_more(scribe, card, line)
        except LeagueError as error:
            refuse(error)
    with reading(scribe.database) as view:
        put(*awards_document(awards_on(view, card)).blocks)


def _confirmed(suggested: Sequence[XpSuggestion]) -> Sequence[XpSuggestion]:
    while True:
        word = ask("Enter to award these, or pick, or none").lower()
        if word in _YES:
            return suggested
        if word in _NO:
            return ()
        if word in ("p", "pick"):
            return [suggestion for suggestion in suggested if _agreed(f"{suggestion.name}? [Y/n]")]


def _agreed(question: str) -> bool:
    while (word := ask(question).lower()) not in (*_YES, *_NO):
        pass
    return word in _YES


def _award(work: UnitOfWork, card: Card, chosen: Sequence[XpSuggestion]) -> None:
    work.open(f"Awarded the XP for {card.name}")
    still_due = suggest_xp(work.view, card)  # someone else may have awarded it meanwhile
    for due in (suggestion for suggestion in chosen if suggestion in still_due):
        if is_match(due.earned_in):
            earned_in = xp.occasion(work.view, match=due.earned_in)
        else:
            earned_in = xp.occasion(work.view, segment=due.earned_in)
        xp.award(work, [due.name], due.points, due.reason, earned_in)


def _award_more(scribe: RetryingWriter, card: Card, line: str) -> None:
    if not (found := _AWARD.fullmatch(line)):
        raise LeagueError(f'"{line}" is not an award.', "write a name, then points: Big Tom 1")
    name, points = found[1], int(found[2])

    def award(work: UnitOfWork, reason: str) -> None:
        xp.award(work, [name], points, reason, xp.occasion(work.view, card=card.id))

    scribe.rehearse(partial(award, reason=card.name))
    scribe.write(partial(award, reason=ask(f"What for? [{card.name}]") or card.name))

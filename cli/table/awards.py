"""The end of a card: its XP, as suggested and as the GM sees fit."""

import re
from collections.abc import Sequence

from league.app import reading
from league.app.live_cards import awards_for_card, xp_due, xp_withheld
from league.errors import LeagueError
from league.formats.document import Heading, Line
from league.reports.cards import CardReport
from league.reports.xp import awards_document
from league.reports.xp_suggestions import XpSuggestion

from .keyboard import ask
from .screen import put, refuse
from .writer import RetryingWriter

_YES, _NO = ("", "y", "yes"), ("n", "no", "none")
_AWARD = re.compile(r"(.+) \+?([0-9]{1,6})")


def hand_out_xp(writer: RetryingWriter, card: CardReport) -> None:
    with reading(writer.database) as view:
        suggested, withheld = xp_due(view, card.id), xp_withheld(view, card.id)
    if suggested is None:
        return
    print()
    put(Heading("XP"))
    put(*(Line(f"{s.name} +{s.points}: {s.reason}", indent=1) for s in suggested))
    put(*(Line(text, "quiet", indent=1) for text in withheld))
    if not suggested:
        put(Line("None is suggested: the book advises 1 XP for every two matches.", "quiet"))
    elif chosen := _confirmed(suggested):
        writer.write("xp.suggest", card=card.id, accept=True, only=[one.name for one in chosen])
    while line := ask("More XP? Give NAME POINTS, or Enter to finish"):
        try:
            _award_more(writer, card, line)
        except LeagueError as error:
            refuse(error)
    with reading(writer.database) as view:
        put(*awards_document(awards_for_card(view, card.id)).blocks)


def _confirmed(suggested: Sequence[XpSuggestion]) -> Sequence[XpSuggestion]:
    while True:
        word = ask("Enter to award these, or pick, or none").lower()
        if word in _YES:
            return suggested
        if word in _NO:
            return ()
        if word in ("p", "pick"):
            return [suggestion for suggestion in suggested if _agreed(f"{suggestion.name}? [Y/n]")]
        put(Line("Type `pick` to be asked about each in turn.", "quiet"))


def _agreed(question: str) -> bool:
    while (word := ask(question).lower()) not in (*_YES, *_NO):
        pass
    return word in _YES


def _award_more(writer: RetryingWriter, card: CardReport, line: str) -> None:
    if not (found := _AWARD.fullmatch(line)):
        raise LeagueError(f'"{line}" is not an award.', "write a name, then points: Big Tom 1")
    award = {"names": found[1], "points": int(found[2]), "card": card.id}
    writer.rehearse("xp.award", **award, reason=card.name)
    writer.write("xp.award", **award, reason=ask(f"What for? [{card.name}]") or card.name)

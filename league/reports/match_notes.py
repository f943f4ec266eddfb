"""What there is to say of a match beside its result, worded once for every page and format."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from league.games.engine.verdict import Finish, Verdict
from league.projections.corrections import cause_of_stranding
from league.projections.lineages import LINEAGES, lineage_if
from league.projections.matches import MATCHES, STAKES, in_calendar_order, names_in
from league.projections.titles import TITLES
from league.projections.tournaments import BRACKETS, tournament_of
from league.projections.view import View
from league.promotion.matches import Match
from league.reports.edges import EdgeReport
from league.reports.phrasing import belt_name, partners

BeltOutcome = Literal["won", "defended", "not_at_stake", "undecided"]
NoteKind = (
    Literal["in_progress", "void", "overturned", "kept", "shot", "entry_order", "edge"]
    | BeltOutcome
)

KEPT = "the result before its correction still counts"


@dataclass(frozen=True, slots=True)
class Note:
    """A remark on a match, or on one `title` in it. `operation` is the correction behind it."""

    kind: NoteKind
    text: str
    title: str | None = None
    operation: int | None = None


def notes_on(view: View, match: Match, edges: Sequence[EdgeReport]) -> tuple[Note, ...]:
    belts = (_belt_note(view, match, title) for title in match.booking.titles)
    return (*_state(match), *_terms(view, match, edges), *filter(None, belts))


def _state(match: Match) -> Iterator[Note]:
    if match.playing:
        yield Note("in_progress", "being replayed" if match.verdict else "in progress")
    elif match.void:
        yield Note("void", "void")
    elif match.overturned:
        yield Note("overturned", "overturned")
    if match.kept and match.kept.verdict:
        yield Note("kept", f"{KEPT} for belts and brackets")
    elif match.kept:
        yield Note("kept", "it doesn't count for belts or brackets")


def _terms(view: View, match: Match, edges: Sequence[EdgeReport]) -> Iterator[Note]:
    if match.booking.shot and not match.void:
        yield Note("shot", f"for a shot at the {belt_name(view[TITLES][match.booking.shot].name)}")
    if match.booking.drawn_from:
        yield Note("entry_order", "the dice drew the order of entry")
    yield from (Note("edge", str(edge)) for edge in edges)


def _belt_note(view: View, match: Match, title: str) -> Note | None:
    name, lineage = view[TITLES][title].name, view[LINEAGES][title]
    if why := why_not_at_stake(view, match, title):
        cause = cause_of_stranding(view, match.id, title)
        return Note("not_at_stake", f"{name}: not at stake, as {why}", name, cause)
    if not match.stakes_verdict:
        return None
    outcome: BeltOutcome = lineage.part_played_by(match.id) or "undecided"
    interim = any(match.id in (reign.match, *reign.defended) for reign in lineage.interim)
    champion = "interim champion" if interim else "champion"
    text = {"defended": f"the {champion} retains", "undecided": "nothing was settled"}.get(outcome)
    if outcome == "won" and match.kept:
        text = "the title change stands"
    elif outcome == "won":
        winners = partners(map(names_in(view, match).__getitem__, match.winners))
        text = f"NEW {champion.upper()}, {winners}"
    return Note(outcome, f"{name}: {text}", name)


def why_not_at_stake(view: View, match: Match, title: str) -> str | None:
    lineage = view[LINEAGES][title]
    played = match.stakes_verdict is not None
    if played and lineage.part_played_by(match.id):
        return None
    tournament = tournament_of(view, match.id) if played else None
    if tournament and match.id in view[BRACKETS][tournament.id].stranded:
        return "the bracket no longer leads to this match"
    if not (match.id in lineage.stranded if played else _would_be_stranded(view, match, title)):
        return None
    days = ((reign.won or match.date, reign.ended or match.date) for reign in lineage.reigns)
    if not any(won <= match.stakes_date <= ended for won, ended in days):
        return "it is retired"
    return "its champion wasn't in the match" if played else "its champion isn't in the match"


def _would_be_stranded(view: View, match: Match, title: str) -> bool:
    """Whether a match to come lacks the champion, and no match before it can put that right."""
    if match.void or match.verdict or not _lacks_champion(view, match, title):
        return False
    c = STAKES.table.c
    hopefuls: set[str] = set()
    for other in in_calendar_order(view[MATCHES].where(STAKES, c.title == title, c.played == 0)):
        if other.moment < match.moment and not other.void:
            sides = {side.key for side in other.booking.sides}
            if sides & hopefuls or not _lacks_champion(view, other, title):
                hopefuls |= sides
    return hopefuls.isdisjoint(side.key for side in match.booking.sides)


def _lacks_champion(view: View, match: Match, title: str) -> bool:
    played = replace(match, verdict=Verdict(None, Finish.NO_CONTEST))
    return match.id in lineage_if(view, view[TITLES][title], played).stranded

"""The XP that a card has earned, for the GM to confirm."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from sqlalchemy import func, select

from league.formats.document import Document, Grid, Heading, Line
from league.projections.cards import matches_on, segments_on
from league.projections.lineages import LINEAGES
from league.projections.matches import APPEARANCES, MATCHES
from league.projections.promos import scores_on
from league.projections.settings import sheet_rules
from league.projections.titles import TITLES
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.projections.xp import POINTS, XP, standing_awards
from league.promotion.cards import Card
from league.promotion.xp_advice import OPENING_BALANCE, Merit, merits, promo_merits, room
from league.remedies import mention


@dataclass(frozen=True, slots=True)
class XpSuggestion:
    name: str
    points: int
    reason: str
    earned_in: str


def suggest_xp(view: View, card: Card) -> list[XpSuggestion]:
    """The XP due to those with a sheet, room for it, and none yet from this card.

    A point is for the best thing that they did on the night, and another for a good promo.
    """
    if not sheet_rules(view, card.date)["xp"]:
        return []
    card = replace(card, scores=scores_on(view, card))
    matches, roster = matches_on(view, card), view[WRESTLERS]
    belts = {view[TITLES][t].name: view[LINEAGES][t] for m in matches for t in m.booking.titles}
    paid = {e.wrestler for e in standing_awards(view, [card.id, *card.running_order])}
    unscored = [
        segment
        for segment in segments_on(view, card)
        if not segment.promo or card.scores.keys().isdisjoint(segment.wrestlers)
    ]
    on_the_night = merits(matches, unscored, belts)
    on_the_night.sort(key=lambda merit: card.running_order.index(merit.earned_in))
    due: dict[str, list[Merit]] = {}
    for merit in (*on_the_night, *promo_merits(card)):
        if merit.wrestler not in paid and roster[merit.wrestler].sheets:
            due.setdefault(merit.wrestler, []).append(merit)
    rooms = room_for_xp(view, list(due))
    return [
        XpSuggestion(
            roster[wrestler].name,
            min(len(own), rooms[wrestler]),
            ". ".join(merit.reason for merit in own),
            own[0].earned_in,
        )
        for wrestler, own in due.items()
        if rooms[wrestler] > 0
    ]


def room_for_xp(view: View, wrestlers: Collection[str]) -> dict[str, int]:
    """How much more the book's advice allows each. Negative when it has been passed."""
    a, x = APPEARANCES.table.c, POINTS.table.c
    results = select(a.wrestler, func.count(a.outcome)).where(a.wrestler.in_(wrestlers))
    matches = {row[0]: row[1] for row in view.query(MATCHES, results.group_by(a.wrestler))}
    theirs = (x.wrestler.in_(wrestlers), x.points > 0)
    earned = select(x.wrestler, func.sum(x.points)).where(*theirs).group_by(x.wrestler)
    awarded = {row[0]: row[1] for row in view.query(XP, earned)}
    for entry in view[XP].where(POINTS, *theirs, x.earned_in.is_(None)):
        if entry.reason == OPENING_BALANCE:
            awarded[entry.wrestler] -= entry.points
    return {w: room(matches.get(w, 0), awarded.get(w, 0)) for w in wrestlers}


def suggestions_document(
    card: Card, suggestions: Sequence[XpSuggestion], awarded: bool, only: Sequence[str] = ()
) -> Document:
    """The suggestions or awards, and which of those asked for by name have none."""
    grid = Grid(
        ["Wrestler", "XP", "Reason", "In"],
        [(s.name, s.points, s.reason, s.earned_in) for s in suggestions],
    )
    missing = [name for name in only if name not in {s.name for s in suggestions}]
    none = [Line(f"Nothing is suggested for {name} on {card.name}.") for name in missing]
    if only and not suggestions:
        return Document(none, grid)
    if not suggestions:
        why = (
            "whoever stood out has had theirs, has no sheet, or is at the book's 1 for two matches"
        )
        return Document([Line(f"No more XP is due for {card.name}: {why}.")], grid)
    if awarded:
        return Document([Heading(f"XP awarded for {card.name}"), grid, *none])
    accept = mention("accept the suggestions", "xp.suggest", card=card.id, accept=True, only=only)
    confirm = Line("To award it: " + accept + ".", "quiet")
    return Document([Heading(f"Suggested XP for {card.name}"), grid, *none, confirm])

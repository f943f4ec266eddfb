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
from league.remedies import mention, see
from league.reports.phrasing import first_few

_MOST_NAMED = 20


@dataclass(frozen=True, slots=True)
class XpSuggestion:
    name: str
    points: int
    reason: str
    earned_in: str


def suggest_xp(view: View, card: Card) -> list[XpSuggestion]:
    """The XP due to those with a sheet, room for it, and none yet from this card."""
    roster, due = view[WRESTLERS], _unpaid_merits(view, card)
    rooms = room_for_xp(view, list(due))
    return [
        XpSuggestion(
            roster[wrestler].name,
            min(len(own), rooms[wrestler]),
            ". ".join(merit.reason for merit in own),
            own[0].earned_in,
        )
        for wrestler, own in due.items()
        if roster[wrestler].sheets and rooms[wrestler] > 0
    ]


def passed_over(view: View, card: Card, only: Collection[str] = ()) -> list[str]:
    """Why each who stood out on a card, and has no XP from it, is to get less than they merit."""
    due, lines = _unpaid_merits(view, card), []
    for identifier, spare in room_for_xp(view, list(due)).items():
        wrestler, own = view[WRESTLERS][identifier], due[identifier]
        if only and wrestler.name not in only:
            continue
        who = f"{wrestler.name} ({'. '.join(merit.reason for merit in own)})"
        if not wrestler.sheets:
            lines.append(f"{who} gets no XP, having no sheet.")
        elif spare < len(own):
            gets = f"only {spare}" if spare > 0 else "no"
            lines.append(f"{who} gets {gets} XP: the book's limit is 1 for every two matches.")
    return lines


def due_again(view: View, card: Card) -> str | None:
    """What to tell the GM of a card that was corrected after its XP was given, if more is due."""
    if not (due := suggest_xp(view, card)):
        return None
    names = first_few([suggestion.name for suggestion in due], _MOST_NAMED)
    suggest = see("what is suggested", "xp.suggest", card=card.id)
    return f"As corrected, {card.name} has XP to suggest, for {names}: " + suggest + "."


def _unpaid_merits(view: View, card: Card) -> dict[str, list[Merit]]:
    """A point is for the best thing that they did on the night, and another for a good promo."""
    if not sheet_rules(view, card.date)["xp"]:
        return {}
    card = replace(card, scores=scores_on(view, card))
    matches = matches_on(view, card)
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
        if merit.wrestler not in paid:
            due.setdefault(merit.wrestler, []).append(merit)
    return due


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
    card: Card,
    suggestions: Sequence[XpSuggestion],
    passed: Sequence[str],
    awarded: bool,
    only: Sequence[str] = (),
) -> Document:
    """The suggestions or awards, who was `passed` over, and which of those named have none."""
    grid = Grid(
        ["Wrestler", "XP", "Reason", "In"],
        [(s.name, s.points, s.reason, s.earned_in) for s in suggestions],
    )
    missing = [name for name in only if name not in {s.name for s in suggestions}]
    none = [Line(f"Nothing is suggested for {name} on {card.name}.") for name in missing]
    none += map(Line, passed)
    if only and not suggestions:
        return Document(none, grid)
    if not suggestions:
        why = "" if passed else ": whoever stood out has had theirs"
        return Document([Line(f"No more XP is due for {card.name}{why}."), *none], grid)
    if awarded:
        return Document([Heading(f"XP awarded for {card.name}"), grid, *none])
    accept = mention("accept the suggestions", "xp.suggest", card=card.id, accept=True, only=only)
    confirm = Line("To award it: " + accept + ".", "quiet")
    return Document([Heading(f"Suggested XP for {card.name}"), grid, *none, confirm])

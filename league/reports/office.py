"""What forms choose from, and the cards that are in hand."""

from datetime import date, timedelta
from typing import NamedTuple

from league.games.catalog import DEFAULT_RULES, MAIN_GAME, match_game
from league.games.engine.game import Terms
from league.games.wrestling.advancement import Advance, Purchase
from league.games.wrestling.creation import TOP_SCORE, WEIGHT_SLACK
from league.games.wrestling.match_types import known_types
from league.games.wrestling.sheet import Attribute
from league.games.wrestling.what_ifs import on_sale
from league.projections.cards import CARDS, cards_between, last_card, matches_on, next_card
from league.projections.lineages import titles_so_far
from league.projections.matches import MATCHES, billing, matches_that_are
from league.projections.roster import on_the_roster
from league.projections.settings import house_rule, settings_of, sheet_rules
from league.projections.teams import TEAMS
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.promotion.absences import Status
from league.promotion.calendar import day
from league.promotion.cards import Card
from league.promotion.matches import MatchStatus

GOODS = {
    Advance.ENDURANCE: "More Endurance",
    Advance.FINISHER: "A new finisher",
    Advance.STYLE: "A new style",
    Advance.ATTRIBUTE: "A higher attribute",
}
"""What XP buys, as a player is offered it."""

_WEEK = timedelta(days=7)
_RECENT_CARDS = 12


class RosterEntry(NamedTuple):
    id: str
    name: str
    player: str | None
    status: Status


class SheetRules(NamedTuple):
    points: int
    styles: bool
    xp: bool

    @property
    def even_score(self) -> int:
        """What each attribute starts at in a builder."""
        return max(1, min(self.points // len(Attribute), TOP_SCORE))

    @property
    def limits(self) -> str:
        return (
            f"Share out {self.points} points. Each is 1 to {TOP_SCORE}, and one may be "
            f"{TOP_SCORE + 1}. Weight can't be more than {WEIGHT_SLACK} below Strength."
        )


def roster_entries(view: View) -> list[RosterEntry]:
    today = view.today
    return [
        RosterEntry(w.id, w.name, w.player, w.spell_on(today).status) for w in on_the_roster(view)
    ]


def wrestling_now(view: View) -> list[str]:
    return [entry.name for entry in roster_entries(view) if entry.status is not Status.RETIRED]


def team_names(view: View) -> dict[str, str]:
    """By id."""
    return {team.id: team.name for team in view[TEAMS].all()}


def title_names(view: View) -> dict[str, str]:
    """By id."""
    return {title.id: title.name for title in titles_so_far(view)}


def match_types(view: View) -> list[str]:
    """Those of the league's usual game. Only the main game has any."""
    if house_rule(view, DEFAULT_RULES, view.today) != MAIN_GAME:
        return []
    return [kind.name for kind in known_types(settings_of(view).loaded.get(MAIN_GAME, {}))]


def rules_for_sheets(view: View) -> SheetRules:
    rules = sheet_rules(view, view.today)
    return SheetRules(int(rules["points"]), bool(rules["styles"]), bool(rules["xp"]))


def for_sale(view: View, wrestler: str) -> list[Purchase]:
    sheet, rules = view[WRESTLERS][wrestler].sheet, rules_for_sheets(view)
    return on_sale(sheet, rules.styles) if sheet and rules.xp else []


def cards_in_hand(view: View) -> list[Card]:
    """The last card that was played, and all that are to come."""
    ends = [card for card in (last_card(view), next_card(view)) if card]
    return cards_between(view, min((card.date for card in ends), default=day(view.today)), date.max)


def is_over(view: View, card: Card) -> bool:
    matches = matches_on(view, card)
    return bool(matches) and all(match.status in ("finished", "void") for match in matches)


def cards_to_book(view: View) -> dict[str, str]:
    """By id, with their dates: those in hand, and last of them any that is over."""
    cards = sorted(cards_in_hand(view), key=lambda card: is_over(view, card))
    return {c.id: f"{c.name}, {c.date}{' (played)' * is_over(view, c)}" for c in cards}


def next_or_last_card(view: View) -> Card | None:
    return next_card(view) or last_card(view)


def earlier_cards(view: View) -> list[Card]:
    """Those of the year before the cards in hand, newest first."""
    in_hand = cards_in_hand(view)
    end = in_hand[0].date if in_hand else day(view.today)
    start = date.fromordinal(max(end.toordinal() - 365, 1))
    return [card for card in reversed(cards_between(view, start, end)) if card not in in_hand]


def usual_date(view: View) -> date | None:
    """A week after the latest card."""
    cards = cards_in_hand(view)
    return min(cards[-1].date, date.max - _WEEK) + _WEEK if cards else None


def awaits_a_draw(view: View, match: str) -> bool:
    """Whether a match's sides come in one by one, in an order that no dice have drawn."""
    booking = view[MATCHES][match].booking
    terms = Terms(booking.match_type, loaded=settings_of(view).loaded.get(booking.rules, {}))
    shape = [len(side.wrestlers) for side in booking.sides]
    return not booking.drawn_from and match_game(booking.rules).enters_in_turn(shape, terms)


def recent_cards(view: View) -> dict[str, str]:
    """By id, with their dates: those in hand, and then those of the year before."""
    return cards_to_book(view) | {c.id: f"{c.name}, {c.date}" for c in earlier_cards(view)}


def recent_matches(view: View, *statuses: MatchStatus) -> dict[str, str]:
    """By id, and in the order of the statuses: those of the latest cards, and any in play."""
    cards = [*reversed(cards_in_hand(view)), *earlier_cards(view)[:_RECENT_CARDS]]
    on_them = (match for card in cards for match in matches_on(view, card))
    found = [m for m in (*matches_that_are(view, "in_progress"), *on_them) if m.status in statuses]
    return {
        match.id: f"{billing(view, match)} ({view[CARDS][match.card].name})"
        for match in sorted(found, key=lambda match: statuses.index(match.status))
    }

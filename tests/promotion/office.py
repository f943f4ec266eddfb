"""A league kept from facts alone, with no log. A wrestler is a letter, and days are of January."""

from contextlib import contextmanager
from datetime import date

from sqlalchemy import create_engine
from sqlalchemy.pool import NullPool

from league.games.engine.verdict import Finish, Verdict
from league.projections import catalog
from league.projections.cards import CARDS
from league.projections.lineages import LINEAGES
from league.projections.matches import MATCHES
from league.projections.projection import metadata
from league.projections.scratch import as_of
from league.projections.view import View
from league.promotion.cards import CardAnnounced
from league.promotion.matches import Booking, MatchBooked, MatchRecorded, Side
from league.promotion.roster import WrestlerEntered
from league.promotion.titles import Act, Decree, TitleCreated, TitleDecreed
from league.promotion.tournaments import (
    MatchPaired,
    Pairing,
    Plan,
    TournamentCreated,
    TournamentType,
)

FIRST_WINS, SECOND_WINS = Verdict(0, Finish.PINFALL), Verdict(1, Finish.PINFALL)
DRAWN = Verdict(None, Finish.TIME_LIMIT)


def jan(day):
    return day and date(2027, 1, day)


def sides_of(text):
    return tuple(Side(tuple(side)) for side in text.split())


class Office:
    """It starts with wrestlers a to d, called A to D, and the belts t1 and t2."""

    def __init__(self, connection):
        self.connection = connection
        self(
            *(WrestlerEntered(who, who.upper(), None) for who in "abcd"),
            TitleCreated("t1", "World", False, False, None),
            TitleCreated("t2", "Television", False, False, None),
        )

    def __call__(self, *facts):
        """One command, which opens a view of its own."""
        view = self.view
        for fact in facts:
            view.apply(fact)
        view.save()

    @property
    def view(self):
        return View(self.connection, None)

    def on(self, day):
        return as_of(self.view, jan(day))

    def award(self, day, holders, title="t1", act=Act.AWARD, **more):
        self(TitleDecreed(title, Decree(act, jan(day), tuple(holders), **more)))

    def book(self, day, sides, *titles, pairing=None, **terms):
        """On the card of that day. `pairing` is a tournament, fixture and seeds."""
        view, card = self.view, f"c{day}"
        match = f"m{view[MATCHES].last_number() + 1}"
        booking = Booking(sides_of(sides), "wrestling", "any", titles=titles, **terms)
        self(
            *(() if view[CARDS].get(card) else [CardAnnounced(card, card, jan(day))]),
            MatchBooked(match, card, booking),
            *([MatchPaired(pairing[0], match, Pairing(*pairing[1:]))] if pairing else ()),
        )
        return match

    def result(self, *booking, verdict=FIRST_WINS, **terms):
        match = self.book(*booking, **terms)
        self(MatchRecorded(match, verdict))
        return match

    def tournament(self, name, entrants, kind=TournamentType.KNOCKOUT, **plan):
        self(TournamentCreated(name, "Cup", None, sides_of(entrants), Plan(kind, **plan)))

    def lineage(self, title="t1"):
        return self.view[LINEAGES][title]

    def reigns(self, title="t1", view=None):
        """Each reign's holders as they were billed, first day and defenses."""
        reigns = (view or self.view)[LINEAGES][title].reigns
        return [("".join(r.billed), r.won.day, r.defenses) for r in reigns]


@contextmanager
def opened():
    catalog.load()
    with create_engine("sqlite://", poolclass=NullPool).connect() as connection:
        metadata.create_all(connection, checkfirst=False)
        yield Office(connection)

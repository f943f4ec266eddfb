"""A history that is added to a wrestler is cut, merged and dated with no more code."""

from dataclasses import dataclass
from datetime import date

from league.projections.wrestlers import WRESTLERS
from league.promotion.calendar import Day
from league.promotion.namings import Naming
from league.promotion.roster import Wrestler


@dataclass(frozen=True)
class Scar:
    date: Day


@dataclass(frozen=True)
class Veteran(Wrestler):
    scars: tuple[Scar, ...] = ()


JANUARY, FEBRUARY, MARCH = (Scar(date(2027, month, 1)) for month in (1, 2, 3))
ACE = Veteran("w1", None, (Naming(None, "Ace"),), scars=(JANUARY, MARCH))
BULL = Veteran("w2", None, (Naming(None, "Bull"),), scars=(FEBRUARY,))


def test_it_is_cut_at_a_past_day():
    assert WRESTLERS.as_of(ACE, date(2027, 2, 28)).scars == (JANUARY,)


def test_it_moves_the_leagues_calendar():
    assert WRESTLERS.happened(ACE) == date(2027, 3, 1)


def test_a_merge_keeps_the_entries_of_both_and_the_name_of_one():
    joined = ACE.joined_by(BULL)
    assert (joined.scars, joined.names) == ((JANUARY, FEBRUARY, MARCH), ACE.names)

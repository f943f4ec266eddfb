"""Titles, with the GM's decrees about them."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date

from league.names import name_key, not_found
from league.projections.matches import MATCHES
from league.projections.projection import Distinct, Projection
from league.projections.view import View, fold
from league.projections.wrestlers import WRESTLERS
from league.promotion.calendar import Day, day, in_order, last_day, up_to
from league.promotion.roster import Wrestler
from league.promotion.titles import (
    Act,
    Decree,
    Title,
    TitleCreated,
    TitleDecreed,
    TitleEdited,
    TitleRenamed,
)
from league.remedies import do, see

_FILLER_WORDS = {"the", "title", "titles", "championship", "championships", "belt", "belts"}


def _merged(title: Title, old: str, new: str) -> Title:
    return replace(title, decrees=tuple(_with_holder(d, old, new) for d in title.decrees))


def _with_holder(decree: Decree, old: str, new: str) -> Decree:
    """The decree with one holder in place of another. If it had both, one name is left."""
    holders = (new if holder == old else holder for holder in decree.holders)
    billed = dict(zip(holders, decree.billed, strict=True))
    return replace(decree, holders=tuple(billed), billed=tuple(billed.values()))


TITLES = Projection(
    "titles",
    Title,
    happened=lambda title: max(title.created, last_day(title.decrees), key=day),
    as_of=lambda title, when: replace(title, decrees=up_to(title.decrees, when)),
    merged=_merged,
    distinct=Distinct(
        lambda title: [(title.name, decree.holders) for decree in title.decrees],
        "held {} together",
        "undo the award first: " + see("the history", "history") + ".",
    ),
)


def title_key(name: str) -> str:
    """A key on which `World`, `the World title` and `World Championship` agree."""
    return " ".join(w for w in name_key(name).split() if w not in _FILLER_WORDS) or name_key(name)


def _by_name(view: View) -> dict[str, Title]:
    return {title_key(name): t for t in view[TITLES].all() for name in (*t.former_names, t.name)}


def title_or_none(view: View, name: str) -> Title | None:
    return view.remember(TITLES, _by_name).get(title_key(name))


def find_title(view: View, name: str) -> Title:
    if title := title_or_none(view, name):
        return title
    hint = see("the list of titles", "title.list") + ", or " + do("create it", "title.new") + "."
    raise not_found("title", name, (title.name for title in view[TITLES].all()), hint)


def redate_decrees(view: View, dates: Mapping[str, date]) -> None:
    """Give each decree that comes after one of these matches that match's date."""
    for title in view[TITLES].all():
        decrees = (
            replace(d, date=dates.get(d.after, d.date)) if d.after else d for d in title.decrees
        )
        view[TITLES].put(replace(title, decrees=in_order(decrees)))


def rebill_awards(view: View, wrestler: Wrestler, renamed_on: Day) -> None:
    """Bill the awards after a rename under the new name, as results are."""
    for title in view[TITLES].all():
        decrees = (
            _rebilled(d, wrestler) if d.act is Act.AWARD and day(d.date) > day(renamed_on) else d
            for d in title.decrees
        )
        view[TITLES].put(replace(title, decrees=tuple(decrees)))


def _rebilled(decree: Decree, wrestler: Wrestler) -> Decree:
    names = zip(decree.holders, decree.billed, strict=True)
    now = wrestler.name_on(decree.date)
    return replace(decree, billed=tuple(now if w == wrestler.id else name for w, name in names))


@fold
def _created(view: View, fact: TitleCreated) -> None:
    view[TITLES].add(Title(fact.title, fact.name, fact.date, fact.tag, fact.any_members))


@fold
def _renamed(view: View, fact: TitleRenamed) -> None:
    title = view[TITLES][fact.title]
    former = tuple(name for name in (*title.former_names, title.name) if name != fact.name)
    view[TITLES].put(replace(title, name=fact.name, former_names=former))


@fold
def _edited(view: View, fact: TitleEdited) -> None:
    title = view[TITLES][fact.title]
    view[TITLES].put(replace(title, tag=fact.tag, any_members=fact.any_members))


@fold
def _decreed(view: View, fact: TitleDecreed) -> None:
    title, decree = view[TITLES][fact.title], fact.decree
    when = view[MATCHES][decree.after].stakes_date if decree.after else decree.date
    billed = decree.billed or tuple(view[WRESTLERS][w].name_on(when) for w in decree.holders)
    decree = replace(decree, date=when, billed=billed)
    view[TITLES].put(replace(title, decrees=in_order(title.decrees, decree)))

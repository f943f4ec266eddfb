"""Titles, with the GM's decrees about them."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from league.names import name_key, not_found
from league.projections.projection import Projection, fold, swapped
from league.projections.view import View
from league.promotion.calendar import day, in_order, last_day, up_to
from league.promotion.titles import Title, TitleCreated, TitleDecreed, TitleRenamed

_ORNAMENTS = {"the", "title", "titles", "championship", "championships", "belt", "belts"}


def _merge(view: View, old: str, new: str) -> None:
    for title in view[TITLES].all():
        decrees = tuple(replace(d, holders=swapped(d.holders, old, new)) for d in title.decrees)
        view[TITLES].put(replace(title, decrees=decrees))


TITLES = Projection(
    "titles",
    Title,
    happened=lambda title: max(title.created, last_day(title.decrees), key=day),
    as_of=lambda title, when: replace(title, decrees=up_to(title.decrees, when)),
    merge=_merge,
)


def title_key(name: str) -> str:
    """`World`, `the World title` and `World Championship` are one belt."""
    return " ".join(w for w in name_key(name).split() if w not in _ORNAMENTS) or name_key(name)


def _by_name(view: View) -> dict[str, Title]:
    return {title_key(name): t for t in view[TITLES].all() for name in (*t.former_names, t.name)}


def title_or_none(view: View, name: str) -> Title | None:
    return view.remember(TITLES, _by_name).get(title_key(name))


def find_title(view: View, name: str) -> Title:
    if title := title_or_none(view, name):
        return title
    hint = "see `league title list`, or create it with `league title new`."
    raise not_found("title", name, (title.name for title in view[TITLES].all()), hint)


def redate_decrees(view: View, matches: Sequence[str], when: date) -> None:
    """A decree that comes after a match moves with it."""
    for title in view[TITLES].all():
        decrees = (replace(d, date=when) if d.after in matches else d for d in title.decrees)
        view[TITLES].put(replace(title, decrees=in_order(decrees)))


@fold
def _created(view: View, fact: TitleCreated) -> None:
    view[TITLES].add(Title(fact.title, fact.name, fact.date, fact.tag, fact.any_members))


@fold
def _renamed(view: View, fact: TitleRenamed) -> None:
    title = view[TITLES][fact.title]
    view[TITLES].put(replace(title, name=fact.name, former_names=(*title.former_names, title.name)))


@fold
def _decreed(view: View, fact: TitleDecreed) -> None:
    title = view[TITLES][fact.title]
    view[TITLES].put(replace(title, decrees=in_order(title.decrees, fact.decree)))

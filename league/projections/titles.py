"""Titles, with the GM's decrees about them."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date

from league.names import name_key, not_found
from league.projections.history import find_operation
from league.projections.matches import MATCHES, matches_between, matches_for
from league.projections.projection import Distinct, Projection
from league.projections.teams import TEAMS
from league.projections.view import View, fold
from league.projections.wrestlers import WRESTLERS
from league.promotion.calendar import day, in_order, last_day, up_to, with_entry
from league.promotion.matches import Match
from league.promotion.titles import (
    UNIFIED_INTO,
    Decree,
    ReignTied,
    Tie,
    Title,
    TitleCreated,
    TitleDecreed,
    TitleEdited,
    TitleRenamed,
)
from league.remedies import do, see
from league.store.codec import decode
from league.store.schema import IS_FACT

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
        lambda _, title: [(title.name, decree.holders) for decree in title.decrees],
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


def pass_on_decrees(view: View, gone: Match) -> None:
    """Keep each decree that follows a match in its place, when that match leaves its card."""
    for title in view[TITLES].all():
        if any(decree.after == gone.id for decree in title.decrees):
            that_day = matches_between(view, gone.date, gone.date)
            earlier = [match.id for match in that_day if match.moment < gone.moment]
            after = earlier[-1] if earlier else None
            decrees = (replace(d, after=after) if d.after == gone.id else d for d in title.decrees)
            view[TITLES].put(replace(title, decrees=tuple(decrees)))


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
    counted = (m.id for m in matches_for(view, title.id) if fact.keep_stakes and m.stakes_verdict)
    kept = {match: title.as_in(match).any_members for match in counted}
    view[TITLES].put(replace(title, tag=fact.tag, any_members=fact.any_members, kept_rule=kept))


@fold
def _decreed(view: View, fact: TitleDecreed) -> None:
    title, decree = view[TITLES][fact.title], fact.decree
    when = view[MATCHES][decree.after].stakes_date if decree.after else decree.date
    billed = decree.billed or tuple(view[WRESTLERS][w].name_on(when) for w in decree.holders)
    team = view[TEAMS][decree.team].name_on(when) if decree.team else ""
    decree = replace(decree, date=when, billed=billed, team_billed=team)
    if decree.into is None and decree.note.startswith(UNIFIED_INTO):
        decree = replace(decree, into=_unified_into(view, fact))
    view[TITLES].put(replace(title, decrees=with_entry(title.decrees, decree)))


def _unified_into(view: View, fact: TitleDecreed) -> str | None:
    """The other title of a unification that was stored as a retirement with a note."""
    own = (entry for entry in view.log.stream(fact.title, IS_FACT) if decode(entry) == fact)
    summaries = (find_operation(view.log, entry.operation).summary for entry in own)
    other = title_or_none(view, fact.decree.note.removeprefix(UNIFIED_INTO))
    return other.id if other and any(s.startswith("Unified ") for s in summaries) else None


@fold
def _tied(view: View, fact: ReignTied) -> None:
    title, tie = view[TITLES][fact.title], Tie(fact.match, fact.date, fact.billed)
    view[TITLES].put(replace(title, ties=(*title.ties, tie)))

"""The league's name and house rules."""

from dataclasses import replace

from league.projections.projection import Projection, fold
from league.projections.view import View
from league.promotion.calendar import in_order, last_day, up_to
from league.promotion.settings import (
    LEAGUE,
    LeagueFounded,
    RuleChange,
    RuleSet,
    RulesLoaded,
    Settings,
)

SETTINGS = Projection(
    "settings",
    Settings,
    happened=lambda settings: last_day(settings.changes),
    as_of=lambda settings, when: replace(settings, changes=up_to(settings.changes, when)),
)


def settings_of(view: View) -> Settings:
    return view[SETTINGS][LEAGUE]


@fold
def _founded(view: View, fact: LeagueFounded) -> None:
    view[SETTINGS].add(Settings(LEAGUE, fact.name))


@fold
def _rule_set(view: View, fact: RuleSet) -> None:
    settings = settings_of(view)
    change = RuleChange(fact.date, fact.key, fact.value)
    view[SETTINGS].put(replace(settings, changes=in_order(settings.changes, change)))


@fold
def _rules_loaded(view: View, fact: RulesLoaded) -> None:
    settings = settings_of(view)
    entries = settings.loaded.get(fact.game, {}) | fact.entries
    view[SETTINGS].put(replace(settings, loaded=settings.loaded | {fact.game: entries}))

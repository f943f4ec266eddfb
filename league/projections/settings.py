"""The league's name and house rules."""

from dataclasses import replace

from league.games.engine.house import HouseRule, Setting, settings
from league.games.wrestling.house import HOUSE_RULES
from league.projections.projection import Projection
from league.projections.view import View, fold
from league.promotion.calendar import Day, in_order, last_day, up_to
from league.promotion.settings import (
    COMMENTARY,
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
    happened=lambda league: last_day(league.changes),
    as_of=lambda league, when: replace(league, changes=up_to(league.changes, when)),
)


def settings_of(view: View) -> Settings:
    return view[SETTINGS][LEAGUE]


def house_rule(view: View, rule: HouseRule, when: Day) -> Setting:
    return settings_of(view).rules_on(when).get(rule.key, rule.default)


def own_lines(view: View) -> dict[str, list[str]]:
    """The commentary that the GM has loaded, by key."""
    return dict(settings_of(view).loaded.get(COMMENTARY, {}).get("lines", {}))


def sheet_rules(view: View, when: Day) -> dict[str, Setting]:
    """The main game's house rules, which also govern sheets and XP."""
    return settings(HOUSE_RULES, settings_of(view).rules_on(when))


@fold
def _founded(view: View, fact: LeagueFounded) -> None:
    view[SETTINGS].add(Settings(LEAGUE, fact.name, defaults=fact.defaults))


@fold
def _rule_set(view: View, fact: RuleSet) -> None:
    league = settings_of(view)
    change = RuleChange(fact.date, fact.key, fact.value)
    view[SETTINGS].put(replace(league, changes=in_order(league.changes, change)))


@fold
def _rules_loaded(view: View, fact: RulesLoaded) -> None:
    league = settings_of(view)
    entries = league.loaded.get(fact.game, {}) | fact.entries
    view[SETTINGS].put(replace(league, loaded=league.loaded | {fact.game: entries}))

"""The house rules as they stand."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from league.events import Json
from league.formats.document import Block, Document, Grid, Heading, Line
from league.games import catalog
from league.games.engine.house import Setting
from league.projections.settings import settings_of
from league.projections.view import View
from league.promotion.calendar import Day


@dataclass(frozen=True, slots=True)
class RuleReport:
    key: str
    value: Setting
    default: Setting
    game: str
    about: str


@dataclass(frozen=True, slots=True)
class LoadedRules:
    """The match types or tables that a file gave a game."""

    loaded: tuple[str, ...]


def house_rules(view: View) -> list[RuleReport]:
    return rules_on(view, view.today)


def loaded_rules(view: View) -> dict[str, LoadedRules]:
    """What files have given each game."""
    return {game: LoadedRules(tuple(own)) for game, own in settings_of(view).loaded.items()}


def rules_on(view: View, date: Day) -> list[RuleReport]:
    league, reports = settings_of(view), []
    chosen = league.rules_on(date)
    for game, rule in catalog.house_rules():
        usual = league.defaults.get(rule.key, rule.default)
        reports.append(RuleReport(rule.key, chosen.get(rule.key, usual), usual, game, rule.about))
    return reports


def rules_document(rules: Sequence[RuleReport], loaded: Mapping[str, Json]) -> Document:
    blocks: list[Block] = [Heading("House rules")]
    for game, own in groupby(rules, key=lambda rule: rule.game):
        rows = [(rule.key, _with_default(rule), rule.about) for rule in own]
        blocks += [Heading(game, 2), Grid(["Rule", "Setting", "What it is"], rows)]
    blocks += (Line(f"Loaded for {game}: {', '.join(entries)}") for game, entries in loaded.items())
    return Document(blocks, Grid(["rule", "setting"], [(r.key, shown(r.value)) for r in rules]))


def shown(value: Setting) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


def _with_default(rule: RuleReport) -> str:
    changed = f" (usually {shown(rule.default)})" if rule.value != rule.default else ""
    return shown(rule.value) + changed

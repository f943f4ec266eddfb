"""Setting house rules."""

from league.actions import house_rules
from league.actions.unit_of_work import UnitOfWork
from league.app.replies import Reply, said
from league.app.use_cases import command
from league.formats.input_file import InputFile
from league.games.catalog import MAIN_GAME
from league.promotion.calendar import Day
from league.reports.house_rules import LoadedRules, RuleReport, rules_on, shown


@command("rules.set")
def set_rule(work: UnitOfWork, key: str, value: str, date: Day = None) -> Reply[RuleReport]:
    """Set a house rule from now on. Matches already begun keep their rules."""
    key, setting, when = house_rules.set_rule(work, key, value, date)
    report = next(rule for rule in rules_on(work.view, when) if rule.key == key)
    return said(report, f"{key} is now {shown(setting)}.")


@command("rules.load")
def load_rules(work: UnitOfWork, file: InputFile, rules: str = MAIN_GAME) -> Reply[LoadedRules]:
    """Load your own match types, or a game's table, from a file."""
    names = house_rules.load_rules(work, rules, file)
    return said(LoadedRules(tuple(names)), f"Loaded {', '.join(names)}.")

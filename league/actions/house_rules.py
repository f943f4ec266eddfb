"""Setting house rules, and loading a game's extras from a file."""

from collections.abc import Iterator
from dataclasses import replace

from league.actions.match_types import types_lost
from league.actions.unit_of_work import UnitOfWork
from league.errors import BadFile, Code, LeagueError, Problem
from league.events import Json
from league.formats.input_file import InputFile
from league.formats.outline import key_lines
from league.formats.tabular.layouts import read_cells
from league.games.catalog import find_house_rule, match_game
from league.games.engine.game import KeyProblem
from league.games.engine.house import Setting
from league.projections.settings import house_rule, settings_of
from league.promotion.calendar import Day, day
from league.promotion.settings import RuleSet, RulesLoaded


def set_rule(work: UnitOfWork, key: str, text: str, date: Day = None) -> tuple[str, Setting, Day]:
    rule, when = find_house_rule(key), work.date(date)
    value = rule.read(text)
    work.open(f"Set the house rule {rule.key} to {text.strip()}")
    if house_rule(work.view, rule, when) != value:
        work.record(RuleSet(rule.key, value, when))
    later = (c for c in settings_of(work.view).changes if day(c.date) > day(when))
    if until := next((c.date for c in later if c.key == rule.key and c.value != value), None):
        work.notice(f"That holds until {until}, when {rule.key} was set again.")
    return rule.key, value, when


def load_rules(work: UnitOfWork, game_name: str, source: InputFile) -> list[str]:
    """Load a game's extras from a file, and return their names."""
    game = match_game(game_name)
    document: Json | list[list[str]]
    document = source.toml() if source.name.lower().endswith(".toml") else read_cells(source)
    try:
        entries = game.load(document)
    except BadFile as error:  # the game doesn't know what the file is called
        raise BadFile(placed(error.problems, source)) from error
    except LeagueError as error:
        raise BadFile([Problem(source.name, None, error.message, error.hint)]) from error
    work.open(f"Loaded {', '.join(entries)} for {game.title}")
    loaded = settings_of(work.view).loaded.get(game.name, {})
    if loaded | entries != loaded:
        work.record(RulesLoaded(game.name, entries))
    if fault := next(types_lost(work.view), None):
        message = f"{source.name} changes a type so that it no longer fits. {fault}"
        hint = "give the new type another name in the file."
        raise LeagueError(message, hint, Code.HAS_DEPENDENTS, field="file")
    return list(entries)


def placed(problems: list[Problem], source: InputFile) -> Iterator[Problem]:
    lines = key_lines(source.text()) if source.suffix == ".toml" else {}
    for problem in problems:
        keys = problem.keys if isinstance(problem, KeyProblem) else ()
        line = lines.get(keys) or lines.get(keys[:1]) or problem.line
        yield replace(problem, source=source.name, line=line)

"""The list of use cases. A module of them is imported only when one of its own is wanted."""

from functools import cache
from importlib import import_module

from league.app.use_cases import UseCase
from league.games.catalog import GAMES, game_called
from league.names import not_found
from league.projections import catalog

_SUBJECTS = {
    "queries.status": ("status", "rules"),
    "queries.roster": ("wrestler", "team"),
    "queries.titles": ("title",),
    "queries.cards": ("card",),
    "queries.xp": ("xp",),
    "queries.seasons": ("standings", "season"),
    "queries.tournaments": ("tournament",),
    "queries.feuds": ("feud",),
    "queries.history": ("history", "log"),
    "commands.house_rules": ("rules",),
    "commands.roster": ("wrestler", "team"),
    "commands.titles": ("title",),
    "commands.cards": ("card", "segment"),
    "commands.matches": ("match",),
    "commands.xp": ("xp",),
    "commands.seasons": ("season",),
    "commands.tournaments": ("tournament",),
    "commands.feuds": ("feud",),
    "commands.history": ("undo", "redo"),
    "queries.matches": ("match",),
    "commands.play": ("match", "card"),
    "commands.corrections": ("match",),
    "commands.suggestions": ("card", "xp"),
    "commands.imports": ("wrestler", "title", "card", "results"),
    "queries.records": ("records", "ratings", "versus", "wrestler"),
    "queries.simulations": ("odds", "balance", "xp"),
    "commands.commentary": ("commentary",),
    "commands.accounts": ("player",),
    "commands.disputes": ("dispute",),
    "commands.inbox": ("inbox", "challenge", "wrestler"),
    "commands.angles": ("angle", "match"),
    "commands.promos": ("promo",),
    "jobs.founding": ("init", "demo"),
    "jobs.backups": ("export", "restore", "backup", "verify", "rebuild"),
    "jobs.clock": ("tick",),
    "bowl.teams": ("bowl",),
    "bowl.characters": ("bowl",),
    "bowl.matches": ("bowl",),
    "bowl.corrections": ("bowl",),
    "bowl.episodes": ("bowl",),
    "bowl.almanac": ("bowl",),
    "bowl.cards": ("bowl",),
    "bowl.fights": ("bowl",),
}
"""Each module, and the first words of its use cases' names. The lightest are searched first."""


def find_use_case(name: str) -> UseCase:
    for module, first_words in _SUBJECTS.items():
        if name.partition(".")[0] in first_words and (found := _declared_in(module).get(name)):
            return found
    raise not_found("command", name, use_cases(), "see the manual's list of commands.")


def use_cases() -> dict[str, UseCase]:
    """Every use case, by name."""
    return {name: one for module in _SUBJECTS for name, one in _declared_in(module).items()}


def load_everything() -> None:
    """Complete every registry, as a process must before it has threads or lives long."""
    catalog.load()
    for game in GAMES:
        game_called(game)
    use_cases()


@cache
def _declared_in(module: str) -> dict[str, UseCase]:
    declared = vars(import_module(f"league.app.{module}")).values()
    return {one.name: one for one in declared if isinstance(one, UseCase)}

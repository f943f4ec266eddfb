"""Every top-level command and the modules that define it. A module is imported only when used."""

from functools import partial
from typing import NamedTuple

from typer.core import TyperCommand, TyperGroup

from .parsing.groups import LazyGroup, Subcommand, entries_in, noun_group, top_group


class Top(NamedTuple):
    """A command, or with `noun`, a group of all the commands in its modules."""

    summary: str
    modules: tuple[str, ...]
    noun: bool = False


def _noun(summary: str, *modules: str) -> Top:
    return Top(summary, modules, noun=True)


def _verb(summary: str, module: str) -> Top:
    return Top(summary, (module,))


SECTIONS = {
    "Getting started": {
        "demo": _verb("Build and play a sample league.", "demo"),
        "init": _verb("Start a new league in this folder.", "init"),
        "status": _verb("Champions, the next card, and what needs the GM.", "status"),
        "rules": _noun("Show and set house rules.", "rules"),
    },
    "Every week": {
        "wrestler": _noun(
            "The roster and character sheets.",
            "wrestler.reports",
            "wrestler.sheets",
            "wrestler.changes",
            "wrestler.career",
        ),
        "team": _noun("Tag teams and stables.", "team"),
        "title": _noun(
            "Belts and their histories.", "title.reports", "title.changes", "title.lineage"
        ),
        "card": _noun(
            "Book, play and show cards.",
            "card.reports",
            "card.booking",
            "card.changes",
            "card.suggest",
            "card.play",
            "card.seal",
        ),
        "segment": _noun("Promos and angles between the matches.", "segment"),
        "match": _noun(
            "Show, play, audit and correct matches.",
            "match.reports",
            "match.results",
            "match.changes",
            "match.play",
            "match.corrections",
        ),
        "xp": _noun("Award and spend experience points.", "xp.ledger", "xp.suggest", "xp.advise"),
        "standings": _verb("The league table.", "standings"),
    },
    "Over the years": {
        "season": _noun("Start, run and end seasons.", "season.seasons", "season.run"),
        "tournament": _noun("Round robins and knockouts.", "tournament"),
        "feud": _noun("Rivalries and their scores.", "feud"),
        "results": _noun("Bring in past results.", "results"),
        "records": _verb("Streaks, reigns and the longest matches.", "records"),
        "ratings": _verb("Ratings and the top contenders.", "records"),
        "versus": _verb("Two wrestlers or teams, head to head.", "records"),
        "odds": _verb("Each side's chance, by playing the match many times.", "odds"),
        "balance": _verb("What each attribute and style is worth.", "odds"),
    },
    "Blood Bowl: the RPG": {
        "bowl": _noun("Teams, characters, episodes and fights.", "bowl"),
    },
    "For the players": {
        "site": _verb("Write the league as a static site.", "site"),
        "serve": _verb("Show the same pages live, and the reports as JSON.", "site"),
    },
    "The record": {
        "history": _verb("Every operation: who did what, and why.", "history"),
        "undo": _verb("Cancel an operation.", "undo"),
        "redo": _verb("Bring back what was just undone.", "undo"),
        "log": _verb("Read the events themselves.", "history"),
        "verify": _verb("Check the log, the reports and every rolled match.", "verify"),
        "rebuild": _verb("Recreate every report's tables from the log.", "rebuild"),
        "export": _verb("Write the log to a file that anyone can check.", "archive"),
        "restore": _verb("Make a league from an export.", "archive"),
        "backup": _verb("Copy the league, secrets included.", "archive"),
    },
}

ABOUT = """A campaign and league manager for tabletop wrestling.

Every roll is on the record, so any result can be explained and any mistake corrected."""


def root() -> LazyGroup:
    entries = {
        name: Subcommand(top.summary, partial(_load, name, top), section)
        for section, tops in SECTIONS.items()
        for name, top in tops.items()
    }
    return top_group(ABOUT, entries)


def _load(name: str, top: Top) -> TyperCommand | TyperGroup:
    if top.noun:
        return noun_group(name, top.summary, __package__, top.modules)
    return entries_in(__package__, top.modules[0])[name].load()

"""How a use case is typed: which parameters are arguments, their help, and an example.

Types and defaults come from the use case. This imports nothing of League, to keep `--help` quick.
"""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Any


@dataclass(frozen=True, slots=True)
class Spelling:
    """One parameter on the command line. `completes` names a list in `league.app.completions`."""

    help: str
    metavar: str | None = None
    completes: str | None = None
    flag: str = ""
    is_argument: bool = False
    free: bool = False
    """Whether it is free words, among which -2 is a word and not an option."""

    def flag_for(self, name: str) -> str:
        return self.flag or f"--{name.strip('_').replace('_', '-')}"


def argument(
    metavar: str, help: str, completes: str | None = None, *, free: bool = False
) -> Spelling:
    """A positional parameter. It is required unless its `metavar` is in brackets."""
    return Spelling(help, metavar, completes, is_argument=True, free=free)


def option(metavar: str, help: str, completes: str | None = None, *, flag: str = "") -> Spelling:
    """A parameter with a flag, which is its name unless one is given."""
    return Spelling(help, metavar, completes, flag)


def switch(help: str, *, flag: str = "") -> Spelling:
    """An option that takes no value, or one of a few words."""
    return Spelling(help, flag=flag)


class Wording:
    """A command's example, and the spelling of each parameter that isn't spelled as `USUAL`.

    A parameter spelled None isn't typed. `run` is given the `Invocation`, to do more than print it.
    A query always takes `--format`, and a command does if it `pastes`.
    """

    def __init__(
        self,
        example: str,
        run: Callable[[Any], None] | None = None,
        /,
        *,
        spoilers: bool = True,
        pastes: bool = False,
        **spellings: Spelling | None,
    ) -> None:
        self.example, self.run, self.spellings = example, run, spellings
        self.spoilers, self.pastes = spoilers, pastes

    def spelling(self, name: str) -> Spelling | None:
        return self.spellings[name] if name in self.spellings else USUAL[name]


def run_by(path: str) -> Callable[[Any], None]:
    """A `run` elsewhere in this package, as `module.function`, imported only when it is used."""
    module, _, function = path.rpartition(".")
    return lambda call: getattr(import_module(f"..{module}", __package__), function)(call)


WRESTLER = argument("NAME", "A wrestler, by any of their names.", "wrestlers")
NEW_NAME = argument("NAME", "What to call it.")

USUAL = {
    "card": argument("CARD", "A card's id or name, `last` or `next`.", "cards"),
    "match": argument("MATCH", "A match's id, such as m12.", "matches"),
    "title": argument("TITLE", "A title.", "titles"),
    "file": argument("FILE", "The file to read, or - for standard input."),
    "result": argument("RESULT", 'Such as "A def. B by DQ (8:02)" or "A vs B - draw".'),
    "encoding": option("NAME", "The file's encoding. Else UTF-8, then Windows-1252."),
    "date": option("DATE", "When, on the league's calendar. Else its latest date."),
    "reason": option("TEXT", "Why, for the record."),
    "seed": option("SEED", "Roll repeatable dice from this seed. Else a secret one."),
    "workers": option("N", "Processes to share the work. Else one a core."),
    "force": switch("Book someone who is unavailable, or already on the card."),
    "titles": option("TITLE", "A belt at stake. Repeat for more.", "titles", flag="--title"),
    "type": option("TYPE", "Such as cage or tag+elimination. Else it follows from the sides."),
    "time_limit": option("MINUTES", "Else the house rule."),
    "rules": option("GAME", "wrestling or pccs. Else the house rule."),
    "interim": switch("It is for an interim reign, beside the champion's."),
    "shot": option("TITLE", "A belt that the winner is owed a match for, or `none`.", "titles"),
    "deadline": option(
        "WHEN", 'When promos are due, as "2027-01-07 20:00 Europe/London", `now` or `none`.'
    ),
    "any_finish": switch("The belt moves on a disqualification or count-out too."),
    "over_budget": switch("Admit more points or styles than the budget. Needs --reason."),
    "dispute": option("ID", "The dispute that this answers, such as d1."),
    "revoke_xp": switch("Take back the XP awarded for it, if its result changes."),
    "points": option(
        "OUTCOME[:FINISH]=N",
        "Such as win=3 or win:count-out=1. Repeat for more. Else win=2 and draw=1.",
    ),
    "matches": option("N", "Matches on a full card, with any booked."),
    "short": switch("Only the highlights."),
    "take": option("N", "An earlier take. Else the latest."),
    "die": argument("DIE", "Its number in the audit, after the #."),
    "face": argument("FACE", "What it really showed."),
    "answers": argument("ANSWER...", "Faces and choices, in the order they are asked.", free=True),
    "what": argument("WHAT...", "The ruling. Names need no quotes.", free=True),
    "request": option("N", "Refuse if this is no longer the question."),
    "since": option("N", "Tell all since this request; 0 is the bell."),
    "dice": switch("Who rolls: the program, the table, or the players for their own blows only."),
    "humans": option(
        "NAME",
        "A person answers for this wrestler, team or player, or for `all`. Repeat for more.",
        "wrestlers",
        flag="--human",
    ),
    "auto": option("NAME", "The automatic player answers for them. Repeat for more.", "wrestlers"),
    "ask": switch("Ask for every choice, or only at turning points."),
    "clock": option("TIME", "The time allowed for an answer, such as 45s or 24h, or `off`."),
    "when": argument("WHEN", "all, key-moments or never."),
    "pause": switch("Stop it until it is resumed."),
    "resume": switch("Start it again."),
    "extend": option("TIME", "Add this much, such as 30s or 12h."),
    "rolls": option(
        "FACE",
        "What a real die showed. Repeat for each die; `auto` leaves the rest to the program.",
        flag="--roll",
    ),
    "as_of": option("DATE", "As of this day, with every later correction."),
    "at_event": option("POSITION", "As the log stood at this event."),
    "later": switch("What becomes of later matches that depend on this."),
    "dry_run": switch("Show what would happen, and write nothing."),
    "paste": switch("Print it ready to paste.", flag="--format"),
    "spoilers": switch("With --format, hide the results behind spoiler marks."),
}
"""How a parameter of each of these names is spelled, unless its command says otherwise."""

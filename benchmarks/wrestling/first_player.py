"""The first release's automatic player, read from the repository's history, on today's rules."""

import subprocess
from collections.abc import Sequence
from copy import copy
from pathlib import Path
from random import Random
from types import ModuleType

from benchmarks.wrestling.matches import play, singles
from league.games.engine.quick import QuickTable
from league.games.engine.table import Advice, Words
from league.games.wrestling.ring import Ring
from league.games.wrestling.sheet import Sheet

COMMIT = "c4ec14a"
_RENAMED = {
    "from league.frozen import frozen": "from dataclasses import dataclass as frozen",
    "from league.games.wrestling.auto.character import Deck": "Deck = tuple",
    "Whim": "Rng",
    "fighter.character": "fighter.temperament",
}
"""Its names for things, and today's."""


def _module(name: str) -> ModuleType:
    show = ["git", "show", f"{COMMIT}:league/games/wrestling/auto/{name}.py"]
    source = subprocess.check_output(show, cwd=Path(__file__).parent, encoding="utf-8")
    for then, now in _RENAMED.items():
        source = source.replace(then, now)
    module = ModuleType(__name__)
    exec(compile(source, f"{COMMIT}:{name}.py", "exec"), vars(module))
    return module


def wins_against_it(sheets: Sequence[Sheet]) -> int:
    """How many matches today's player wins when both have the same sheet. They swap corners."""
    tactics, details, character = map(_module, ("tactics", "details", "character"))

    class Table(QuickTable[Ring]):
        side = 0

        def __init__(self, ring: Ring, random: Random) -> None:
            super().__init__(ring, random)
            Table.side = 1 - Table.side
            [self.old] = ring.sides[self.side]

        def choose(
            self, by: str, purpose: str, options: Words, advice: Advice, *_: bool, **__: bool
        ) -> str:
            if by == self.old.id and len(options) > 1:
                return self.its_choice(purpose, options)
            return super().choose(by, purpose, options, advice)

        offer = choose

        def volunteers(self, by: str, option: str, wanted: bool) -> bool:
            return bool(details.wants_chant(self.old)) if by == self.old.id else wanted

        def its_choice(self, purpose: str, options: Words) -> str:
            ring, old = self.state, copy(self.old)
            old.temperament = character.character(old.sheet, "", "")
            if purpose == "move" and old.perch and "flying" not in options:
                return options[0]  # it never had to wait for a dive
            advice, *given = {
                "move": (tactics.move, ring, old, options),
                "weapon": (details.weapon,),
                "finisher": (details.arm_finisher, ring, old),
                "boost": (details.key_attribute, old),
                "weaken": (details.key_attribute, old.facing),
                "struggle": (details.struggle, ring, old.held),
                "chant": (details.last_chant, old),
            }.get(purpose, (tactics.counter, ring, old, options))
            return str(advice(*given, self._random))

    verdicts = play((singles(sheet, sheet) for sheet in sheets), Table)
    return sum(verdict.winner == 1 - Table.side for verdict in verdicts)

"""The dice of one decision outside a fight: the table's if they are given, else the program's."""

import json
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace

from league.actions.unit_of_work import UnitOfWork
from league.bowl.reports.dice import die_in_words
from league.errors import LeagueError
from league.events import Event
from league.games.engine.answers import LEAVE_IT, read_face
from league.games.engine.dice import seeded_face
from league.games.engine.play import DieRolled, Origin, SeedChosen, SeedRevealed
from league.games.engine.table import Roll
from league.names import NumberOrText, Seed, clean_name
from league.remedies import mention
from league.reports.phrasing import counted
from league.store.log import of_type
from league.store.vault import random_seed

DRY_RUN_NOTICE = "A dry run never rolls the real dice, so the real thing may go another way."


@dataclass(frozen=True, slots=True)
class GivenDice:
    """The faces that real dice showed, in order, and a seed for any that the program rolls."""

    rolls: Sequence[NumberOrText] = ()
    """After an `auto` among them, the program rolls the rest."""
    seed: Seed | None = None


class DiceSource:
    """Rolls one decision's dice, numbered on from the team's last so that a seed's faces vary."""

    def __init__(self, work: UnitOfWork, stream: str, given: GivenDice) -> None:
        self._work, self._stream = work, stream
        self._faces = deque(" ".join(given.rolls).replace(",", " ").split())
        self._typed = bool(given.rolls)
        self._chosen = None if given.seed is None else clean_name(given.seed, "seed")
        self._seed = self._chosen or random_seed()
        self._dice: list[DieRolled] = []

    def roll(self, by: str, sides: int, purpose: str) -> int:
        n = self._dice[-1].n + 1 if self._dice else self._rolled_before() + 1
        if self._faces and self._faces[0].lower() in LEAVE_IT:
            self._typed = False
        if self._typed:
            face, source = self._typed_face(Roll(by, sides, purpose)), Origin.TABLE
        else:
            face, source = seeded_face(self._seed, n, sides), Origin.SEED
        self._dice.append(DieRolled(n, by, purpose, sides, face, source))
        return face

    def events(self) -> list[Event]:
        """The dice for the log, after their seed. It serves once, so needs no commitment."""
        if unused := [face for face in self._faces if face.lower() not in LEAVE_IT]:
            raise LeagueError(
                f"This took {counted(len(self._dice), 'die', 'dice')}, "
                f"which leaves {', '.join(unused)} over.",
                "give one " + mention("roll", rolls=True) + " for each die, with any `auto` last.",
                field="rolls",
            )
        if all(die.source is Origin.TABLE for die in self._dice):
            return list(self._dice)
        if self._work.dry_run and not self._chosen:
            self._work.notice(DRY_RUN_NOTICE)
        return [
            SeedChosen(self._seed) if self._chosen else SeedRevealed(self._seed, ""),
            *self._dice,
        ]

    def _typed_face(self, request: Roll) -> int:
        wanted = die_in_words(request.sides, request.purpose)
        if not self._faces:
            roll, auto = mention("roll", rolls=True), mention("`auto`", rolls="auto")
            raise LeagueError(
                f"This needs another die: {wanted}.",
                "add its face as one more " + roll + ", or " + auto + " to have the rest rolled.",
                field="rolls",
            )
        if face := read_face(text := self._faces.popleft(), request):
            return face
        hint = f"give the face, 1 to {request.sides}, without modifiers."
        raise LeagueError(f'"{text}" is not a face of {wanted}.', hint, field="rolls")

    def _rolled_before(self) -> int:
        rows = self._work.log.stream(self._stream, of_type(DieRolled.TYPE))
        return max((json.loads(row.data)["n"] for row in rows), default=0)


class CorrectedDice(DiceSource):
    """An earlier decision's dice, with one corrected. Each keeps its number, and its seed."""

    def __init__(
        self,
        work: UnitOfWork,
        stream: str,
        given: GivenDice,
        earlier: Sequence[Event],
        corrected: DieRolled,
    ) -> None:
        super().__init__(work, stream, given)
        typed = replace(corrected, source=Origin.TABLE)
        self._earlier = [
            typed if isinstance(e, DieRolled) and e.n == typed.n else e for e in earlier
        ]
        self._spare = [event for event in self._earlier if isinstance(event, DieRolled)]

    def roll(self, by: str, sides: int, purpose: str) -> int:
        for die in self._spare:
            if (die.by, die.sides, die.purpose) == (by, sides, purpose):
                self._spare.remove(die)
                return die.face
        return super().roll(by, sides, purpose)

    def events(self) -> list[Event]:
        kept = [event for event in self._earlier if event not in self._spare]
        dice = [event for event in kept if isinstance(event, DieRolled)]
        seeded = any(die.source is Origin.SEED for die in dice)
        return [*(kept if seeded else dice), *super().events()]

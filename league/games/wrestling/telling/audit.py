"""The audit: a take's events gathered into steps, one for each opposed roll or other act."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from league.events import Event
from league.games.engine.play import GM, ChoiceMade, Declared, DieRolled, Outcome, RoundStarted
from league.games.engine.telling import Modifier, Rule, Step, Throw
from league.games.wrestling.damage import STUN_CHANCE
from league.games.wrestling.fighter import AGILITY, FINISHER_WORDS, total
from league.games.wrestling.forms import Adds
from league.games.wrestling.moves.catalog import MOVES, move_called
from league.games.wrestling.outcomes.course import Ended, Fall
from league.games.wrestling.outcomes.working import Chanced, Opposed, Totalled
from league.games.wrestling.ring import Ring
from league.games.wrestling.telling.citations import CITATIONS
from league.games.wrestling.telling.findings import finding, label, working

_OPPOSED_ROLLS = {move.roll.name: move.label for move in MOVES.values() if move.roll} | {
    "body_blow": "Body Blow",
    "flying": "Flying Attack",
    "break_free": "Break free",
    "wrench": "Submission hold",
    "chant": "Crowd Chant",
}
_MOVE_CHOICES = {"move": "", "free_shot": "Free shot: "} | dict.fromkeys(
    ("counter", "whip_counter", "weapon_counter"), "Counter: "
)
_ENDINGS = ("Fall", "Ruling: finish")
_CHANCES = {"stun": ("Stun", "No stun"), "knock_down": ("Knock-down", "No knock-down")}


@dataclass(slots=True, eq=False)
class _StepDraft:
    round: int
    actor: str
    action: str
    endurance: dict[str, int]
    target: str | None = None
    throws: list[Throw] = field(default_factory=list)
    said: list[str] = field(default_factory=list)
    rules: list[Rule] = field(default_factory=list)

    def explain(self, place: int, adds: Adds) -> Throw:
        self.throws[place] = Throw(self.throws[place].die, _modifiers(adds))
        return self.throws[place]

    def step(self) -> Step:
        outcome = " ".join(f"{sentence}." for sentence in self.said or ["Not settled"])
        throws, rules = tuple(self.throws), tuple(dict.fromkeys(self.rules))
        return Step(
            self.round, self.actor, self.action, throws, outcome, rules, self.endurance, self.target
        )


@dataclass(frozen=True, slots=True)
class _Interruption:
    """A declaration under way: the step that it broke into, and the inputs that it awaits."""

    interrupted: _StepDraft | None
    awaits: list[tuple[str, ...]]


class Auditor:
    def __init__(self, ring: Ring) -> None:
        self.ring = ring
        self.drafts: list[_StepDraft] = []
        self.open: _StepDraft | None = None
        self.chosen: tuple[str, str] | None = None
        """The actor and action of a move that has been chosen and has no step yet."""
        self.interruptions: list[_Interruption] = []
        self.initiative: dict[str, list[int]] = {}
        self.seen = 0
        self.settled: list[Step] = []
        """The steps that no later event can change."""

    def tell(self, events: Sequence[Event]) -> list[Step]:
        for event in events[self.seen :]:
            self.read(event)
        self.seen, unsettled = len(events), self.drafts[len(self.settled) :]
        steps = [*self.settled, *(draft.step() for draft in unsettled)]
        self.settled = steps[: len(steps) - sum(d.round >= self.ring.round - 1 for d in unsettled)]
        return steps

    def read(self, event: Event) -> None:
        if isinstance(event, DieRolled | ChoiceMade):
            self._end_interruptions(event.purpose)
        match event:
            case RoundStarted():
                self.open, self.chosen, self.interruptions, self.initiative = None, None, [], {}
            case DieRolled(purpose="initiative"):
                self._initiative(event)
            case DieRolled(by=by, purpose=purpose):
                draft = (
                    self._begin_move(by, purpose) if purpose in _OPPOSED_ROLLS else self._resumed()
                )
                draft.throws.append(Throw(event))
            case ChoiceMade(by, purpose, word) if purpose in _MOVE_CHOICES:
                self._choice(by, _MOVE_CHOICES[purpose], word)
            case Declared():
                self._declaration(event)
            case Outcome():
                self._outcome(event)

    def _end_interruptions(self, purpose: str) -> None:
        """Go back to what was interrupted, unless this input is a declaration's own."""
        while self.interruptions:
            awaits = self.interruptions[-1].awaits
            if awaits and purpose in awaits.pop(0):
                return
            self.open = self.interruptions.pop().interrupted

    def _resumed(self) -> _StepDraft:
        """The open step. A roll that a declaration broke into is told whole, after it."""
        draft = self.open or self._begin(GM, "Referee")
        if draft is self.drafts[-1]:
            return draft
        if draft.said and draft.action != "Initiative":
            rest = self._begin(draft.actor, draft.action)
            rest.target = draft.target
            return rest
        self.drafts.remove(draft)
        self.drafts.append(draft)
        draft.endurance = self._endurance()
        return draft

    def _begin(self, actor: str, action: str) -> _StepDraft:
        self.open = _StepDraft(self.ring.round, actor, action, self._endurance())
        self.drafts.append(self.open)
        return self.open

    def _begin_move(self, actor: str, roll: str) -> _StepDraft:
        action = _OPPOSED_ROLLS[roll]
        if roll != "chant":
            if self.chosen and self.chosen[0] == actor:
                action = self.chosen[1]
            self.chosen = None
        return self._begin(actor, action)

    def _endurance(self) -> dict[str, int]:
        return {fighter.id: fighter.endurance for fighter in self.ring.fighters.values()}

    def _choice(self, by: str, prefix: str, word: str) -> None:
        fighter = self.ring.fighters[by]
        action = move_called(fighter, word).label.partition(",")[0]
        if word in FINISHER_WORDS:
            action = f"{fighter.sheet.finishers[FINISHER_WORDS.index(word)].name} ({action})"
        self.open = None
        self.chosen = None if word == "hold" else (by, prefix + action)
        if word == "wait":
            self._begin(by, prefix + action).said.append("The chance goes by")
            self.open = self.chosen = None

    def _declaration(self, declared: Declared) -> None:
        while self.interruptions and not self.interruptions[-1].awaits:
            self.open = self.interruptions.pop().interrupted
        self.interruptions.append(_Interruption(self.open, self._inputs_of(declared)))
        if declared.by == GM:
            self._begin(GM, f"Ruling: {declared.what}").rules.append(Rule(declared.reason, "GM"))
        elif declared.what == "tap":
            name = self.ring.fighters[declared.by].name
            self._begin(declared.by, "Tap out").said.append(f"{name} gives up")

    def _inputs_of(self, declared: Declared) -> list[tuple[str, ...]]:
        if declared.what == "chant":
            return [("chant",), ("retort",), ("recovery", "boost")]
        victim = self.ring.fighters.get(declared.detail.get("on", ""))
        if declared.what == "damage" and victim and victim.endurance > declared.detail["points"]:
            return [("stun",)]
        return []

    def _initiative(self, die: DieRolled) -> None:
        begun = self.initiative and self.open
        draft = self._resumed() if begun else self._begin(die.by, "Initiative")
        throw = Throw(die, _modifiers(self.ring.fighters[die.by].workings[AGILITY]))
        draft.throws.append(throw)
        self.initiative.setdefault(die.by, []).append(throw.total)
        order = sorted(self.initiative, key=self.initiative.__getitem__, reverse=True)
        draft.actor, draft.rules = order[0], list(CITATIONS["initiative"])
        first, *others = (self.ring.fighters[who].name for who in order)
        draft.said = [", then ".join((f"{first} goes first", *others))]

    def _outcome(self, outcome: Outcome[Ring]) -> None:
        match outcome:
            case Opposed():
                self._opposed(outcome)
            case Totalled(adds, against):
                throw = self._resumed().explain(-1, adds)
                mark = f", against {working(against)}" if against else ""
                self._say(f"The {throw.die.purpose} roll is {throw.total}{mark}")
            case Chanced(needs):
                self._chanced(self._resumed().throws[-1].die, needs)
            case _ if found := finding(self.ring, outcome):
                self._place(outcome, found.actor, found.action)
                self._say(found.text, found.cites)
            case _:
                outcome.apply(self.ring)
                return
        if isinstance(outcome, Fall):
            self.initiative = {}  # if it came in the middle of initiative, that starts again
        outcome.apply(self.ring)
        self.drafts[-1].endurance = self._endurance()

    def _chanced(self, die: DieRolled, needs: Adds) -> None:
        yes, no = _CHANCES[die.purpose]
        verdict = f"{yes}: {die.face} is within"
        if die.face > total(needs):
            verdict = f"{no}: {die.face} is over"
        usual = die.purpose == "stun" and needs[0][1] == STUN_CHANCE
        self._say(f"{verdict} {working(needs)}", "stun" if usual else "")

    def _place(self, outcome: Outcome[Ring], actor: str, action: str) -> None:
        """Begin the step that this outcome belongs in, unless it is the open one."""
        if action:
            self._begin(actor, action)
            self.chosen = None
        elif self.open is None and self.chosen:
            self._begin(*self.chosen)
            self.chosen = None
        elif isinstance(outcome, Ended) and self.drafts[-1].action not in _ENDINGS:
            self._begin(GM, "Bell")

    def _opposed(self, opposed: Opposed) -> None:
        actor, target = (self.ring.fighters[who].name for who in (opposed.by, opposed.on))
        if opposed.margin is None:
            draft = self._begin_move(opposed.by, opposed.move)
            self._say(f"{target} is stunned, so there is no roll", "helpless")
        else:
            draft = self._resumed()
            ours = draft.explain(-2, opposed.adds).total
            theirs = draft.explain(-1, opposed.against).total
            if ours > theirs:
                self._say(f"{actor} wins the roll, {ours} to {theirs}")
            else:
                how = "tie" if ours == theirs else "roll"
                self._say(f"{target} wins the {how}, {theirs} to {ours}")
        draft.target = opposed.on
        draft.rules += CITATIONS[opposed.move]

    def _say(self, text: str, cites: str = "") -> None:
        draft = self._resumed()
        draft.said.append(text)
        draft.rules += CITATIONS.get(cites, ())


@lru_cache(maxsize=1024)
def _modifiers(adds: Adds) -> tuple[Modifier, ...]:
    return tuple(Modifier(label(name), value) for name, value in adds)

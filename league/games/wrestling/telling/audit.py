"""The audit: a take's events gathered into steps, one for each opposed roll or other act."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from league.events import Event
from league.games.engine.play import GM, ChoiceMade, Declared, DieRolled, Outcome, RoundStarted
from league.games.engine.telling import Modifier, Rule, Step, Throw
from league.games.wrestling.fighter import AGILITY, FINISHER_WORDS, Adds, total
from league.games.wrestling.lineup import Lineup
from league.games.wrestling.moves.catalog import MOVES
from league.games.wrestling.outcomes.course import Ended
from league.games.wrestling.outcomes.working import Chanced, Contested, Totalled
from league.games.wrestling.ring import Ring
from league.games.wrestling.telling.citations import CITATIONS
from league.games.wrestling.telling.findings import finding, label, working
from league.games.wrestling.turn import move_called

_CONTESTS = {move.contest.name: move.label for move in MOVES.values() if move.contest} | {
    "body_blow": "Body Blow",
    "flying": "Flying Attack",
    "break_free": "Break free",
    "wrench": "Struggle",
    "chant": "Crowd Chant",
}
_MOVE_CHOICES = {"move": "", "free_shot": "Free shot: "} | dict.fromkeys(
    ("counter", "whip_counter", "weapon_counter"), "Counter: "
)


@dataclass(slots=True)
class _Draft:
    round: int
    actor: str
    action: str
    endurance: dict[str, int]
    target: str | None = None
    throws: list[Throw] = field(default_factory=list)
    said: list[str] = field(default_factory=list)
    rules: list[Rule] = field(default_factory=list)

    def step(self) -> Step:
        outcome = "; ".join(self.said) or "not settled"
        throws, rules = tuple(self.throws), tuple(dict.fromkeys(self.rules))
        return Step(
            self.round, self.actor, self.action, throws, outcome, rules, self.endurance, self.target
        )


def steps(lineup: Lineup, events: Sequence[Event]) -> list[Step]:
    audit = _Audit(Ring(lineup))
    for event in events:
        audit.read(event)
    return [draft.step() for draft in audit.drafts]


class _Audit:
    def __init__(self, ring: Ring) -> None:
        self.ring = ring
        self.drafts: list[_Draft] = []
        self.open: _Draft | None = None
        self.chosen: tuple[str, str] | None = None
        """The actor and action of a move that has been chosen and has no step yet."""
        self.interrupted: _Draft | None = None
        """The step that a declaration broke into."""
        self.unexplained: list[tuple[_Draft, int]] = []
        """Dice whose modifiers are still to come. A declaration's own dice nest inside."""
        self.initiative: dict[str, list[int]] = {}

    def read(self, event: Event) -> None:
        match event:
            case RoundStarted():
                self.open, self.chosen, self.interrupted = None, None, None
                self.initiative = {}
            case DieRolled(purpose="initiative"):
                self._initiative(event)
            case DieRolled():
                self._die(event)
            case ChoiceMade(by, purpose, word) if purpose in _MOVE_CHOICES:
                self._choice(by, _MOVE_CHOICES[purpose], word)
            case Declared():
                self._declaration(event)
            case Outcome():
                self._outcome(event)

    def _begin(self, actor: str, action: str) -> _Draft:
        self.open = _Draft(self.ring.round, actor, action, self._endurance())
        self.drafts.append(self.open)
        return self.open

    def _begin_move(self, actor: str, contest: str) -> _Draft:
        action = _CONTESTS[contest]
        if contest != "chant":
            if self.chosen and self.chosen[0] == actor:
                action = self.chosen[1]
            self.chosen = self.interrupted = None
        return self._begin(actor, action)

    def _endurance(self) -> dict[str, int]:
        return {fighter.id: fighter.endurance for fighter in self.ring.fighters.values()}

    def _choice(self, by: str, prefix: str, word: str) -> None:
        fighter = self.ring.fighters[by]
        action = move_called(fighter, word).label.partition(",")[0]
        if word in FINISHER_WORDS:
            action = f"{fighter.sheet.finishers[FINISHER_WORDS.index(word)].name} ({action})"
        self.open = self.interrupted = None
        self.chosen = None if word == "hold" else (by, prefix + action)
        if word == "wait":
            self._begin(by, prefix + action).said.append("the chance goes by")
            self.open = self.chosen = None

    def _declaration(self, declared: Declared) -> None:
        self.interrupted = self.interrupted or self.open
        if declared.by == GM:
            self._begin(GM, f"Ruling: {declared.what}").rules.append(Rule(declared.reason, "GM"))
        elif declared.what == "tap":
            self._begin(declared.by, "Tap out").said.append("gives up")

    def _initiative(self, die: DieRolled) -> None:
        draft = self.open
        if draft is None or draft.action != "Initiative":
            draft = self._begin(die.by, "Initiative")
        throw = Throw(die, _modifiers(self.ring.fighters[die.by].workings[AGILITY]))
        draft.throws.append(throw)
        self.initiative.setdefault(die.by, []).append(throw.total)
        order = sorted(self.initiative, key=self.initiative.__getitem__, reverse=True)
        draft.actor, draft.rules = order[0], list(CITATIONS["initiative"])
        draft.said = [", then ".join(self.ring.fighters[who].name for who in order)]

    def _die(self, die: DieRolled) -> None:
        draft = self.open
        if die.purpose in _CONTESTS:
            draft = self._begin_move(die.by, die.purpose)
        elif draft is None or (self.interrupted and not self._declarations_own(draft, die)):
            before, self.interrupted = self.interrupted, None
            draft = (
                self._begin(before.actor, before.action) if before else self._begin(die.by, "Roll")
            )
        self.unexplained.append((draft, len(draft.throws)))
        draft.throws.append(Throw(die))

    def _declarations_own(self, draft: _Draft, die: DieRolled) -> bool:
        if die.purpose == "stun":
            return draft.action == "Ruling: damage" and not draft.throws
        chanting = draft.action == _CONTESTS["chant"]
        return chanting and (die.purpose == "recovery" or len(draft.throws) == 1)

    def _explain(self, adds: Adds) -> Throw:
        draft, place = self.unexplained.pop()
        draft.throws[place] = Throw(draft.throws[place].die, _modifiers(adds))
        return draft.throws[place]

    def _outcome(self, outcome: Outcome[Ring]) -> None:
        match outcome:
            case Contested():
                self._contested(outcome)
            case Totalled(adds, against):
                throw = self._explain(adds)
                mark = f" against {working(against)}" if against else ""
                self._say(f"{throw.die.purpose} roll {throw.total}{mark}")
            case Chanced(needs):
                die = self._explain(()).die
                verdict = "" if die.face <= total(needs) else "no "
                what = f"{verdict}{die.purpose.replace('_', '-')}"
                usual = die.purpose == "stun" and needs[0][1] == 20
                self._say(f"{what} on {die.face}, needing {working(needs)} or less", "stun" * usual)
            case _ if found := finding(self.ring, outcome):
                self._place(outcome, found.actor, found.action)
                self._say(found.text, found.cites)
            case _:
                outcome.apply(self.ring)
                return
        outcome.apply(self.ring)
        self.drafts[-1].endurance = self._endurance()

    def _place(self, outcome: Outcome[Ring], actor: str, action: str) -> None:
        """Begin the step that this outcome belongs in, unless it is the open one."""
        if action:
            self._begin(actor, action)
            self.chosen = None
        elif self.open is None and self.chosen:
            self._begin(*self.chosen)
            self.chosen = None
        elif self.open is None:
            self._begin(GM, "Referee")
        elif isinstance(outcome, Ended) and self.open.action not in ("Fall", "Ruling: finish"):
            self._begin(GM, "Bell")

    def _contested(self, contested: Contested) -> None:
        if contested.margin is None:
            self._begin_move(contested.by, contested.move)
            self._say(f"{self.ring.fighters[contested.on].name} is helpless", "helpless")
        else:
            theirs, ours = self._explain(contested.against), self._explain(contested.adds)
            result = "succeeds" if contested.margin > 0 else "fails"
            self._say(f"{ours.total} against {theirs.total}: {result}")
        self.drafts[-1].target = contested.on
        self.drafts[-1].rules += CITATIONS[contested.move]

    def _say(self, text: str, cites: str = "") -> None:
        self.drafts[-1].said.append(text)
        self.drafts[-1].rules += CITATIONS.get(cites, ())


def _modifiers(adds: Adds) -> tuple[Modifier, ...]:
    return tuple(Modifier(label(name), value) for name, value in adds)

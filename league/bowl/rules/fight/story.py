"""A fight told afterwards: a sentence for each deed, without the dice or the idle moments.

The commentary in `audit.py` is for the table, and leaves nothing out.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from league.bowl.rules.fight import events as e
from league.bowl.rules.fight import lines
from league.bowl.rules.fight.cards import cards_declared
from league.bowl.rules.fight.chances import falls
from league.bowl.rules.fight.faces import Face
from league.bowl.rules.fight.state import Fight
from league.bowl.rules.fight.telling import KICK_OFFS, ending
from league.bowl.rules.harm import CardEffect, Harm
from league.bowl.rules.lineup import Lineup
from league.bowl.rules.stats import Stat
from league.events import Event
from league.games.engine.play import GM, Declared, Outcome


@dataclass(slots=True)
class Deed:
    """Something that happened. A `telling` one turned the fight; an `idle` one did nothing."""

    text: str
    telling: bool = False
    idle: bool = False


@dataclass(slots=True)
class Passage:
    """One side's turn. With no `side` it is the opening, in turn 0, or else the end."""

    turn: int
    side: str | None
    deeds: list[Deed] = field(default_factory=list)


def story(lineup: Lineup, events: Sequence[Event]) -> list[Passage]:
    teller = _Teller(Fight.of(lineup))
    for event in events:
        if isinstance(event, Declared):
            teller.declared = event
        elif isinstance(event, Outcome):
            teller.hear(event)
            event.apply(teller.fight)
    # Idle deeds are told only in a turn that had no others.
    return [
        replace(
            passage, deeds=[deed for deed in passage.deeds if not deed.idle] or passage.deeds[:2]
        )
        for passage in teller.passages
        if passage.deeds
    ]


class _Teller:
    """Hears each outcome while `fight` is still as it was before it."""

    def __init__(self, fight: Fight) -> None:
        self.fight, self.passages = fight, [Passage(0, None)]
        self.declared = Declared(GM, "", {})
        self._action: e.Acted | None = None
        self._last: Outcome[Fight] | None = None
        self._cause: Deed | None = None
        """The deed that an injury would be the result of."""
        self._victim: str | None = None
        """Whose name that deed ends with."""
        self._used: Counter[lines.Lines] = Counter()

    def hear(self, event: Outcome[Fight]) -> None:
        if isinstance(event, e.RulingHeard):  # it may come in the middle of any deed
            self._add(self._ruled(event))
            return
        if isinstance(event, e.Acted | e.TurnBegun | e.RulingApplied | e.SpellAimed):
            self._action = event if isinstance(event, e.Acted) else None
            self._cause = self._victim = None
        self._of_sides(event)
        self._of_harm(event)
        if self._action:
            self._of_action(event, self._action)
        self._last = event

    def _of_sides(self, event: Event) -> None:
        names = [bench.side.name for bench in self.fight.benches]
        match event:
            case e.KickedOff(result):
                self._add(KICK_OFFS[result])
            case e.RerollWon(side):
                self._add(f"That wins a re-roll for {names[side]}.")
            case e.TurnBegun(side, turn):
                self.passages.append(Passage(turn, names[side]))
            case e.Tested(who, "nerve", passed=True):
                self._say(lines.HOLDS, who).idle = True
            case e.Roused(who, woke):
                self._close()
                self._say(lines.ROUSED[woke], who)
            case e.Decided():
                self._close().deeds.insert(0, Deed(ending(self.fight, event), telling=True))

    def _of_action(self, event: Event, action: e.Acted) -> None:
        who, target = action.who, action.target
        match event:
            case e.Acted(action="stay"):
                self._say(lines.WAITS, who).idle = True
            case e.Engaged() if action.action == "engage":
                self._say(lines.CLOSES_IN, who, target).idle = True
            case e.Moved(how="stands") if not target:
                self._say(lines.STANDS, who).idle = True
            case e.Moved(how="leaves") if action.action == "leave":
                self._say(lines.SLIPS_CLEAR, who)
            case e.Moved(how="falls") if isinstance(self._last, e.Tested):
                self._say(lines.TRIPS, who)
            case e.BlockLanded(_, blocked, face):
                told = self._block(action, *falls(face, self.fight[who], self.fight[blocked]), face)
                self._say(told, who, target).idle = told in (lines.SHOVES, lines.CLINCH)
            case e.ArmourRolled(victim, _, broken) if action.action == "foul" and victim == target:
                self._say(lines.FOULS[broken], who, target).idle = not broken
            case e.ArmourRolled(victim, _, broken) if self.fight[victim].standing:
                self._say(lines.KICKS_BACK if victim == who else lines.CUTS[broken], who, target)
            case e.Thrown(_, catcher, reach):
                self._say(lines.THROWS[bool(catcher)], who, catcher, reach.label)
            case e.Tested(tester, test, passed=passed) if _is_told(event):
                told = lines.TESTS.get(test, lines.TRIES)[passed]
                self._say(told, tester, what=test.replace("_", " ").title())
            case e.RerollSpent() | e.SkillRerolled() if _is_told(self._last):
                self._say(lines.AGAIN, event.who)

    @staticmethod
    def _block(
        action: e.Acted, attacker_falls: bool, target_falls: bool, face: Face
    ) -> lines.Lines:
        if attacker_falls:
            return lines.BOTH_FALL if target_falls else lines.BACKFIRES
        if not target_falls:
            return lines.CLINCH if face is Face.BOTH_DOWN else lines.SHOVES
        return lines.FELLS[action.action]

    def _of_harm(self, event: Event) -> None:
        match event:
            case e.SpellAimed(_, spell, target, hit):
                self._say(lines.SPELL[hit], target, what=spell).telling = hit
            case e.Moved(who, "falls") if not (
                self._action or isinstance(self._last, e.SpellAimed)
            ):
                self._say(lines.FALLS, who)
            case e.Moved(who, "flees" | "bolts" as how):
                self._say(lines.BOLTS if how == "bolts" else lines.LEAVES, who).telling = True
            case e.RulingApplied(CardEffect.RESTORE, str(who)):
                self._say(lines.RESTORED, who).telling = True
            case e.Injured(who, harm):
                deed = self._befalls(who, f"is {'killed' if harm is Harm.DEAD else harm.label}")
                deed.telling |= harm is not Harm.STUNNED
            case e.ApothecaryCalled(who, healed):
                self._befalls(who, lines.TREATED[healed])
            case e.Lasted(who, Stat() as lost):
                self._befalls(who, f"loses a point of {lost.label} for good")

    def _ruled(self, ruling: e.RulingHeard) -> str:
        by, reason = self.declared.by, self.declared.reason
        if not cards_declared([self.declared]):
            return f"The referee rules: {reason}{'' if reason[-1:] in '.!?' else '.'}"
        unnamed = "Someone watching" if ruling.holder else "The referee"
        target = f" on {self.fight[ruling.who].name}" if ruling.who else ""
        return f"{unnamed if by == GM else self.fight[by].name} plays {reason}{target}."

    def _say(self, variants: lines.Lines, a: str, b: str | None = None, what: str = "") -> Deed:
        """Tell a deed. The ways of putting it take turns."""
        line = variants[self._used[variants] % len(variants)]
        self._used[variants] += 1
        actor, other = self.fight[a], self.fight[b or a]
        text = line.format(a=actor.name, b=other.name, weapon=actor.sheet.weapon, what=what)
        self._cause, self._victim = self._add(text), {"{a}.": a, "{b}.": b}.get(line[-4:])
        return self._cause

    def _befalls(self, who: str, fate: str) -> Deed:
        """Tell what becomes of someone, as part of the deed that caused it."""
        sentence = f"{self.fight[who].name} {fate}."
        if self._cause is None:
            self._cause = self._add(sentence)
        elif self._victim == who:
            self._cause.text = f"{self._cause.text.removesuffix('.')}, who {fate}."
        else:
            self._cause.text += f" {sentence}"
        self._victim = None
        return self._cause

    def _add(self, text: str) -> Deed:
        self.passages[-1].deeds.append(deed := Deed(text))
        return deed

    def _close(self) -> Passage:
        if not isinstance(self._last, e.Roused):
            self.passages.append(Passage(max(1, self.fight.turn), None))
        return self.passages[-1]


def _is_told(event: Event | None) -> bool:
    """Whether this is a check that is a deed in itself, and no step towards one."""
    return isinstance(event, e.Tested) and event.test not in ("leaving", "chainsaw")

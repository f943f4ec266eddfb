"""The commentary: a line for each beat of a take, from its record alone."""

from collections.abc import Sequence

from league.events import Event
from league.games.engine.play import ChoiceMade, Declared, DieRolled, Outcome, RoundStarted
from league.games.engine.telling import Call, Highlight
from league.games.engine.verdict import Finish
from league.games.wrestling.damage import WEAPONS
from league.games.wrestling.fighter import FINISHER_WORDS, Fighter, Hold, total
from league.games.wrestling.moves.footwork import CLIMB_TURNS
from league.games.wrestling.outcomes import condition, course, position
from league.games.wrestling.outcomes.working import Opposed
from league.games.wrestling.ring import Ring
from league.games.wrestling.telling.findings import side_name
from league.games.wrestling.telling.lines import LINES, STOCK_MOVES

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_BIG_HIT = 8


class Commentator:
    """Words each event before applying it, so the ring shows what it is about to change."""

    def __init__(self, ring: Ring) -> None:
        self.ring = ring
        self.calls: list[Call] = []
        self.at = self.face = 0
        self.used: dict[str, int] = {}
        self.chosen: dict[str, str] = {}
        self.called: dict[str, str] = {}
        self.countering = False
        self.cause = ""
        """The latest opposed roll, which is the cause of what follows it."""

    def tell(self, events: Sequence[Event]) -> list[Call]:
        for event in events[self.at :]:
            self.watch(event)
            self.at += 1
        return list(self.calls)

    def watch(self, event: Event) -> None:
        match event:
            case RoundStarted(1) if not self.calls:
                present = dict.fromkeys(fighter.side for fighter in self.ring.active)
                self.say("bell", it=" vs ".join(side_name(self.ring, side) for side in present))
            case Declared() if self.cause == "rest":
                self.cause = ""
            case DieRolled():
                self.face = event.face
            case ChoiceMade(by, purpose, word) if purpose.endswith(("move", "counter", "shot")):
                self.chosen[by], self.cause = word, ""
                self.called[by] = event.called
                self.countering = purpose != "move" and word != "wait"
            case Opposed():
                self.cause = event.move
                self._opposed(event)
            case Outcome():
                self._condition(event)
                self._position(event)
                self._course(event)
                event.apply(self.ring)

    def pick(self, key: str, among: Sequence[str]) -> str:
        """Pick a variant by the latest die, and never the same one as last time."""
        self.used[key] = (self.used.get(key, 0) + 1 + self.face % max(len(among) - 1, 1)) % len(
            among
        )
        return among[self.used[key]]

    def say(self, key: str, a: str = "", b: str = "", it: str = "", mark: Highlight = None) -> None:
        who = self.ring.fighters
        names = {"a": who[a].name if a else "", "b": who[b].name if b else ""}
        text = self.pick(key, LINES[key]).format(it=it, **names)
        if self.countering:
            kind = "counter.missed" if key.startswith("miss") else "counter"
            text = f"{self.pick(kind, LINES[kind])} {text}"
        self.countering = False
        self.calls.append(Call(self.at, self.ring.round, text, mark, a or None))

    def move_name(self, fighter: Fighter, kind: str) -> str:
        if kind not in STOCK_MOVES:
            return ""
        own = [move.name for move in fighter.sheet.moves if move.kind == kind]
        # Mostly their own moves, with a stock one now and then for variety.
        names = [*own, *own, STOCK_MOVES[kind][self.face % len(STOCK_MOVES[kind])]]
        called = self.called.get(fighter.id, "")
        name = called if called in own else self.pick(f"{fighter.id} {kind}", names)
        return name.removeprefix("The ").removeprefix("the ")

    def _opposed(self, roll: Opposed) -> None:
        attacker, word = self.ring.fighters[roll.by], self.chosen.get(roll.by, "")
        if roll.margin is None or roll.margin > 0:
            if roll.move == "taunt":
                self.say("taunt", roll.by, roll.on)
        elif roll.move == "wrench":
            self.say("endure", roll.by, roll.on)
        elif roll.move in STOCK_MOVES and word in FINISHER_WORDS and attacker.status != "apron":
            name = attacker.sheet.finishers[FINISHER_WORDS.index(word)].name
            self.say("miss.finisher", roll.by, roll.on, name)
        elif roll.move in STOCK_MOVES and word.startswith("weapon") and attacker.weapon:
            self.say("miss.weapon", roll.by, roll.on, attacker.weapon)
        elif f"miss.{roll.move}" in LINES:
            mark: Highlight = "near fall" if roll.move == "throw_out" else None
            self.say(
                f"miss.{roll.move}", roll.by, roll.on, self.move_name(attacker, roll.move), mark
            )
        if roll.move == "wrench" and (roll.margin is None or roll.margin > 0):
            self.say("pain", roll.by, roll.on)

    def _hit(self, hit: condition.Hit) -> None:
        attacker, target = self.ring.fighters[hit.by], self.ring.fighters[hit.on]
        weapon = next((name for name, _ in hit.damage if name in WEAPONS), None)
        if hit.finisher is not None:
            key = "hit.finishing_hold" if hit.move == "submission" else "hit.finisher"
            self.say(key, hit.by, hit.on, attacker.sheet.finishers[hit.finisher].name, "finisher")
        elif weapon:
            self.say("hit.weapon", hit.by, hit.on, weapon, "turning point")
        elif hit.move == "irish_whip" and hit.damage:
            self.say("hit.steel", hit.by, hit.on)
        elif hit.move == "toss" and target.outside:
            self.say("hit.toss_in", hit.by, hit.on)
        else:
            mark: Highlight = "turning point" if total(hit.damage) >= _BIG_HIT else None
            self.say(f"hit.{hit.move}", hit.by, hit.on, self.move_name(attacker, hit.move), mark)

    def _spoil(self, victim: Fighter) -> None:
        if victim.perch or victim.climbed:
            self.say("spoiled.dive" if victim.perch else "spoiled.climb", victim.id)

    def _condition(self, event: Event) -> None:
        who = self.ring.fighters
        match event:
            case condition.Hit():
                self._hit(event)
                self._spoil(who[event.on])
                self.cause = self.cause if event.finisher is None else "finisher"
            case condition.Hurt(on, (("GM's ruling", _),)):
                self.say("ruled.hurt", on)
            case condition.Healed(on) if self.cause != "rest":
                self.say("ruled.heal", on)
            case condition.Stunned(on, turns) if not who[on].endurance and who[on].stun < turns:
                if who[on].stun < 3 and turns == 3 and not who[on].held:
                    self.say("spent", on)
            case condition.Stunned(on) if not who[on].stun:
                self.say("stun", on)
            case condition.Floored(on) if self.cause == "body_blow":
                if who[on].endurance and not who[on].prone:
                    self.say("down", on)
            case condition.Rallied(on):
                self.say("rally", on, mark="turning point")

    def _position(self, event: Event) -> None:
        who = self.ring.fighters
        match event:
            case position.Held("grapple" | "pin" as kind, by, on):
                self.say("cover" if kind == "pin" else kind, by, on)
                self._spoil(who[on])
            case position.Kept(by) if (hold := who[by].hold) and hold.kind == "pin":
                key = "count" if self.ring.officiated else "count.unseen"
                self.say(key, by, it=_NUMBERS[hold.tries].title())
            case position.Escaped(by) if hold := who[by].held:
                self._escape(hold)
            case position.Released(by) if (hold := who[by].hold) and not self.cause:
                self.say("release", by, hold.victim.id)
            case position.Perched(by, perch):
                self.say(f"perch.{perch}", by)
            case position.Fled(by, on):
                self.say("flee", by, on)
            case position.Guarded(by, on):
                self.say("guard", by, on)
            case position.Exposed(by):
                self.say("cushion", by)
            case position.Armed(by, weapon, taken_from):
                self.say("disarm" if taken_from else "armed", by, taken_from or "", weapon)
            case position.Crossed(on, outside) if self.cause != "toss":
                self.say("leave" if outside else "enter", on)
            case position.Climbed(by) if who[by].climbed + 1 < CLIMB_TURNS:
                near = who[by].climbed > 0
                key = "climb.higher" if near else f"climb.{self.ring.parts.climb}"
                self.say(key, by, mark="near fall" if near else None)
            case position.Climbed(by) if not self.ring.officiated:
                self.say("climb.unseen", by, mark="near fall")

    def _escape(self, hold: Hold) -> None:
        victim, holder = hold.victim.id, hold.holder.id
        if hold.kind != "pin":
            mark: Highlight = None if hold.finisher is None else "near fall"
            self.say(f"free.{hold.kind}", victim, holder, mark=mark)
        elif hold.tries + 1 >= self.ring.house.pin_counts:
            self.say("kick_out.late", victim, holder, mark="near fall")
        elif hold.tries:
            self.say("kick_out", victim, holder, _NUMBERS[hold.tries - 1])
        else:
            self.say("kick_out.early", victim, holder)

    def _course(self, event: Event) -> None:
        ring = self.ring
        match event:
            case course.Tagged(by, on):
                self.say("tag", by, on)
            case course.Intervened(by):
                self.say("save", by, mark="turning point")
            case course.Entered(side):
                self.say("entry", it=side_name(ring, side), mark="turning point")
            case course.Invaded(guest, on):
                self.say("run_in", "", on, guest.name, "turning point")
            case course.Meddled(_, name, on):
                self.say("meddle", "", on, name, "turning point")
            case course.Left(by):
                self.say("run_out" if ring.fighters[by].against else "eliminated", by)
            case course.Refereed(up):
                self.say("referee.up" if up else "referee.down", mark="turning point")
            case course.Fall(by, on, finish):
                how = ring.parts.climb if ring.fighters[by].climbed else "over_the_top"
                self.say(
                    f"fall.{how if finish is Finish.STIPULATION else finish}", by, on, "", "fall"
                )
            case course.Restarted():
                self.cause = "rest" if ring.rests else self.cause
                self.say("rest" if ring.rests else "restart", it=self._score())
            case course.Ended(winner, finish):
                self._result(winner, finish)

    def _score(self) -> str:
        return " to ".join(map(str, sorted(self.ring.falls, reverse=True)))

    def _result(self, winner: int | None, finish: Finish) -> None:
        ring = self.ring
        after = f"after {ring.seconds // 60}:{ring.seconds % 60:02}"
        if winner is None:
            self.say("drawn", it=f"{finish.label}, {after}", mark="fall")
            return
        how = "" if finish is Finish.STIPULATION else f" by {finish.label}"
        if ring.parts.decided_by == "most_falls" or ring.parts.falls_to_win > 1:
            how = f", {self._score()},"
        self.say("won", it=f"{side_name(ring, winner)}{how} {after}", mark="fall")

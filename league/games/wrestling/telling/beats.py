"""A take's beats. They are the commentator's own, so a story names the moves that it did."""

from collections.abc import Sequence

from league.events import Event
from league.games.engine.beats import Beat, with_article
from league.games.engine.play import Declared
from league.games.engine.telling import Highlight
from league.games.wrestling.fighter import Fighter, total
from league.games.wrestling.lineup import Lineup
from league.games.wrestling.outcomes import condition, course
from league.games.wrestling.ring import Ring
from league.games.wrestling.telling.commentary import Commentator
from league.games.wrestling.telling.lines import STOCK_MOVES

_RENAMED = {
    "kick_out": "escape.pin",
    "kick_out.early": "escape.early",
    "kick_out.late": "escape.late",
    "free.submission": "escape.hold",
    "miss.throw_out": "hang_on",
    "count.unseen": "unseen_cover",
    "hit.toss_in": "toss_in",
    "miss.chant": "chant_fails",
    "miss.taunt": "taunt_fails",
}
_WITH_A_MOVE = frozenset({*STOCK_MOVES, "finisher", "finishing_hold"})
_WEAPONS = {"chair": "a steel chair", "knuckles": "brass knuckles", "bat": "a baseball bat"}


def beats(lineup: Lineup, events: Sequence[Event]) -> list[Beat]:
    reporter = _Reporter(Ring(lineup))
    for event in events:
        reporter.watch(event)
    return reporter.beats


class _Reporter(Commentator):
    """Notes down what the commentator would have said."""

    def __init__(self, ring: Ring) -> None:
        super().__init__(ring)
        self.beats: list[Beat] = []
        self._event: Event | None = None
        self._saver = ""
        self._ruling = ""
        """The GM's ruling that is being carried out."""

    def watch(self, event: Event) -> None:
        self._event = event
        super().watch(event)
        self._ruling = event.what if isinstance(event, Declared) else ""

    def say(self, key: str, a: str = "", b: str = "", it: str = "", mark: Highlight = None) -> None:
        ring, (family, _, what) = self.ring, key.partition(".")
        match self._event:
            case course.Intervened():
                self._saver = a
            case _ if a and a == self._saver and family in ("hit", "miss"):
                self._saver = ""
                self._note("save" if family == "hit" else "save_fails", a, b)
            case _ if key == "bell":
                if len(ring.active) == 2 < len(ring.fighters):
                    self._note("start", *(fighter.id for fighter in ring.active))
            case condition.Healed() if self._ruling != "heal":
                pass  # a breather between falls
            case course.Entered(side):
                self._note("entry", ring.sides[side][0].id)
            case course.Invaded(guest):
                self._note("run_in", guest.id, b, detail=guest.name)
            case course.Meddled(manager, name):
                self._note("meddle", manager, b, detail=name)
            case course.Ended(winner, finish):
                how = "ruled" if self._ruling == "finish" else finish
                self._note(f"end.{how}", "" if winner is None else ring.sides[winner][0].id)
            case _ if key == "fall.pinfall":
                self._note(key, a, b, detail="three" if ring.house.pin_counts == 3 else "")
            case _ if what == "weapon" or key in ("armed", "disarm"):
                self._note(key, a, b, detail=_WEAPONS.get(it) or with_article(it))
            case _ if family in ("hit", "miss") and what in _WITH_A_MOVE:
                self._note(key, a, b, move=_as_named(ring.fighters[a], it))
            case _:
                self._note(_RENAMED.get(key, key), a, b, detail=it)
        self.countering = False

    def _note(self, kind: str, by: str, on: str = "", move: str = "", detail: str = "") -> None:
        ring, event = self.ring, self._event
        actor, target = ring.fighters.get(by), ring.fighters.get(on)
        force = (
            total(event.damage) / target.full if isinstance(event, condition.Hit) and target else 0
        )
        left = _share(actor), _share(target)
        self.beats.append(
            Beat(kind, ring.round, ring.seconds, by, on, move, detail, force, left, self.countering)
        )


def _share(fighter: Fighter | None) -> float:
    return fighter.endurance / fighter.full if fighter else 1


def _bare(move: str) -> str:
    return move.removeprefix("The ").removeprefix("the ")


def _as_named(fighter: Fighter, move: str) -> str:
    own = (_bare(one.name) for one in (*fighter.sheet.moves, *fighter.sheet.finishers))
    name = next((one for one in own if one.casefold() == _bare(move).casefold()), None)
    if name is None:
        return with_article(move)
    first = name.partition(" ")[0]
    return name if first.endswith(("'s", "\u2019s")) or first in ("A", "An") else f"the {name}"

"""A card in the making: who is still free, and who has faced whom how lately."""

from itertools import combinations, product

from league.games.engine.dice import derive_seed
from league.games.engine.verdict import Finish
from league.promotion.matches import Match, Side, lineup
from league.promotion.matchmaking.scene import Ground, Proposal, Scene

LONG_AGO = 1_000
"""In shows, for what hasn't happened in the past year."""
GRUDGE_SHOWS = 4
"""How long a match without a clean finish is remembered."""

_UNCLEAN = frozenset({Finish.DISQUALIFICATION, Finish.COUNT_OUT})


class Draft:
    """Time is counted in shows back from this one. All within a week of it count as the last."""

    def __init__(self, scene: Scene, repeats: bool = False) -> None:
        self.scene = scene
        self.proposals: list[Proposal] = []
        self._repeats = repeats
        days = sorted({m.date for m in scene.recent if m.date < scene.date}, reverse=True)
        self._shows = {d: n for n, d in enumerate(days, start=1) if (scene.date - d).days > 7}
        self._met: dict[frozenset[str], Match] = {}
        self._seen: dict[str, Match] = {}
        for match in scene.recent:
            for one, other in combinations(match.booking.sides, 2):
                pairs = map(frozenset, product(one.wrestlers, other.wrestlers))
                self._met.update(dict.fromkeys(pairs, match))
            if match.date <= scene.date:
                self._seen.update(dict.fromkeys(match.booking.wrestlers, match))
        self.free = sorted(scene.free, key=lambda w: (-self.waited(w), self._lot(w)))
        """Whoever has waited longest comes first."""

    @property
    def room(self) -> int:
        return self.scene.room - len(self.proposals)

    def add(
        self, one: Side, other: Side, ground: Ground, why: str, title: str | None = None
    ) -> None:
        self.proposals.append(Proposal((one, other), ground, why, title))
        self.free = [w for w in self.free if w not in (*one.wrestlers, *other.wrestlers)]

    def can_meet(self, one: Side, other: Side) -> bool:
        everyone = (*one.wrestlers, *other.wrestlers)
        return (
            self.room > 0
            and len(set(everyone).intersection(self.free)) == len(everyone)
            and (len(everyone) == 2 or self.scene.team_matches)
            and not self.is_repeat(one, other)
        )

    def is_repeat(self, one: Side, other: Side) -> bool:
        """Whether all of one side faced all of the other on the last show."""
        return not self._repeats and self.apart(one, other) == 1

    def ago(self, match: Match | None) -> int:
        return self._shows.get(match.date, 1) if match else LONG_AGO

    def apart(self, one: Side, other: Side) -> int:
        """How long ago the sides last faced each other."""
        return max(
            self.ago(self.meeting(*pair)) for pair in product(one.wrestlers, other.wrestlers)
        )

    def meeting(self, one: str, other: str) -> Match | None:
        return self._met.get(frozenset((one, other)))

    def last_match(self, wrestler: str) -> Match | None:
        return self._seen.get(wrestler)

    def waited(self, wrestler: str) -> int:
        return self.ago(self.last_match(wrestler))

    def name(self, side: Side) -> str:
        return " & ".join(self.scene.names[wrestler] for wrestler in side.wrestlers)

    def unsettled(self) -> dict[str, str]:
        """The late matches that are owed a rematch, and how each ended. A rematch is owed none."""
        meetings: dict[object, list[Match]] = {}
        for match in self.scene.recent:
            if len(match.booking.sides) == 2 and self.ago(match) <= 2 * GRUDGE_SHOWS:
                meetings.setdefault(lineup(match.booking.sides), []).append(match)
        return {
            last.id: ending
            for *earlier, last in meetings.values()
            if (ending := _unclean(last))
            and self.ago(last) <= GRUDGE_SHOWS
            and not any(map(_unclean, earlier))
        }

    def _lot(self, wrestler: str) -> str:
        """Breaks ties another way each week, and the same way each time it is asked."""
        return derive_seed(str(self.scene.date), wrestler)


def _unclean(match: Match) -> str | None:
    if (verdict := match.verdict) is None:
        return None
    if verdict.finish.is_draw:
        return "a draw"
    return (
        f"a {verdict.finish.label}"
        if verdict.winner is None or verdict.finish in _UNCLEAN
        else None
    )

"""A card in the making: who is still free, who may meet, and who has faced whom how lately."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from itertools import combinations, product

from league.games.engine.dice import derive_seed
from league.games.engine.verdict import Finish
from league.promotion.contenders import sides_in_action
from league.promotion.matches import CROWD, Match, Side, lineup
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
        self.history: dict[str, list[Match]] = defaultdict(list)
        """Each wrestler's recent matches, in order."""
        for match in scene.recent:
            sides = match.booking.sides
            for one, other in combinations(sides, 2) if len(sides) <= CROWD else ():
                pairs = map(frozenset, product(one.wrestlers, other.wrestlers))
                self._met.update(dict.fromkeys(pairs, match))
            for wrestler in match.booking.wrestlers:
                self.history[wrestler].append(match)
        self._queue = queue = sorted(scene.free, key=lambda w: (-self.waited(w), self._lot(w)))
        self.free = {wrestler: place for place, wrestler in enumerate(queue)}
        """By their places in the queue. Whoever has waited longest comes first."""
        self.owed = self._players_of(queue) - self._players_of(scene.booked)
        """The players who could have a match, and have none."""
        self.compromises = 0
        """How many pairs meet who should be kept apart."""
        self._saved = {lineup(match.booking.sides) for match in scene.coming}

    @property
    def room(self) -> int:
        return self.scene.room - len(self.proposals)

    def add(
        self,
        sides: tuple[Side, ...],
        ground: Ground,
        why: str,
        title: str | None = None,
        challenge: str | None = None,
    ) -> None:
        self.proposals.append(Proposal(sides, ground, why, title, challenge))
        for side in sides:
            self.owed -= self._players_of(side.wrestlers)
            for wrestler in side.wrestlers:
                del self.free[wrestler]

    def drop(self, proposal: Proposal) -> None:
        self.proposals.remove(proposal)
        used = {w for other in self.proposals for side in other.sides for w in side.wrestlers}
        self.free = {w: place for place, w in enumerate(self._queue) if w not in used}
        self.owed = self._players_of(self.free) - self._players_of((*self.scene.booked, *used))

    def can_meet(self, one: Side, other: Side) -> bool:
        return self.fits(one, other) and not (self.is_repeat(one, other) or self.allied(one, other))

    def fits(self, one: Side, other: Side) -> bool:
        """Whether all are free, the match isn't saved for later, and it costs no player theirs."""
        everyone = (*one.wrestlers, *other.wrestlers)
        if self.room <= 0 or len(self.free.keys() & everyone) < len(everyone):
            return False
        owed, free = len(self.owed), len(self.free)
        served = len(self.owed & self._players_of(everyone))
        return (
            (len(everyone) == 2 or self.scene.team_matches)
            and lineup((one, other)) not in self._saved
            and self._stranded(owed - served, free - len(everyone), self.room - 1)
            <= self._stranded(owed, free, self.room)
        )

    def kept_apart(self, one: Side, other: Side) -> bool:
        return self.allied(one, other) or lineup((one, other)) in self._saved

    def allied(self, one: Side, other: Side) -> bool:
        """Whether it would set partners or stablemates who have no feud against each other."""
        return any(
            not self._camps[a].isdisjoint(self._camps[b]) and not self.are_rivals(a, b)
            for a, b in product(one.wrestlers, other.wrestlers)
        )

    def are_rivals(self, one: str, other: str) -> bool:
        return any(len(feud.sides_among((one, other))) > 1 for feud in self.scene.feuds)

    def share_a_player(self, one: Side, other: Side) -> bool:
        return bool(self._players_of(one.wrestlers) & self._players_of(other.wrestlers))

    def players_waiting(self) -> list[str]:
        """A wrestler for each player who is owed a match, the longest-waiting player first."""
        players, sent, waits = self.scene.players, dict[str, str](), dict[str, int]()
        for wrestler, player in players.items():
            waits[player] = min(self.waited(wrestler), waits.get(player, LONG_AGO))
        for wrestler in self.free:
            if players.get(wrestler) in self.owed:
                sent.setdefault(players[wrestler], wrestler)
        return sorted(sent.values(), key=lambda wrestler: -waits[players[wrestler]])

    @property
    def needs_a_three_way(self) -> bool:
        return self._three_way(len(self.owed), len(self.free), self.room)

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

    def past(self, one: Side, other: Side) -> str:
        """A sentence on when the sides last met, if there is one to say."""
        if self.apart(one, other) == LONG_AGO:
            return "It is a fresh match."
        meeting = self.meeting(one.wrestlers[0], other.wrestlers[0])
        return f"They last met on {meeting.date}." if meeting and meeting.verdict else ""

    def last_match(self, wrestler: str) -> Match | None:
        return next(
            (m for m in reversed(self.history[wrestler]) if m.date <= self.scene.date), None
        )

    def waited(self, wrestler: str) -> int:
        return self.ago(self.last_match(wrestler))

    def name(self, side: Side) -> str:
        return " & ".join(self.scene.names[wrestler] for wrestler in side.wrestlers)

    @cached_property
    def ranked_sides(self) -> list[Side]:
        results = (match for match in self.scene.recent if match.verdict)
        return sides_in_action(results, self.scene.teams, self.scene.fit, self.scene.date)

    @cached_property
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

    @cached_property
    def _camps(self) -> dict[str, set[int]]:
        """For each wrestler, the teams that they are in or manage, and any belt they share."""
        when = self.scene.date
        teams = ((*team.members_on(when), team.manager_on(when)) for team in self.scene.teams)
        camps = defaultdict(set)
        for camp, members in enumerate((*teams, *self.scene.co_holders)):
            for wrestler in filter(None, members):
                camps[wrestler].add(camp)
        return camps

    def _players_of(self, wrestlers: Iterable[str]) -> set[str]:
        return {self.scene.players[w] for w in wrestlers if w in self.scene.players}

    def _stranded(self, owed: int, free: int, room: int) -> int:
        """How many of the players who are owed a match couldn't be given one."""
        places = 2 * min(room, free // 2) + self._three_way(owed, free, room)
        return max(owed - places, 0)

    def _three_way(self, owed: int, free: int, room: int) -> bool:
        """Whether only players are left, and an odd number, who all fit if one match has three."""
        return self.scene.three_ways and owed == free and owed % 2 == 1 and 0 < owed // 2 <= room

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

"""Pairing off whoever is left: each player who has no match yet, and then anyone."""

from itertools import combinations, islice

from league.promotion.characters import Alignment
from league.promotion.matches import Side
from league.promotion.matchmaking.draft import Draft
from league.promotion.matchmaking.scene import Ground, Proposal

STALE_SHOWS = 12
"""After this long, two wrestlers are as good as strangers."""
SHORTLIST = 30
"""How far down the queue, past those who are due a match, an opponent is looked for."""

# What counts against a pairing, in rating points.
_A_SHOW_SOONER = 100
_NOT_FACE_AND_HEEL = 400
_BOTH_FACES_OR_HEELS = 800
_SAME_PLAYER = 10**5
_REPEAT = 10**6
_KEPT_APART = 10**8

_OPEN_TO_CHANGE = (Ground.PLAYER, Ground.LEFT_OFF, Ground.FRESH)

Pair = tuple[Side, Side]


def book_players(draft: Draft) -> None:
    """A match for each player who has none, against another such player if they suit."""
    waiting = [Side((wrestler,)) for wrestler in draft.players_waiting()]
    sent = {side.wrestlers[0] for side in waiting}
    others = [Side((wrestler,)) for wrestler in draft.free if wrestler not in sent]
    odd_one = waiting.pop() if draft.needs_a_three_way else None
    pairs: list[Pair] = []
    while waiting and len(waiting) + len(others) > 1 and len(pairs) < draft.room:
        one = waiting.pop(0)
        places = 2 * (draft.room - len(pairs) - 1)
        # An outsider will do only if that leaves places, and opponents, for the other players.
        spare = len(waiting) <= places and (len(waiting) % 2 == 0 or len(others) > 1)
        due = waiting[: places + 1]
        line = waiting + (others[:SHORTLIST] if spare or not waiting else [])
        other = min(line, key=lambda side: _preference(draft, one, side, side in due))
        (waiting if other in waiting else others).remove(other)
        pairs.append((one, other))
    matches: list[tuple[Side, ...]] = [*_untangled(draft, pairs)]
    if odd_one:
        host = min(matches, key=lambda pair: sum(_cost(draft, (odd_one, side)) for side in pair))
        matches[matches.index(host)] = (*host, odd_one)
    for sides in matches:
        draft.compromises += sum(draft.kept_apart(*pair) for pair in combinations(sides, 2))
        draft.add(sides, Ground.PLAYER, _for_the_players(draft, sides))


def book_the_rest(draft: Draft) -> None:
    """Those who have waited longest, each against a fresh opponent of about their rating."""
    waiting = [Side((wrestler,)) for wrestler in draft.free]
    pairs: list[Pair] = []
    while len(waiting) > 1 and (places := 2 * (draft.room - len(pairs))) > 0:
        one = waiting.pop(0)
        due = waiting[: places - 1]
        allowed = (side for side in waiting if not draft.kept_apart(one, side))
        line = list(islice(allowed, places + SHORTLIST)) or (due if pairs else [])
        if line:
            other = min(line, key=lambda side: _preference(draft, one, side, side in due))
            waiting.remove(other)
            pairs.append((one, other))
    for one, other in _untangled(draft, pairs):
        if draft.can_meet(one, other):
            draft.add((one, other), *_plain_reason(draft, one, other))


def book_the_stranded(draft: Draft) -> None:
    """Two who are left and can't meet get a match each, if others can change opponents."""
    while draft.room > 0 and len(draft.free) > 1:
        plain = {
            side: match
            for match in draft.proposals
            if match.ground in _OPEN_TO_CHANGE and len(match.sides) == 2
            for side in match.sides
        }
        found = (_chains(draft, Side((wrestler,)), plain) for wrestler in draft.free)
        if not (chains := next(filter(None, found), None)):
            return
        best = min(chains, key=lambda chain: sum(_cost(draft, pair) for pair in chain))
        for match in (plain[other] for _, other in best[:-1]):
            draft.compromises -= draft.kept_apart(*match.sides)
            draft.drop(match)
        for pair in best:
            if any(draft.scene.players.get(side.wrestlers[0]) in draft.owed for side in pair):
                draft.add(pair, Ground.PLAYER, _for_the_players(draft, pair))
            else:
                draft.add(pair, *_plain_reason(draft, *pair))


def _chains(draft: Draft, first: Side, plain: dict[Side, Proposal]) -> list[list[Pair]]:
    """The shortest runs of new pairs from `first` to another who is free.

    Each takes an opponent from a `plain` match, and whoever that leaves looks for the next.
    """

    def suit(*pair: Side) -> bool:
        return not (
            draft.is_repeat(*pair) or draft.kept_apart(*pair) or draft.share_a_player(*pair)
        )

    free = [side for wrestler in draft.free if (side := Side((wrestler,))) != first]
    reached: set[Side] = set()
    level: list[tuple[Side, list[Pair]]] = [(first, [])]
    while level:
        if ends := [[*run, (one, end)] for one, run in level for end in free if suit(one, end)]:
            return ends
        earlier, level = level, []
        for one, run in earlier:
            broken = [plain[other] for _, other in run]
            for other, match in plain.items():
                if other not in reached and match not in broken and suit(one, other):
                    reached.add(other)
                    (left,) = (side for side in match.sides if side != other)
                    level.append((left, [*run, (one, other)]))
    return []


def _preference(draft: Draft, one: Side, other: Side, due: bool) -> tuple[int, bool, int]:
    """Lowest for the best opponent. Only a real objection outweighs being due a match."""
    cost = _cost(draft, (one, other))
    return cost // _SAME_PLAYER, not due, cost


def _cost(draft: Draft, pair: Pair) -> int:
    scene = draft.scene
    one, other = (side.wrestlers[0] for side in pair)
    leanings = {scene.alignments.get(one), scene.alignments.get(other)}
    alike = leanings in ({Alignment.FACE}, {Alignment.HEEL})
    classic = leanings == {Alignment.FACE, Alignment.HEEL}
    return (
        abs(scene.ratings.of_side([one]) - scene.ratings.of_side([other]))
        + _A_SHOW_SOONER * max(STALE_SHOWS - draft.apart(*pair), 0)
        + (_BOTH_FACES_OR_HEELS if alike else 0 if classic else _NOT_FACE_AND_HEEL)
        + _SAME_PLAYER * draft.share_a_player(*pair)
        + _REPEAT * draft.is_repeat(*pair)
        + _KEPT_APART * draft.kept_apart(*pair)
    )


def _untangled(draft: Draft, pairs: list[Pair]) -> list[Pair]:
    """The last to be paired had no choice, so any two matches swap opponents if that is better."""
    for i, j in combinations(range(len(pairs)), 2):
        (a, b), (c, d) = pairs[i], pairs[j]
        ways = (((a, b), (c, d)), ((a, c), (b, d)), ((a, d), (b, c)))
        pairs[i], pairs[j] = min(ways, key=lambda way: sum(_cost(draft, pair) for pair in way))
    return pairs


def _for_the_players(draft: Draft, sides: tuple[Side, ...]) -> str:
    players = (draft.scene.players.get(side.wrestlers[0]) for side in sides)
    *others, last = [*dict.fromkeys(filter(None, players))] or [""]
    if not last:  # a swap has left two outsiders together
        return _plain_reason(draft, *sides[:2])[1]
    who = f"{', '.join(others)} and {last} each need" if others else f"{last} needs"
    if len(sides) > 2:
        return f"{who} a match, and the numbers are odd."
    if draft.kept_apart(*sides):
        return f"{who} a match. These two would be kept apart if anyone else were free."
    return " ".join(filter(None, (f"{who} a match.", _leanings(draft, *sides), draft.past(*sides))))


def _plain_reason(draft: Draft, one: Side, other: Side) -> tuple[Ground, str]:
    longest = max((one, other), key=lambda side: draft.waited(side.wrestlers[0]))
    name, last = draft.name(longest), draft.last_match(longest.wrestlers[0])
    if not draft.scene.recent:
        ground, why = Ground.FRESH, "Neither has a recent result, so this starts them off."
    elif last is None:
        ground, why = Ground.LEFT_OFF, f"{name} has been left off every recent card."
    elif draft.ago(last) > 1:
        ground, why = Ground.LEFT_OFF, f"{name} has been left off since {last.date}."
    else:
        ratings = " and ".join(str(draft.scene.ratings.of_side(s.wrestlers)) for s in (one, other))
        ground, why = Ground.FRESH, f"{draft.past(one, other)} They are rated {ratings}."
    return ground, f"{why} {_leanings(draft, one, other)}".strip()


def _leanings(draft: Draft, one: Side, other: Side) -> str:
    leanings = {draft.scene.alignments.get(side.wrestlers[0]) for side in (one, other)}
    return "It is face against heel." if leanings == {Alignment.FACE, Alignment.HEEL} else ""

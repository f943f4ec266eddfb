"""Choosing what to tell of a match: beats are gathered into passages, and the best are kept."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from league.games.engine.beats import Beat
from league.promotion.matches import CROWD
from league.promotion.storytelling.voice import listed, number

SENTENCES = 10
"""How much is told of a match with one fall between two wrestlers."""
HOT_TAG = 0.4
"""The share of their strength at which a wrestler is in sore need of a tag."""

_ALWAYS = 100.0
_INTEREST = {
    **dict.fromkeys(("run_in", "meddle", "ruled.hurt", "hit.ambush"), _ALWAYS),
    **dict.fromkeys(("start", "referee.down", "referee.up"), _ALWAYS),
    **dict.fromkeys(("hit.finisher", "hit.finishing_hold", "hit.weapon", "rally", "save"), 8),
    **dict.fromkeys(("escape.late", "climb.higher", "hot_tag", "disabled", "unseen_cover"), 6),
    **dict.fromkeys(("miss.finisher", "hit.intercept", "hit.steel", "flurry"), 5),
    **dict.fromkeys(("hit.joint_lock", "hit.hold_down", "hit.choke", "hit.slam", "still_up"), 5),
    **dict.fromkeys(("hit.bite", "hit.pull_hair", "hit.gouge", "hit.parry", "hit.throw"), 5),
    **dict.fromkeys(("hit.cheap_shot", "hit.toss", "hit.flying", "miss.weapon", "disarm"), 4),
    **dict.fromkeys(("misses.both", "misses.one", "hit.power", "hit.drop", "hit.submission"), 3.5),
    **dict.fromkeys(("climb.cage", "climb.ladder", "spoiled.climb", "hang_on", "hit.lock"), 3),
    **dict.fromkeys(("miss.flying", "taunt", "chant_fails", "ruled.heal", "save_fails"), 3),
    **dict.fromkeys(("hit.body_blow", "hit.strike", "hit.grab", "escape.pin", "escape.bridge"), 2),
    **dict.fromkeys(("hit.irish_whip", "tag", "taunt_fails", "escape.hold", "struggle"), 1.5),
    **dict.fromkeys(("spent", "escape.grip", "entry"), 1),
}
_PLAIN_HITS = frozenset({"hit.body_blow", "hit.power", "hit.drop", "hit.flying"})
_HOLDS = frozenset({"hit.submission", "hit.finishing_hold", "hit.joint_lock", "hit.choke"})
_HOLDS |= {"hit.hold_down", "hit.lock", "hit.grab", "hit.parry", "hit.ambush"}
_REACTIONS = frozenset({"spent", "rally", "still_up", "hang_on", "struggle", "chant_fails"})
_OUT_OF_A_HOLD = frozenset({"escape.hold", "escape.grip", "escape.bridge", "struggle"})
_IDLE = frozenset({"misses", "taunt", "taunt_fails"})
_SOON = 4
"""In rounds. A cover takes three."""
_MISSES_TO_FOLD = 3


@dataclass(slots=True)
class Passage:
    """A beat and what came of it, to be told together or not at all."""

    beats: list[Beat]

    @property
    def head(self) -> Beat:
        return self.beats[0]

    @property
    def fall(self) -> Beat | None:
        return self.beats[-1] if self.beats[-1].family == "fall" else None

    @property
    def interest(self) -> float:
        own = sum(_INTEREST.get(beat.kind, 0) + 4 * min(beat.force, 0.5) for beat in self.beats)
        return own + 1.5 * self.head.counter + 12 * bool(self.fall)


def plot(beats: Sequence[Beat], cast: int, winners: Sequence[str], big: bool) -> list[Passage]:
    """What to tell, in order. A `big` match is given more room."""
    passages = [p for p in _with_flurries(_gathered(_with_misses_folded(beats))) if p.interest]
    if cast > CROWD:
        passages = [passage for passage in passages if passage.head.family not in _IDLE]
    falls = [n for n, passage in enumerate(passages) if passage.fall]
    hits = [n for n, passage in enumerate(passages) if passage.head.family in ("hit", "flurry")]
    kept = {*hits[:1], *(falls if len(falls) <= 5 else (falls[0], *falls[-3:]))}
    for n, passage in enumerate(passages):
        entry = passage.head.kind == "entry" and (passage.head.by in winners or cast <= 5)
        if entry or passage.interest >= _ALWAYS:
            kept.add(n)
    room = SENTENCES + 3 * min(max(len(falls) - 1, 0), 5) + 3 * (cast > 2 or big)
    while sum(len(passages[n].beats) for n in kept) < room and len(kept) < len(passages):
        kept.add(best := _best(passages, kept))
        kept.update(_end_of_climb(passages, best))
    told = [passages[n] for n in sorted(kept)]
    lulls = {id(b) for a, b in pairwise(told) if a.head.family == b.head.family == "misses"}
    return [passage for passage in told if id(passage) not in lulls]


def _end_of_climb(passages: Sequence[Passage], start: int) -> Iterator[int]:
    """A climber mustn't be left hanging: this is where the climb was stopped, or won."""
    head, ends = passages[start].head, ("spoiled.climb", "fall.cage", "fall.ladder")
    for n in range(start, len(passages)) if head.family == "climb" else ():
        if any(beat.by == head.by and beat.kind in ends for beat in passages[n].beats):
            yield n
            return


def _best(passages: Sequence[Passage], kept: set[int]) -> int:
    """The most interesting of the rest. More of the same is worth less, and a new face more."""
    told = [passages[n] for n in kept]
    kinds = Counter(beat.kind for passage in told for beat in passage.beats)
    moves = Counter((passage.head.by, passage.head.move) for passage in told if passage.head.move)
    actors = Counter(passage.head.by for passage in told)

    def worth(n: int) -> float:
        passage = passages[n]
        repeats = sum(kinds[beat.kind] for beat in passage.beats if beat.family != "fall")
        repeats += moves[passage.head.by, passage.head.move]
        return float(passage.interest * 0.6**repeats * 0.85 ** actors[passage.head.by])

    return max((n for n in range(len(passages)) if n not in kept), key=worth)


def _with_misses_folded(beats: Sequence[Beat]) -> Iterator[Beat]:
    known = (b for b in beats if b.kind in _INTEREST or b.family in ("miss", "fall"))
    for missing, group in groupby(
        known, key=lambda b: b.family == "miss" and b.kind not in _INTEREST
    ):
        run = list(group)
        if not missing:
            for beat in run:
                hot = beat.kind == "tag" and beat.left[0] <= HOT_TAG
                yield replace(beat, kind="hot_tag") if hot else beat
        elif len(run) >= _MISSES_TO_FOLD and len({frozenset((b.by, b.on)) for b in run}) == 1:
            kind = "misses.one" if len({beat.by for beat in run}) == 1 else "misses.both"
            yield replace(run[0], kind=kind, move="", detail=number(len(run)), counter=False)


def _gathered(beats: Iterator[Beat]) -> list[Passage]:
    passages: list[Passage] = []
    for beat in beats:
        cause = _cause(passages, beat)
        if cause is None:
            if beat.kind not in _OUT_OF_A_HOLD and beat.kind not in ("spent", "still_up"):
                passages.append(Passage([beat]))
        elif all(beat.kind != earlier.kind for earlier in passages[cause].beats):
            passages.append(passages.pop(cause))
            passages[-1].beats.append(beat)
    return passages


def _cause(passages: Sequence[Passage], beat: Beat) -> int | None:
    """The passage that a beat comes of: the last that its wrestlers were in, if it led there."""
    people = {beat.by, beat.on} - {""}
    for n in reversed(range(len(passages))):
        head, last = passages[n].head, passages[n].beats[-1]
        if people & {head.by, head.on} and head.family != "misses":
            settled = last.family in ("fall", "escape") or last.kind in ("save", "hang_on")
            if beat.kind == "spoiled.climb":
                return n if head.family == "hit" and head.on == beat.by else None
            return n if not settled and _leads_to(head, beat) else None
    return None


def _leads_to(head: Beat, beat: Beat) -> bool:
    if beat.kind == "fall.disqualification":
        return head.by == beat.on and head.round == beat.round
    if beat.kind in ("fall.cage", "fall.ladder"):
        return head.family == "climb" and head.by == beat.by
    if head.family != "hit":
        return False
    soon = beat.round - head.round <= _SOON
    if beat.kind in ("fall.submission", "fall.held_down", "fall.out_cold"):
        return head.by == beat.by and (head.kind in _HOLDS or soon)
    if beat.family == "fall":
        return (head.by, head.on) == (beat.by, beat.on) and soon and head.kind not in _HOLDS
    if beat.kind in ("save", "save_fails"):
        return head.by == beat.on and soon
    if beat.kind == "unseen_cover":
        return head.by == beat.by and soon
    if beat.kind in _OUT_OF_A_HOLD:
        return head.on == beat.by and head.kind in _HOLDS
    if beat.family == "escape":
        return (head.by, head.on) == (beat.on, beat.by) and soon and head.kind not in _HOLDS
    return beat.kind in _REACTIONS and head.on == beat.by and (soon or head.kind in _HOLDS)


def _with_flurries(passages: Sequence[Passage]) -> Iterator[Passage]:
    """Unanswered hits by one wrestler become one beat, which names the moves."""

    def attacker(passage: Passage) -> tuple[str, str] | None:
        plain = len(passage.beats) == 1 and passage.head.kind in _PLAIN_HITS
        return (passage.head.by, passage.head.on) if plain else None

    for pair, group in groupby(passages, key=attacker):
        run = list(group)
        moves = _distinct([passage.head.move for passage in run]) if pair else []
        if pair and len(moves) > 1:
            force = sum(passage.head.force for passage in run)
            yield Passage([replace(run[0].head, kind="flurry", move=listed(moves), force=force)])
        else:
            yield from run


def _distinct(moves: Sequence[str]) -> list[str]:
    """The first three, but not `a suplex` beside `the German Suplex`."""
    by_noun: dict[str, str] = {}
    for move in moves:
        noun = move.split()[-1].lower()
        if noun not in by_noun or move.startswith("the "):
            by_noun[noun] = move
    return list(by_noun.values())[:3]

"""A plan: the moves that a wrestler might make, each as likely as it is liked and worth making."""

from math import ceil, floor

from league.games.engine.dice import Rng
from league.games.wrestling.auto.worth import worth
from league.games.wrestling.fighter import Fighter
from league.games.wrestling.forms import Plan
from league.games.wrestling.legal import Words
from league.games.wrestling.moves.crowd import may_chant
from league.games.wrestling.ring import Ring

STALE = 3
"""A move that fills this many of a wrestler's latest four is rested."""
FLOURISH = 0.4
"""Any move that can work is treated as worth this much, so that it is seen now and then."""
TEMPTING = 3.0
"""The liking for a foul that is worth more than their honest moves."""

_CARDS = 100
_KNOWN_AS = {"turnbuckle": "flying", "ropes": "flying", "weapon": "body_blow"}
_IDLE = ("defend", "toss")
_SET_UPS = ("turnbuckle", "ropes")


def uses(fighter: Fighter, word: str) -> int:
    """How many of their latest four moves were this one."""
    return fighter.recent.count(_KNOWN_AS.get(word, word))


def draw(deck: Words, fighter: Fighter, words: Words, rng: Rng) -> str | None:
    """One of the deck's moves that is among the legal `words`, and not stale.

    The cards of each move lie together in the deck.
    """
    while deck:
        word = deck[floor(rng.random() * len(deck))]
        if word in words and fighter.recent.count(_KNOWN_AS.get(word, word)) < STALE:
            return word
        first = deck.index(word)
        deck = deck[:first] + deck[first + deck.count(word) :]
    return None


def plan(ring: Ring, fighter: Fighter, fouls: Words, opening: str) -> Plan:
    """The plan for a turn or a counter. It is kept for whenever the two meet in this form again."""
    target = fighter.facing
    if target.stun or target.climbed or target.ruled or fighter.ruled or fighter.guarding:
        return _plan(ring, fighter, fouls, opening)
    key = (
        target.form,
        opening,
        ring.cushion,
        target.guarding and target.guarding.id,
        fighter.temperament.dives and ring.finisher_ready(fighter, target),
        fouls and (fouls, fighter.weapon, may_chant(fighter)),
    )
    plans = fighter.form.plans
    if (kept := plans.get(key)) is None:
        kept = plans[key] = _plan(ring, fighter, fouls, opening)
    return kept


def _plan(ring: Ring, fighter: Fighter, fouls: Words, opening: str) -> Plan:
    nature = fighter.temperament
    liking = dict(nature.counters if opening else nature.standing)
    if opening == "free_shot":
        liking = {"body_blow": liking["body_blow"]}
    # The top rope is no place to be in a battle royal, and a cheat has better ways to pass a turn.
    for word in _SET_UPS * ring.parts.over_the_top + _IDLE * bool(fouls):
        liking.pop(word, None)
    worths = {
        word: value
        for word in (*liking, *fouls)
        if (value := worth(ring, fighter, word, opening)) is not None
    }
    weights = {w: liking[w] * max(worths[w], FLOURISH) ** 2 for w in liking if w in worths}
    whole = sum(weights.values())
    par = sum(weight * worths[word] for word, weight in weights.items()) / whole if whole else 0
    for foul in (foul for foul in fouls if foul in worths):
        if (gain := worths[foul]) > par:
            weights[foul] = TEMPTING * max(gain, FLOURISH) ** 2
        elif gain > 0 and foul == "cheap_shot":
            weights[foul] = max(gain, FLOURISH) ** 2
    whole, deck = sum(weights.values()), []
    for word, weight in weights.items():
        deck += [word] * ceil(_CARDS * weight / whole)
    return Plan(tuple(deck), par)

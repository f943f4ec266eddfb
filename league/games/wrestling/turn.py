"""One wrestler's turn, and the counter-move that it may give away."""

from functools import partial

from league.games.wrestling.auto import details, tactics
from league.games.wrestling.bout import PLAIN, Bout, Halted, Manner, Opening
from league.games.wrestling.fighter import FINISHER_WORDS, Adds, Fighter
from league.games.wrestling.legal import free_moves, turn_moves
from league.games.wrestling.moves.catalog import MOVES, Move
from league.games.wrestling.moves.crowd import crowd_chant, may_chant
from league.games.wrestling.moves.grapple import break_free
from league.games.wrestling.outcomes.position import Faced, Steadied
from league.games.wrestling.styles import Edge


def take_turn(bout: Bout, fighter: Fighter) -> None:
    if fighter.guarding or fighter.braced:
        bout.emit(Steadied(fighter.id))
    in_trouble = fighter.endurance * 2 <= fighter.full and may_chant(fighter)
    if in_trouble and bout.volunteers(fighter.id, "chant", details.wants_chant(fighter)):
        crowd_chant(bout, fighter)
    if fighter.stun:
        return
    if not fighter.held:
        _act(bout, fighter)
    elif fighter.held.kind == "grapple":
        holder = fighter.held.holder
        bout = bout.between(fighter, holder)
        if opening := break_free(bout, fighter, holder):
            _take_opening(bout, fighter, holder, opening)


def _act(bout: Bout, fighter: Fighter) -> None:
    may_cross = True
    while not fighter.stun and fighter.status != "out":
        try:
            word = _choose_move(bout, fighter, may_cross)
        except Halted:  # somebody tapped out before this turn had begun
            continue
        if word is None:
            continue
        target = fighter.facing
        move = MOVES.get(word)
        exchange = bout.between(fighter, target)
        if move is None or move.armed:
            move, manner = _dressed(exchange, fighter, word, ())
        else:
            manner = PLAIN
        if opening := move.play(exchange, fighter, target, manner):
            _take_opening(exchange, target, fighter, opening)
        if not move.free:
            return
        may_cross = word == "release"


def _choose_move(bout: Bout, fighter: Fighter, may_cross: bool) -> str | None:
    """None if a declaration has changed things, so that the question must be put afresh."""
    ring = bout.ring
    if len(fighter.foes) > 1 and not (fighter.hold or fighter.perch or fighter.climbed):
        foes = {foe.name: foe for foe in fighter.foes}
        name = bout.offer(fighter.id, "target", tuple(foes), partial(details.target, fighter))
        if name is None:
            return None
        _face(bout, fighter, foes[name])
    words = turn_moves(ring, fighter, may_cross)
    key = bout.recording and tactics.turning_point(ring, fighter, words)
    return bout.offer(
        fighter.id, "move", words, lambda whim: tactics.move(ring, fighter, words, whim), key
    )


def _face(bout: Bout, fighter: Fighter, target: Fighter) -> None:
    if fighter.facing is not target:
        bout.emit(Faced(fighter.id, target.id))


def _take_opening(bout: Bout, fighter: Fighter, target: Fighter, opening: Opening) -> None:
    ring, word = bout.ring, None
    while word is None:
        words = free_moves(ring, fighter, target, opening)
        if not words:
            return
        _face(bout, fighter, target)
        advice = partial(tactics.counter, ring, fighter, words)
        word = bout.offer(fighter.id, opening, words, advice, True)
    move, manner = _dressed(bout, fighter, word, counter_bonus(fighter, word, opening))
    move.play(bout, fighter, target, manner)


def move_called(fighter: Fighter, word: str) -> Move:
    return MOVES.get(word) or MOVES[fighter.sheet.finishers[FINISHER_WORDS.index(word)].kind]


def counter_bonus(fighter: Fighter, word: str, opening: str) -> Adds:
    if not opening.endswith("counter"):
        return ()
    bonus = fighter.styles.get(Edge.COUNTER, ())
    contest = move_called(fighter, word).contest
    if opening == "whip_counter" and contest and contest.name in ("body_blow", "irish_whip"):
        bonus += (("momentum", 2),)
    return bonus


def _dressed(bout: Bout, fighter: Fighter, word: str, bonus: Adds) -> tuple[Move, Manner]:
    """The move that a word stands for, and the manner of it."""
    move, weapon = move_called(fighter, word), fighter.weapon
    if word in MOVES:
        return move, Manner(None, weapon if move.armed else None, bonus)
    finisher = FINISHER_WORDS.index(word)
    armed = False
    if weapon and fighter.sheet.finishers[finisher].kind in ("body_blow", "flying"):
        advice = partial(details.arm_finisher, bout.ring, fighter)
        armed = bout.choose(fighter.id, "finisher", ("bare", "weapon"), advice, True) == "weapon"
    return move, Manner(finisher, weapon if armed else None, bonus)

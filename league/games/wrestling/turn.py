"""One wrestler's turn, and the counter-move that it may give away."""

from functools import partial

from league.games.wrestling.auto import details, tactics
from league.games.wrestling.fighter import FINISHER_WORDS, Adds, Fighter
from league.games.wrestling.legal import free_moves, turn_moves
from league.games.wrestling.moves.catalog import MOVES, Move
from league.games.wrestling.moves.crowd import crowd_chant, may_chant
from league.games.wrestling.moves.grapple import break_free
from league.games.wrestling.outcomes.position import Faced, Steadied
from league.games.wrestling.styles import Edge
from league.games.wrestling.table import PLAIN, Halted, Manner, Opening, RingTable


def take_turn(table: RingTable, fighter: Fighter) -> None:
    if fighter.guarding or fighter.braced:
        table.emit(Steadied(fighter.id))
    in_trouble = fighter.endurance * 2 <= fighter.full and may_chant(fighter)
    if in_trouble and table.volunteers(fighter.id, "chant", details.wants_chant(fighter)):
        crowd_chant(table, fighter)
    if fighter.stun:
        return
    if not fighter.held:
        _act(table, fighter)
    elif fighter.held.kind == "grapple":
        holder = fighter.held.holder
        table = table.between(fighter, holder)
        if opening := break_free(table, fighter, holder):
            _take_opening(table, fighter, holder, opening)


def _act(table: RingTable, fighter: Fighter) -> None:
    may_cross = True
    while not fighter.stun and fighter.status != "out":
        try:
            word = _choose_move(table, fighter, may_cross)
        except Halted:  # somebody tapped out before this turn had begun
            continue
        if word is None:
            continue
        target = fighter.facing
        move = MOVES.get(word)
        exchange = table.between(fighter, target)
        if move is None or move.armed:
            move, manner = _move_and_manner(exchange, fighter, word, ())
        else:
            manner = PLAIN
        if opening := move.play(exchange, fighter, target, manner):
            _take_opening(exchange, target, fighter, opening)
        if not move.free:
            return
        may_cross = word == "release"


def _choose_move(table: RingTable, fighter: Fighter, may_cross: bool) -> str | None:
    """Ask for a target and a move. None if a declaration came first, so ask again."""
    ring = table.ring
    if len(fighter.foes) > 1 and not (fighter.hold or fighter.perch or fighter.climbed):
        foes = {foe.name: foe for foe in fighter.foes}
        name = table.offer(fighter.id, "target", tuple(foes), partial(details.target, fighter))
        if name is None:
            return None
        _face(table, fighter, foes[name])
    words = turn_moves(ring, fighter, may_cross)
    key = table.recording and tactics.turning_point(ring, fighter, words)
    return table.offer(
        fighter.id, "move", words, lambda rng: tactics.move(ring, fighter, words, rng), key
    )


def _face(table: RingTable, fighter: Fighter, target: Fighter) -> None:
    if fighter.facing is not target:
        table.emit(Faced(fighter.id, target.id))


def _take_opening(table: RingTable, fighter: Fighter, target: Fighter, opening: Opening) -> None:
    ring, word = table.ring, None
    while word is None:
        words = free_moves(ring, fighter, target, opening)
        if not words:
            return
        _face(table, fighter, target)
        advice = partial(tactics.counter, ring, fighter, words)
        word = table.offer(fighter.id, opening, words, advice, True)
    move, manner = _move_and_manner(table, fighter, word, counter_bonus(fighter, word, opening))
    move.play(table, fighter, target, manner)


def move_called(fighter: Fighter, word: str) -> Move:
    return MOVES.get(word) or MOVES[fighter.sheet.finishers[FINISHER_WORDS.index(word)].kind]


def counter_bonus(fighter: Fighter, word: str, opening: str) -> Adds:
    if not opening.endswith("counter"):
        return ()
    bonus = fighter.styles.get(Edge.COUNTER, ())
    roll = move_called(fighter, word).roll
    if opening == "whip_counter" and roll and roll.name in ("body_blow", "irish_whip"):
        bonus += (("momentum", 2),)
    return bonus


def _move_and_manner(
    table: RingTable, fighter: Fighter, word: str, bonus: Adds
) -> tuple[Move, Manner]:
    """The move that a word stands for, and the manner of it."""
    move, weapon = move_called(fighter, word), fighter.weapon
    if word in MOVES:
        return move, Manner(None, weapon if move.armed else None, bonus)
    finisher = FINISHER_WORDS.index(word)
    armed = False
    if weapon and fighter.sheet.finishers[finisher].kind in ("body_blow", "flying"):
        advice = partial(details.arm_finisher, table.ring, fighter)
        armed = table.choose(fighter.id, "finisher", ("bare", "weapon"), advice, True) == "weapon"
    return move, Manner(finisher, weapon if armed else None, bonus)

"""One wrestler's turn, and the counter-move that it may give away."""

from functools import partial

from league.games.wrestling.auto import details, stakes, tactics
from league.games.wrestling.fighter import FINISHER_WORDS, Fighter
from league.games.wrestling.forms import Adds
from league.games.wrestling.legal import free_moves, turn_moves
from league.games.wrestling.moves.catalog import MOVES, Move, counter_bonus, move_called
from league.games.wrestling.moves.crowd import CHANT, crowd_chant, may_chant
from league.games.wrestling.moves.footwork import fled_by_leaving
from league.games.wrestling.moves.grapple import break_free
from league.games.wrestling.outcomes.course import TurnCame
from league.games.wrestling.outcomes.position import Faced, Fled, Steadied
from league.games.wrestling.table import PLAIN, Halted, Manner, Opening, RingTable


def take_turn(table: RingTable, fighter: Fighter) -> None:
    ring = table.ring
    if fighter.guarding or fighter.braced:
        table.emit(Steadied(fighter.id))
    in_trouble = fighter.endurance * 2 <= fighter.full and may_chant(fighter)
    if in_trouble and table.volunteers(
        fighter.id, "chant", details.wants_chant(ring, fighter, CHANT)
    ):
        crowd_chant(table, fighter)
    stunned = fighter.stun
    awaited = ring.house.short_stuns
    for foe in fighter.foes:
        if foe.perch and foe.facing is fighter:
            awaited |= ring.edition.dives_wait
    if awaited:
        table.emit(TurnCame(fighter.id))
    if stunned:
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
        dice = exchange = table.between(fighter, target) if table.recording else table
        if move is None or move.armed:
            move, manner = _move_and_manner(exchange, fighter, word, ())
            dice = _marked(exchange, fighter, target, manner)
        else:
            manner = PLAIN
        if opening := move.play(dice, fighter, target, manner):
            _take_opening(exchange, target, fighter, opening)
        if word == "leave" and (divers := fled_by_leaving(table.ring, fighter)):
            for diver in divers:
                table.emit(Fled(fighter.id, diver.id))
            return
        if not move.free:
            return
        may_cross = word == "release"


def _choose_move(table: RingTable, fighter: Fighter, may_cross: bool) -> str | None:
    """Ask for a target and a move. None if a declaration came first, so ask again."""
    ring = table.ring
    if len(fighter.foes) > 1 and not (fighter.hold or fighter.perch or fighter.climbed):
        foes = {foe.name: foe for foe in fighter.foes}
        name = table.offer(fighter.id, "target", tuple(foes), partial(stakes.target, ring, fighter))
        if name is None:
            return None
        _face(table, fighter, foes[name])
    words = turn_moves(ring, fighter, may_cross)
    key = table.recording and tactics.turning_point(ring, fighter, words)
    return table.offer(fighter.id, "move", words, partial(tactics.move, ring, fighter, words), key)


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
        advice = partial(tactics.counter, ring, fighter, words, opening)
        word = table.offer(fighter.id, opening, words, advice, True)
    move, manner = _move_and_manner(table, fighter, word, counter_bonus(fighter, word, opening))
    move.play(_marked(table, fighter, target, manner).for_a_free_move(), fighter, target, manner)


def _marked(table: RingTable, fighter: Fighter, target: Fighter, manner: Manner) -> RingTable:
    """A finisher is a key moment for both. A swing that loses the match, hit or miss, is moot."""
    if not table.recording:
        return table
    ring = table.ring
    loses = bool(manner.weapon) and ring.sudden_death and ring.punishes_weapons(fighter, target)
    return table.marking(all_key=manner.finisher is not None, all_moot=loses)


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

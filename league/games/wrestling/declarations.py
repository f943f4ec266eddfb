"""What may be said at any pause: a player's Crowd Chant or tap-out, and a GM's ruling."""

from league.errors import Code, LeagueError
from league.events import Json, from_json
from league.games.engine.play import Declared
from league.games.engine.table import Table
from league.games.engine.verdict import Finish
from league.games.wrestling.damage import hurt
from league.games.wrestling.falls import end
from league.games.wrestling.fighter import CHARISMA, Fighter
from league.games.wrestling.lineup import Contestant
from league.games.wrestling.moves.crowd import CHANT_CHARISMA, crowd_chant, may_chant
from league.games.wrestling.moves.submission import may_tap, tap_out
from league.games.wrestling.outcomes.condition import Healed, Modified, Stunned
from league.games.wrestling.outcomes.course import Invaded, Meddled, Refereed, Waived
from league.games.wrestling.outcomes.position import Armed
from league.games.wrestling.ring import Ring
from league.games.wrestling.table import RingTable
from league.names import look_up, word_key

_WORDS = {"chant": "chant", "crowdchant": "chant", "tap": "tap", "tapout": "tap", "submit": "tap"}


def read_declaration(ring: Ring, text: str, asked: str) -> Declared | None:
    """Read `chant` or `tap`, for whoever is being asked, or `chant:NAME` for somebody else."""
    word, _, name = text.partition(":")
    if word_key(word) not in _WORDS:
        word, _, name = text.partition(" ")
    if (what := _WORDS.get(word_key(word))) is None:
        return None
    named = {fighter.name: fighter for fighter in ring.fighters.values()}
    fighter = look_up("wrestler in this match", name, named) if name else ring.fighters[asked]
    other = f"to speak for another wrestler, write {what}:NAME."
    if what == "chant" and not may_chant(fighter):
        raise LeagueError(
            f"{fighter.name} can't call on the crowd: {_no_chant(fighter)}.",
            other,
            Code.ILLEGAL,
            field="answers",
        )
    if what == "tap" and not may_tap(ring, fighter):
        raise LeagueError(
            f"{fighter.name} is in no submission that could win a fall.",
            other,
            Code.ILLEGAL,
            field="answers",
        )
    return Declared(fighter.id, what, {})


def _no_chant(fighter: Fighter) -> str:
    if fighter.chanted:
        return "that can be done only once a match"
    if fighter.scores[CHARISMA] < CHANT_CHARISMA:
        return f"it takes Charisma {CHANT_CHARISMA}, and theirs is {fighter.scores[CHARISMA]}"
    return "they are not in the match just now"


def carry_out(engine_table: Table[Ring], declared: Declared) -> None:
    """Carry out a declaration. One reused in another take does nothing if it no longer applies."""
    table, fighter = RingTable(engine_table), engine_table.state.fighters.get(declared.by)
    if fighter is None:
        _rule(table, declared.what, declared.detail)
    elif declared.what == "chant" and may_chant(fighter):
        crowd_chant(table, fighter)
    elif declared.what == "tap" and fighter.held and may_tap(table.ring, fighter):
        tap_out(table, fighter.held)


def _rule(table: RingTable, what: str, detail: Json) -> None:
    subject = table.ring.fighters.get(detail.get("on", ""))
    match what, subject:
        case "referee", _:
            table.emit(Refereed(detail["up"]))
        case "waive-finishers", _:
            table.emit(Waived())
        case "finish", _:
            end(table, detail["winner"], Finish(detail["finish"]))
        case "modifier", Fighter() as on:
            table.emit(Modified(on.id, on.ruled + detail["value"]))
        case "damage", Fighter() as on:
            hurt(table.between(on, on), on, (("GM's ruling", detail["points"]),))
        case "heal", Fighter() as on:
            table.emit(Healed(on.id, detail["points"]))
        case "stun", Fighter() as on:
            table.emit(Stunned(on.id, detail["turns"]))
        case "weapon", Fighter() as on:
            table.emit(Armed(on.id, detail["weapon"]))
        case "manager", Fighter(status="legal") as on:
            table.emit(Meddled(detail["manager"], detail["name"], on.id))
            table.emit(Stunned(on.id, 1))
        case "run-in", Fighter(status="legal") as on:
            guest = from_json(Contestant, detail["guest"])
            if may_run_in(table.ring, guest.id):
                table.emit(Invaded(guest, on.id, detail["turns"]))


def may_run_in(ring: Ring, guest: str) -> bool:
    return guest not in ring.fighters or ring.fighters[guest].status == "out"

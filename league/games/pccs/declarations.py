"""What can be said at any pause: a fighter's tap-out, and the GM's rulings."""

import re
from collections.abc import Callable, Sequence

from league.errors import Code, LeagueError
from league.events import Json
from league.games.engine.answers import bad_ruling
from league.games.engine.game import Entrant
from league.games.engine.play import GM, Declared
from league.games.engine.table import Table
from league.games.engine.verdict import FINISH_WORDS, Finish
from league.games.pccs.damage import end, hurt, lose
from league.games.pccs.events import (
    BoutEnded,
    DamageHealed,
    ModifierRuled,
    StrikesRuled,
    SurpriseRuled,
)
from league.games.pccs.moves import DamageKind, Move
from league.games.pccs.state import Bout
from league.names import name_key, not_found, word_key

FORMS = {
    "surprise": "surprise NAME",
    "strikes": "strikes on|off",
    "modifier": "modifier NAME +N|-N",
    "damage": "damage NAME N [pd|sp]",
    "heal": "heal NAME N",
    "finish": "finish FINISH [WINNER]",
}
MAX_MODIFIER = 20
MAX_POINTS = 999

_TAP = re.compile(r"(?:tap(?:[ _-]?out)?|submit)(?:[ :=](.+))?", re.IGNORECASE)
_NAME_AND_NUMBER = re.compile(r"(.+) ([+-]?[0-9]{1,9})(?: ?(pd|sp))?", re.IGNORECASE)
_SWITCH = {"on": True, "allow": True, "allowed": True, "off": False, "forbid": False}

Find = Callable[[str], str]


def declare(table: Table[Bout], declared: Declared) -> None:
    bout, detail = table.state, declared.detail
    match declared.what:
        case "tap":
            lose(table, bout.fighter(declared.by), Finish.SUBMISSION, Move.TAP)
        case "surprise":
            table.emit(SurpriseRuled(detail["to"]))
        case "strikes":
            table.emit(StrikesRuled(detail["allowed"]))
        case "modifier":
            table.emit(ModifierRuled(detail["to"], detail["value"]))
        case "damage":
            hurt(
                table,
                bout.fighter(detail["to"]),
                detail["points"],
                DamageKind(detail["harm"]),
                None,
            )
        case "heal":
            fighter = bout.fighter(detail["to"])
            table.emit(DamageHealed(fighter.id, min(detail["points"], fighter.pd)))
        case "finish":
            end(table, BoutEnded(detail["winner"], Finish(detail["finish"])))


def read_tap(bout: Bout, text: str, asked: str) -> Declared | None:
    if not (tap := _TAP.fullmatch(" ".join(text.split()))):
        return None
    names = {fighter.name: fighter.id for fighter in bout.fighters}
    hint = "answer " + " or ".join(f'"tap {name}"' for name in names) + "."
    if tap[1] is None:
        # A `tap` typed at the holder's question is far more likely to be the victim's.
        if asked == GM or bout.holds(bout.fighter(asked)):
            raise LeagueError("It isn't clear who taps out.", hint, Code.AMBIGUOUS, field="answers")
        return Declared(asked, "tap", {})
    for name, id in names.items():
        if name_key(name) == name_key(tap[1]):
            return Declared(id, "tap", {})
    raise not_found("fighter in this bout", tap[1], names, hint)


def read_ruling(
    bout: Bout, words: Sequence[str], reason: str, enter: Callable[[str], Entrant]
) -> Declared:
    def find(name: str) -> str:
        entrant = enter(name)
        if all(fighter.id != entrant.id for fighter in bout.fighters):
            names = " or ".join(fighter.name for fighter in bout.fighters)
            raise bad_ruling(
                f"{entrant.name} is not in this bout.", f"name {names}.", Code.NOT_FOUND
            )
        return entrant.id

    text = " ".join(" ".join(words).split())
    what, _, rest = text.partition(" ")
    what = what.lower()
    if (detail := _detail(what, rest, find)) is None:
        raise bad_ruling(
            f'"{text}" is not a ruling in a PCCS bout.', f"use {'; '.join(FORMS.values())}."
        )
    return Declared(GM, what, detail, reason)


def _detail(what: str, rest: str, find: Find) -> Json | None:
    if what == "surprise" and rest:
        return {"to": find(rest)}
    if what == "strikes" and rest.lower() in _SWITCH:
        return {"allowed": _SWITCH[rest.lower()]}
    if what == "finish":
        return _finish(rest.split(), find)
    if not (found := _NAME_AND_NUMBER.fullmatch(rest)):
        return None
    name, number, harm = found[1], int(found[2]), (found[3] or "").lower()
    if what == "modifier" and not harm:
        return {"to": find(name), "value": _within(number, -MAX_MODIFIER, MAX_MODIFIER)}
    if what == "damage":
        return {"to": find(name), "points": _within(number, 1, MAX_POINTS), "harm": harm or "pd"}
    if what == "heal" and harm != "sp":
        return {"to": find(name), "points": _within(number, 1, MAX_POINTS)}
    return None


def _within(number: int, low: int, high: int) -> int:
    if not low <= number <= high:
        raise bad_ruling(f"{number} is out of range here.", f"give {low} to {high}.")
    return number


def _finish(words: list[str], find: Find) -> Json:
    finish, name = _finish_and_name(words)
    if finish.has_winner and not name:
        raise bad_ruling(f"A {finish.label} needs a winner.", f"use finish {finish} WINNER.")
    if name and not finish.has_winner:
        raise bad_ruling(f"A {finish.label} has no winner.", f"use finish {finish}.")
    return {"finish": finish.value, "winner": find(name) if name else None}


def _finish_and_name(words: list[str]) -> tuple[Finish, str]:
    """The finish may come before the winner or after, as in `Big Tom by count-out`."""
    for length in (3, 2, 1):
        if finish := FINISH_WORDS.get(word_key("".join(words[:length]))):
            return finish, " ".join(words[length:])
    for length in (3, 2, 1):
        if finish := FINISH_WORDS.get(word_key("".join(words[-length:]))):
            return finish, " ".join(words[:-length]).removesuffix(" by")
    raise bad_ruling(
        f'"{" ".join(words)}" names no finish.',
        f"use {FORMS['finish']}, where FINISH is one of {', '.join(Finish)}.",
    )

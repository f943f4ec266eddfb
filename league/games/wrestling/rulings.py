"""Reading a GM's ruling as it is typed. Names need no quotes."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from league.errors import Code, LeagueError, NotFound
from league.events import Json, to_json
from league.games.engine.answers import NotNow, bad_ruling
from league.games.engine.game import Entrant
from league.games.engine.play import GM, Declared
from league.games.engine.verdict import FINISH_WORDS
from league.games.wrestling.damage import WEAPONS
from league.games.wrestling.declarations import may_run_in
from league.games.wrestling.fighter import Fighter
from league.games.wrestling.lineup import contestant
from league.games.wrestling.ring import Ring
from league.names import name_key, word_key

FORMS = {
    "modifier": "modifier NAME +2",
    "damage": "damage NAME 3",
    "heal": "heal NAME 3",
    "stun": "stun NAME [TURNS]",
    "referee": "referee down|up",
    "weapon": f"weapon NAME {'|'.join(WEAPONS)}",
    "run-in": "run-in NAME against NAME [TURNS]",
    "manager": "manager NAME against NAME",
    "waive-finishers": "waive-finishers",
    "finish": "finish NAME FINISH, or finish draw",
}
RUN_IN_TURNS = 3
MOST = 999

_VERBS = {word_key(verb): verb for verb in FORMS} | {
    **dict.fromkeys(("mod", "bonus"), "modifier"),
    **dict.fromkeys(("waive", "waivefinisher"), "waive-finishers"),
    **dict.fromkeys(("interference", "interfere"), "run-in"),
    "hurt": "damage",
    "healing": "heal",
    "ref": "referee",
    "end": "finish",
}
_WEAPONS = {name: name for name in WEAPONS} | {
    "brassknuckles": "knuckles",
    "baseballbat": "bat",
    "steelchair": "chair",
    "mic": "microphone",
}


class _Misworded(Exception):
    """The words don't fit the ruling's form."""


def read_ruling(
    ring: Ring, words: Sequence[str], reason: str, enter: Callable[[str], Entrant]
) -> Declared:
    parts = " ".join(words).split()
    for length in (2, 1):
        if verb := _VERBS.get(word_key("".join(parts[:length]))):
            try:
                return Declared(
                    GM, verb, _RulingReader(ring, enter).detail(verb, parts[length:]), reason
                )
            except _Misworded:
                raise bad_ruling(
                    f'"{" ".join(parts)}" is not how a {verb} ruling is written.',
                    f"write it as: {FORMS[verb]}",
                ) from None
    raise bad_ruling(
        f'"{" ".join(parts)}" is not a ruling.', f"write one of: {'; '.join(FORMS.values())}."
    )


@dataclass(frozen=True, slots=True)
class _RulingReader:
    ring: Ring
    enter: Callable[[str], Entrant]

    def detail(self, verb: str, words: list[str]) -> Json:
        match verb, words:
            case "waive-finishers", []:
                return {}
            case "referee", ["bump"]:
                return {"up": False}
            case "referee", [*_, state] if word_key(state) in ("up", "down"):
                return {"up": word_key(state) == "up"}
            case "modifier", [*name, value]:
                amount = _number(value, -MOST)
                return {"on": self.present(name).id, "value": amount}
            case "damage" | "heal", [*name, points]:
                amount = _number(points, 1)
                return {"on": self.present(name).id, "points": amount}
            case "stun", _:
                name, turns = self.split_turns(words, 1)
                return {"on": self.present(name).id, "turns": turns}
            case "weapon", _:
                name, weapon = _split_last(words, _WEAPONS)
                return {"on": self.present(name).id, "weapon": _WEAPONS[weapon]}
            case "run-in", _:
                return self.run_in(words)
            case "manager", _:
                return self.manager(words)
            case "finish", _:
                return self.finish(words)
        raise _Misworded

    def run_in(self, words: list[str]) -> Json:
        who, rest = _split_at_against(words)
        name, turns = self.split_turns(rest, RUN_IN_TURNS)
        guest = contestant(entrant := self.enter(who), self.ring.house)
        return {"guest": to_json(guest), "on": self.victim(entrant, name).id, "turns": turns}

    def manager(self, words: list[str]) -> Json:
        who, name = _split_at_against(words)
        manager = self.enter(who)
        return {"manager": manager.id, "name": manager.name, "on": self.victim(manager, name).id}

    def victim(self, outsider: Entrant, words: list[str]) -> Fighter:
        """The legal wrestler whom someone from outside the match goes for."""
        victim = self.named(words)
        if not may_run_in(self.ring, outsider.id):
            may_leave = self.ring.parts.eliminates and outsider.id != victim.id
            message = f"{outsider.name} is in this match already."
            refusal = NotNow if may_leave else LeagueError
            raise refusal(message, "name someone else.", Code.UNAVAILABLE, field="what")
        if self.present(words).status != "legal":
            message = f"{victim.name} is not legal just now."
            raise NotNow(message, "name someone who is.", Code.ILLEGAL, field="what")
        return victim

    def finish(self, words: list[str]) -> Json:
        name, word = _split_last(words, FINISH_WORDS)
        finish = FINISH_WORDS[word]
        while name and word_key(name[-1]) in ("by", "via", "wins"):
            name.pop()
        if finish.has_winner != bool(name):
            raise _Misworded
        winner = self.named(name) if name else None
        if winner and winner.side >= len(self.ring.sides):
            raise bad_ruling(
                f"{winner.name} only ran in.", "name a wrestler who was booked.", Code.ILLEGAL
            )
        return {"winner": winner.side if winner else None, "finish": finish.value}

    def split_turns(self, words: list[str], usual: int) -> tuple[list[str], int]:
        """A name, and the turns after it. A name may itself end in a number."""
        if words and word_key(words[-1]) in ("turn", "turns"):
            words = words[:-1]
        if len(words) < 2 or self.exactly(words) or not re.fullmatch(r"[+-]?\d+", words[-1]):
            return words, usual
        return words[: -2 if word_key(words[-2]) == "for" else -1], _number(words[-1], 1)

    def exactly(self, words: list[str]) -> Fighter | None:
        key = name_key(" ".join(words))
        return next((f for f in self.ring.fighters.values() if name_key(f.name) == key), None)

    def named(self, words: list[str]) -> Fighter:
        if not words:
            raise _Misworded
        if fighter := self.exactly(words):
            return fighter
        entrant = self.enter(" ".join(words))
        if entrant.id not in self.ring.fighters:
            names = ", ".join(fighter.name for fighter in self.ring.fighters.values())
            raise NotFound(
                f"{entrant.name} is not in this match.", f"choose from {names}.", field="what"
            )
        return self.ring.fighters[entrant.id]

    def present(self, words: list[str]) -> Fighter:
        fighter = self.named(words)
        if fighter.status in ("waiting", "out"):
            message = f"{fighter.name} is not at the ring just now."
            raise NotNow(message, "name someone who is.", Code.UNAVAILABLE, field="what")
        return fighter


def _split_at_against(words: list[str]) -> tuple[str, list[str]]:
    links = [n for n, word in enumerate(words) if word_key(word) in ("against", "vs", "on")]
    if not links or not links[-1]:
        raise _Misworded
    return " ".join(words[: links[-1]]), words[links[-1] + 1 :]


def _number(word: str, least: int) -> int:
    if not re.fullmatch(r"[+-]?[0-9]{1,20}", word):
        raise _Misworded
    if not least <= int(word) <= MOST:
        raise bad_ruling(f"{word} is out of range.", f"give a number from {least} to {MOST}.")
    return int(word)


def _split_last(words: list[str], known: Json) -> tuple[list[str], str]:
    """The words before the longest known phrase at the end, and that phrase's key."""
    for start in range(max(len(words) - 3, 0), len(words)):
        if (key := word_key("".join(words[start:]))) in known:
            return words[:start], key
    raise _Misworded

"""Turning lines into sentences: names, pronouns, and not saying the same thing twice."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from zlib import crc32

from league.promotion.storytelling.backstory import Corner, Person

Lines = Mapping[str, Sequence[str]]
"""The ways to say each thing, by its key."""

SLOT = re.compile(r"\{([^{}]*)\}")
PRONOUN_SLOTS = ("they", "them", "their")

_PRONOUNS = {"he": ("he", "him", "his"), "she": ("she", "her", "her"), "they": PRONOUN_SLOTS}
_WEEKS_IN_TURN = 3
_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()  # noqa: SIM905


@dataclass(frozen=True, slots=True)
class Who:
    """A wrestler or a side, as a sentence speaks of them."""

    name: str
    pronouns: tuple[str, ...] = ()
    in_full: bool = False
    """Whether they are being announced, and so must be named."""
    short: str = ""
    """What to call them once they have been."""


def who(person: Person, in_full: bool = False) -> Who:
    words = re.findall(r"[^\W\d]+", (person.character.pronouns or "").lower())
    own = tuple(words[:3]) if len(words) >= 3 and "/" in (person.character.pronouns or "") else ()
    short = person.character.short_name or person.name
    pronouns = _PRONOUNS.get(words[0], own) if words else ()
    return Who(person.name if in_full else short, pronouns, in_full, short)


def who_are(corner: Corner, cast: Mapping[str, Person], in_full: bool = False) -> Who:
    first, *partners = (who(cast[wrestler], in_full) for wrestler in corner.wrestlers)
    if not partners:
        return first
    team = re.sub("^The ", "the ", corner.team) if corner.team else None
    return Who(team or listed(one.name for one in (first, *partners)), PRONOUN_SLOTS, in_full)


def listed(things: Iterable[str]) -> str:
    *others, last = things
    return f"{', '.join(others)} and {last}" if others else last


def number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else f"{count:,}"


def amount(count: int, noun: str, plural: str = "") -> str:
    return f"{number(count)} {noun if count == 1 else plural or noun + 's'}"


def ordinal(place: int) -> str:
    if place <= len(_ORDINALS):
        return _ORDINALS[place - 1]
    ending = "th" if 10 < place % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{ending}"


class Voice:
    """One show's narrator. It uses every line that it has for a thing before any comes round again.

    The league's `own` lines go first. Then each `week` has its third of the lines, so that a show
    doesn't echo the last, in an order that the `seed` decides.
    """

    def __init__(self, stock: Lines, own: Lines, seed: str, week: int = 0) -> None:
        self._stock, self._own, self._seed, self._week = stock, own, seed, week
        self._crowded = False
        self._pair: set[Who] = set()
        self._introduced: set[Who] = set()
        self._uses: Counter[str] = Counter()
        self._said: set[str] = set()
        self._subject: Who | None = None
        self._named: list[Who] = []
        self._lead = ""

    def new_match(self, crowded: bool = False) -> None:
        """Begin a match. If `crowded`, a line names both parties unless they are the last's."""
        self._said.clear()
        self._crowded = crowded
        self.introduce_again()

    def introduce_again(self) -> None:
        """A full name is otherwise given only once."""
        self._introduced.clear()

    def has_told(self, key: str) -> bool:
        lines = (*self._own.get(key, ()), *self._stock.get(key, ()))
        return any(self._uses[line] for line in lines)

    def new_paragraph(self, lead: str = "") -> None:
        """The `lead`, such as `Ten minutes in,`, goes before its first sentence if that suits."""
        self._subject, self._named, self._pair, self._lead = None, [], set(), lead

    def say(self, *keys: str, a: Who | None = None, b: Who | None = None, **more: object) -> str:
        """A sentence from any of these keys, or nothing if all that would fit have been said."""
        slots = {slot: str(value) for slot, value in more.items() if value not in (None, "")}
        a, b = self._as_known(a), self._as_known(b)
        slots |= _slots_for("a", a) | _slots_for("b", b)
        pair = {a, b} if a and b else self._pair
        for line in self._choices(keys, name_both=self._crowded and pair != self._pair):
            if set(SLOT.findall(line)) <= slots.keys():
                sentence = self._in_flow(line, slots, a, b)
                if self._said.isdisjoint(forms := (sentence, _filled(line, slots))):
                    self._uses[line] += 1
                    self._said.update(forms)
                    self._named = [one for one in (a, b) if one and one.name in forms[1]]
                    alone = line.startswith("{a} ") and not line.startswith("{a} and ")
                    self._subject = a if a and alone and sentence.startswith(a.name) else None
                    self._introduced.update(one for one in self._named if one.in_full)
                    self._pair, self._lead = pair, ""
                    return sentence
        return ""

    def _as_known(self, one: Who | None) -> Who | None:
        return replace(one, name=one.short or one.name) if one and one in self._introduced else one

    def _choices(self, keys: Sequence[str], name_both: bool) -> list[str]:
        own = [line for key in keys for line in self._own.get(key, ())]
        lines = [*own, *(line for key in keys for line in self._stock.get(key, ()))]

        def turn(n: int) -> tuple[int, ...]:
            line, is_stock = lines[n], n >= len(own)
            vague = name_both and is_stock and not ("{a" in line and "{b" in line)
            resting = (n - self._week) % _WEEKS_IN_TURN != 0
            shuffled = crc32(f"{line}{self._seed}".encode()) % 1009
            return vague, self._uses[line], is_stock, resting, shuffled

        return [lines[n] for n in sorted(range(len(lines)), key=turn)]

    def _in_flow(self, line: str, slots: dict[str, str], a: Who | None, b: Who | None) -> str:
        """The sentence, with a pronoun wherever the one before makes it clear who is meant."""
        if b and "{b}" not in line and not self._is_clear(b, a):
            slots = slots | {"b.them": b.name}
        if not (a and line.startswith("{a} ")):
            return _filled(line, slots)
        if self._lead:
            return f"{self._lead} {_filled(line, slots, capital=False)}"
        # A subject can carry over if nobody else was named, or the other party is named now.
        other_is_named = "{b" in line and a.pronouns != PRONOUN_SLOTS
        carried = a == self._subject and (self._named == [a] or other_is_named)
        suits = a.pronouns and not a.in_full and not re.search(r" was |^\{a\} and ", line)
        if suits and (carried or (self._named == [a] and self._is_clear(a, b))):
            line = line.replace("{a}", "{a.they}", 1)
            slots = slots | ({"b.them": b.name} if b and "{b}" not in line else {})
        return _filled(line, slots)

    def _is_clear(self, one: Who, other: Who | None) -> bool:
        """Whether they were just named, and nobody else in view has their pronouns."""
        others = [someone for someone in (*self._named, other) if someone and someone != one]
        return (
            one in self._named
            and one.pronouns not in ((), PRONOUN_SLOTS)
            and all(someone.pronouns not in ((), one.pronouns) for someone in others)
        )


def _slots_for(slot: str, one: Who | None) -> dict[str, str]:
    if one is None:
        return {}
    plural = one.pronouns == PRONOUN_SLOTS and one.name.endswith("s")
    own = one.name + ("'" if plural else "'s")
    pronouns = {f"{slot}.{p}": word for p, word in zip(PRONOUN_SLOTS, one.pronouns, strict=False)}
    # Where a name will do for a pronoun, a wrestler who has none doesn't rule the line out.
    return (
        {slot: one.name, f"{slot}'s": own}
        | ({"b.them": one.name} if slot == "b" else {})
        | pronouns
    )


def _filled(line: str, slots: Mapping[str, str], capital: bool = True) -> str:
    def value(found: re.Match[str]) -> str:
        text = slots[found[1]]
        return text + found[2] * (not text.endswith((".", "!", "?")))

    text = re.sub(SLOT.pattern + r"(\.?)", value, line)
    # A name is left as its owner spells it.
    named = line.startswith(("{a}", "{b}", "{a's}", "{b's}")) and not text.startswith("the ")
    return text if named or not capital else text[:1].upper() + text[1:]

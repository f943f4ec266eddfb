"""Completing names as they are typed."""

import re
from collections.abc import Callable, Iterable
from hashlib import sha256

from league.app import View
from league.app.chat.members import identify_member
from league.app.completions import NAMES
from league.discord.parts import Choice, choices
from league.discord.widgets import CHOICE_TEXT, MOST_CHOICES, cut
from league.formats.paste.discord import length
from league.names import name_key
from league.reports.office import match_types, recent_cards, recent_matches, roster_entries

_DIGITS = 8
_SHORTENED = re.compile(f"…[0-9a-f]{{{_DIGITS}}}$")
_EARLIER_NAMES = re.compile(r".*(?: & | vs )")


def _own(view: View, member: int) -> list[str]:
    by = identify_member(view, member)
    return [one.name for one in roster_entries(view) if by.may_act_for(one.id)]


_NAMED: dict[str, Callable[[View], Iterable[str]]] = {**NAMES, "types": match_types}
_BY_ID: dict[str, Callable[[View], dict[str, str]]] = {
    "cards": recent_cards,
    "matches": lambda view: recent_matches(view, "in_progress", "finished", "void", "booked"),
    "played": lambda view: recent_matches(view, "finished", "in_progress", "void"),
    "unplayed": lambda view: recent_matches(view, "booked", "in_progress"),
    "in play": lambda view: recent_matches(view, "in_progress"),
}


def completions(view: View, member: int, kind: str, typed: str) -> list[Choice]:
    """The choices that hold what was typed, best first. A side is completed a name at a time."""
    if kind in _BY_ID:
        return _best(choices(_BY_ID[kind](view)), typed)
    names = _own(view, member) if kind == "own" else _NAMED[kind](view)
    before = earlier[0] if kind == "sides" and (earlier := _EARLIER_NAMES.match(typed)) else ""
    found = _best([Choice(shortened(name), name) for name in names], typed.removeprefix(before))
    whole = (Choice(before + one.value, before + one.label) for one in found)
    return [one for one in whole if length(one.value) <= CHOICE_TEXT]


def shortened(name: str) -> str:
    """A name that is too long for a choice's value, cut in a way that still tells it apart."""
    if length(name) <= CHOICE_TEXT:
        return name
    return cut(name, CHOICE_TEXT - _DIGITS) + sha256(name.encode()).hexdigest()[:_DIGITS]


def is_shortened(value: str) -> bool:
    return bool(_SHORTENED.search(value))


def in_full(view: View, kind: str, value: str) -> str:
    names = _NAMED["wrestlers" if kind == "own" else kind](view)
    return next((name for name in names if shortened(name) == value), value)


def _best(offered: Iterable[Choice], typed: str) -> list[Choice]:
    key = name_key(typed)
    found = [one for one in offered if key in name_key(one.label) or key == one.value]
    return sorted(found, key=lambda one: not name_key(one.label).startswith(key))[:MOST_CHOICES]

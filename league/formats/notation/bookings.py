"""The notation for sides: `The Wreckers (A & B) (c) vs C and D (w/ E)`."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from league.errors import LeagueError
from league.formats.notation.phrases import HIDDEN, KnownNames, Phrase

__all__ = ["KnownNames", "TypedSide", "read_booking", "read_side", "write_side"]

VERSUS = re.compile(r"(?<![^ )])(?:(?i:vs|versus)(?:\.|(?![^ ]))|v\.?(?![^ ]))")
_DEGREE = r"esq(?:uire)?|ph\.? ?d|m\.d|d\.?d\.?s|d\.?m\.?d|(?-i:MD|II|III|IV)"
_SUFFIX = rf" ?(?:[js]r\b|(?:{_DEGREE})\b(?!\.? (?-i:[A-Z])))"
AND = re.compile(rf",? and(?: |$)|,(?! ?&|{_SUFFIX}) ?", re.IGNORECASE)

_LONE_V = re.compile(r" V\.? ")
_BETWEEN_FULL_NAMES = rf"(?-i:(?<=[a-z{HIDDEN}]{{2}})[/|](?=[A-Z]\w+ [A-Z]|{HIDDEN}))"
_PARTNERS = re.compile(rf",? ?&| [+/] |{_BETWEEN_FULL_NAMES}|{AND.pattern}", re.IGNORECASE)
_LAST_BRACKET = re.compile(r"[(\[][^(\[]*+(?<=[)\]])$")
_CHAMPION = re.compile(r"i?c|champ(?:ion)?s?", re.IGNORECASE)
# A footnote, a score in a series, a record, or which belt a champion holds: `(c) [ROH]`.
_MARK = re.compile(
    r"\[(?:\d{1,3}|[a-z]|note \w+)\]|(?<=\(c\) )\[[^\]]*\]"
    r"|[(\[](?:\d{1,3}(?:-\d{1,3}){1,2}|(?i:new|debut))[)\]]"
)
_MANAGED = re.compile(r"w/|(?:with|accompanied by|managed by) ", re.IGNORECASE)
_BARE_MANAGER = re.compile(r" w/", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class TypedSide:
    """A side's names as typed, known or not. A bare team name is the one entry of `names`."""

    names: tuple[str, ...]
    team: str | None = None
    managers: tuple[str, ...] = ()
    champion: bool = False


def read_booking(text: str, known: KnownNames) -> tuple[TypedSide, ...]:
    phrase = known.phrase(text)
    parts = split_sides(phrase)
    if len(parts) < 2:
        raise LeagueError(
            f'"{phrase.text[:200]}" has only one side.',
            'join sides with vs and partners with &, as in "A & B vs C & D".',
            value=phrase.text,
        )
    return tuple(map(side_of, parts))


def read_side(text: str, known: KnownNames) -> TypedSide:
    """One side alone, such as a title's holders."""
    return side_of(known.phrase(text))


def write_side(side: TypedSide) -> str:
    text = " & ".join(side.names)
    if side.team:
        text = f"{side.team} ({text})"
    if side.champion:
        text += " (c)"
    if side.managers:
        text += f" (w/ {' & '.join(side.managers)})"
    return text


def split_sides(phrase: Phrase) -> list[Phrase]:
    parts = phrase.split(VERSUS)
    # A capital V is more often part of a name, so it separates sides only if nothing else does.
    return parts if len(parts) > 1 else phrase.split(_LONE_V)


def side_of(phrase: Phrase) -> TypedSide:
    """A phrase that is all one side, so that `and` and commas join partners."""
    if phrase.text and not phrase.mask.strip(HIDDEN):
        return TypedSide((phrase.text,))
    wrestlers, *managers = phrase.split(_BARE_MANAGER)
    side = joined([_member(part) for part in wrestlers.split(_PARTNERS)])
    return replace(side, managers=side.managers + _names(managers)) if managers else side


def members_of(phrase: Phrase) -> list[TypedSide]:
    """Each wrestler or named team in a list, however they are joined."""
    return [side_of(part) for part in phrase.split(_PARTNERS)]


def joined(parts: Sequence[TypedSide]) -> TypedSide:
    """Partners as one side. A team with an outsider beside it is no longer that team."""
    if len(parts) == 1:
        return parts[0]
    return TypedSide(
        tuple(name for part in parts for name in part.names),
        None,
        tuple(name for part in parts for name in part.managers),
        any(part.champion for part in parts),
    )


def _member(phrase: Phrase) -> TypedSide:
    """One wrestler or one named team, with the brackets that follow."""
    champion = False
    managers: tuple[str, ...] = ()
    if phrase.mask.endswith("©"):
        phrase, champion = phrase[:-1].strip(), True
    outside = phrase.outside_brackets()
    while bracket := _LAST_BRACKET.search(outside, 0, len(phrase.text)):
        before, inside = phrase[: bracket.start()].strip(), phrase[bracket.start() + 1 : -1].strip()
        if _CHAMPION.fullmatch(inside.text):
            champion = True
        elif before.text and _MARK.fullmatch(phrase.mask, bracket.start()):
            pass
        elif managed := _MANAGED.match(inside.mask):
            managers = _names([inside[managed.end() :]]) + managers
        elif len(inside.split(_PARTNERS)) > 1:
            team = side_of(inside)
            if before.mask.endswith(" (c)"):
                before, champion = before[: -len(" (c)")], True
            return TypedSide(
                team.names, before.text or None, team.managers + managers, champion or team.champion
            )
        else:
            break
        phrase = before
    return TypedSide((_name(phrase),), None, managers, champion)


def _names(lists: Iterable[Phrase]) -> tuple[str, ...]:
    return tuple(_name(part) for phrase in lists for part in phrase.split(_PARTNERS))


def _name(phrase: Phrase) -> str:
    if not phrase.text:
        raise LeagueError(
            "A name is missing.", "put a name on each side of every vs, def., & and comma."
        )
    return phrase.text

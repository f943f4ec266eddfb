"""Reading a fight's sides: `Reavers vs The Gang: Grum & 2 Orc Blitzers with daggers`."""

import re
from collections.abc import Sequence

from league.bowl.rules.campaign.almanac import Almanac
from league.bowl.rules.campaign.fights import Extras, Party
from league.bowl.rules.campaign.team import Team
from league.bowl.rules.lineup import Weapon
from league.errors import LeagueError
from league.formats.notation.bookings import split_sides
from league.formats.notation.phrases import KnownNames, Phrase
from league.names import look_up, name_key, not_found, word_key

_PARTNERS = re.compile(r" ?[&,] ?| and ")
_EXTRAS = re.compile(r"(?:(\d{1,4})x? |an? )?(.+?)(?: with (?:an? )?(\w+?)s?)?", re.IGNORECASE)
_HINT = 'join sides with vs and allies with &, as in "Sam & Tess vs 2 Orc Blitzers".'


def read_parties(
    text: str, teams: Sequence[Team], almanac: Almanac, rerolls: int = 0, fans: int = 0
) -> list[Party]:
    """Read the sides. `rerolls` and `fans` are for each that has no team behind it."""
    names = [name for team in teams for name in (team.name, *(c.name for c in team.characters))]
    phrase = KnownNames(names).phrase(text)
    if len(sides := split_sides(phrase)) < 2:
        raise LeagueError(f'"{phrase.text}" has only one side.', _HINT, field="sides")
    parties = []
    for side in sides:
        colon = side.mask.find(":")
        members = [_member(part, names, almanac) for part in side[colon + 1 :].split(_PARTNERS)]
        parties.append(Party(members, side.text[:colon] if colon > 0 else None, rerolls, fans))
    return parties


def _member(phrase: Phrase, names: Sequence[str], almanac: Almanac) -> str | Extras:
    if name_key(phrase.text) in map(name_key, names):
        return phrase.text
    if not (parts := _EXTRAS.fullmatch(phrase.text)):
        raise LeagueError("A name is missing.", _HINT, field="sides")
    count, kind, weapon = parts.groups()
    for race in almanac.races:
        kinds = [(race.name, race.lineman), (f"{race.name} Lineman", race.lineman)]
        kinds += [(f"{race.name} {position.name}", position) for position in race.positions]
        kinds += [
            (position.name, position) for position in race.positions if race.name in position.name
        ]
        for name, position in kinds:
            if word_key(kind) in _forms(word_key(name)):
                armed = look_up("weapon", weapon, {w.value: w for w in Weapon}) if weapon else None
                return Extras(race.name, position.name, int(count or 1), armed)
    known = [*names, *(f"{r.name} {p.name}" for r in almanac.races for p in r.positions)]
    raise not_found("team, character or kind of extra", kind, known, _HINT)


def _forms(word: str) -> set[str]:
    """A word and its possible plurals, as in Orcs, Linemen and Wood Elves."""
    return {word, f"{word}s", re.sub("man$", "men", word), re.sub("f$", "ves", word)}

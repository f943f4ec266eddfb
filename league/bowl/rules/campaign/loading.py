"""A referee's own races, skills and cards, from a parsed TOML document."""

import datetime
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    model_validator,
)

from league.bowl.rules.campaign.almanac import Almanac, Deck, PlayingCard, Position, Race
from league.bowl.rules.campaign.characters import MOST_STAT
from league.bowl.rules.campaign.context import FIGURE, MOST_MONEY
from league.bowl.rules.campaign.facts import AlmanacLoaded
from league.bowl.rules.campaign.limits import FEWEST_PLAYERS, MOST_PLAYERS
from league.bowl.rules.campaign.own_cards import EFFECTS
from league.bowl.rules.harm import MOST_AMOUNT, CardEffect
from league.bowl.rules.stats import ROLEPLAY_STATS, Stats, Talent, stat_called
from league.errors import BadFile, LeagueError, Problem
from league.events import Json
from league.names import clean_name, look_up, word_key

MOST_ENTRIES = 500

Place = tuple[int | str, ...]
"""A way into the document, such as ("race", 0, "position", 2)."""

_HINT = "docs/bowl-rules.md shows each kind of entry."


def _name(text: str) -> str:
    try:
        name = clean_name(text, "text")
    except LeagueError as refusal:
        raise ValueError(refusal.message) from None
    if not word_key(name):
        raise ValueError("It has no letter or digit in it.")
    return name


def _unquoted(value: object) -> object:
    """A whole number that was written as text, perhaps with commas between its thousands."""
    if isinstance(value, str) and FIGURE.fullmatch(value.strip()):
        return int(value.replace(",", ""))
    return value


_Whole = Annotated[int, BeforeValidator(_unquoted)]
_Name = Annotated[str, AfterValidator(_name)]
_Score = Annotated[_Whole, Field(ge=1, le=MOST_STAT)]
_Money = Annotated[_Whole, Field(ge=0, le=MOST_MONEY)]


class _Table(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    @model_validator(mode="before")
    @classmethod
    def _any_case(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        lowered = {key.lower(): value for key, value in data.items()}
        if len(lowered) < len(data):
            raise ValueError("A key is given twice, in different letter cases.")
        return lowered


class _Entry(_Table):
    name: _Name


class _Position(_Entry):
    max: Annotated[_Whole, Field(ge=1, le=MOST_PLAYERS)]
    cost: _Money
    ma: _Score
    st: _Score
    ag: _Score
    av: _Score
    skills: list[_Name] = Field([], max_length=MOST_ENTRIES)


class _Race(_Entry):
    reroll: _Money
    position: list[_Position] = Field(min_length=1, max_length=MOST_ENTRIES)


class _Skill(_Entry):
    stat: _Name | None = None


class _Card(_Entry):
    deck: _Name
    text: _Name
    effect: _Name = CardEffect.STORY.value
    amount: Annotated[_Whole, Field(ge=-MOST_AMOUNT, le=MOST_AMOUNT)] = 0
    money: _Money = 0


class _Document(_Table):
    race: list[_Race] = Field([], max_length=MOST_ENTRIES)
    skill: list[_Skill] = Field([], max_length=MOST_ENTRIES)
    card: list[_Card] = Field([], max_length=MOST_ENTRIES)


def load_almanac(
    known: Almanac,
    document: Json,
    source: str,
    date: datetime.date | None,
    lines: Mapping[Place, int],
) -> list[AlmanacLoaded]:
    """The fact that loads a file, if any of it is new. An entry replaces any of its name.

    `lines` has the line on which each entry begins, where that is known.
    """

    def problem(place: Place, message: str, hint: str) -> Problem:
        return Problem(source, lines.get(place[:4]) or lines.get(place[:2]), message, hint)

    try:
        read = _Document.model_validate(document)
    except ValidationError as error:
        raise BadFile(
            problem(e["loc"], f"{_place(e['loc'])}: {_reason(e['msg'])}", _HINT)
            for e in error.errors()
        ) from None
    if faults := [problem(at, e.message, e.hint) for at, e in _faults(read, known)]:
        raise BadFile(faults)
    skills = tuple(skill.name for skill in read.skill if skill.stat is None)
    # A skill keeps the spelling that it first had, which is the one that fights go by.
    spelled = {word_key(skill): skill for skill in (*skills, *known.match_skills)}
    more = Almanac(
        tuple(_race(race, spelled) for race in read.race),
        tuple(_talent(skill) for skill in read.skill if skill.stat),
        tuple(spelled[word_key(skill)] for skill in skills),
        tuple(map(_card, read.card)),
    )
    return [] if known.plus(more) == known else [AlmanacLoaded(date, more)]


def _place(path: Place) -> str:
    words = (f" {step + 1}" if isinstance(step, int) else f", {step}" for step in path)
    return "In " + ("".join(words)[2:] or "the file")


def _reason(message: str) -> str:
    plain = {
        "Field required": "It is missing",
        "Extra inputs are not permitted": "There is no such key",
    }
    return plain.get(message, message).removeprefix("Value error, ").rstrip(".") + "."


def _race(race: _Race, spelled: dict[str, str]) -> Race:
    positions = []
    for p in race.position:
        skills = dict.fromkeys(spelled.setdefault(word_key(skill), skill) for skill in p.skills)
        stats = Stats(p.ma, p.st, p.ag, p.av)
        positions.append(Position(p.name, p.max, p.cost, stats, tuple(skills)))
    return Race(race.name, race.reroll, tuple(positions))


def _talent(skill: _Skill) -> Talent:
    stat = stat_called(skill.stat or "")
    if stat is None or stat not in ROLEPLAY_STATS:
        raise LeagueError(
            f'The skill {skill.name} can\'t be rolled on "{skill.stat}".',
            "give knowledge, charisma or perception; or no stat, for a Blood Bowl skill.",
        )
    return Talent(skill.name, stat)


def _card(card: _Card) -> PlayingCard:
    deck = look_up("deck", card.deck, {deck.label: deck for deck in Deck})
    effect = look_up("effect", card.effect, EFFECTS)
    if card.money and effect is not CardEffect.STORY:
        raise LeagueError(f"The card {card.name} has both money and an effect.", "keep one.")
    if effect.needs_amount != bool(card.amount):
        raise LeagueError(
            f"The card {card.name} has an amount that doesn't suit its effect.",
            "give one for modifier and strength, and for nothing else.",
        )
    return PlayingCard(card.name, deck, card.text, effect, card.amount, card.money)


def _faults(read: _Document, known: Almanac) -> Iterator[tuple[Place, LeagueError]]:
    if not (read.race or read.skill or read.card):
        yield (), LeagueError("There is no [[race]], [[skill]] or [[card]] in it.", _HINT)
    lists: dict[Place, Sequence[_Entry]] = {
        ("race",): read.race,
        ("skill",): read.skill,
        ("card",): read.card,
        **{("race", at, "position"): race.position for at, race in enumerate(read.race)},
    }
    for place, entries in lists.items():
        counts = Counter(word_key(entry.name) for entry in entries)
        for at, entry in enumerate(entries):
            try:
                if counts[word_key(entry.name)] > 1:
                    raise LeagueError(f"{entry.name} is given more than once.", "keep one of them.")
                _check(entry, known)
            except LeagueError as refusal:
                yield (*place, at), refusal


def _check(entry: _Entry, known: Almanac) -> None:
    name = entry.name
    match entry:
        case _Race(position=positions):
            if sum(position.max for position in positions) < FEWEST_PLAYERS:
                raise LeagueError(f"{name} can't field {FEWEST_PLAYERS} players.", "raise a max.")
            if any(word_key(position.name) == "lineman" for position in positions[1:]):
                raise LeagueError(f"The Lineman of {name} isn't listed first.", "move it up.")
        case _Skill():
            others = known.match_skills if entry.stat else [t.name for t in known.talents]
            if stat_called(name) or word_key(name) in map(word_key, others):
                raise LeagueError(
                    f"{name} is already a stat, or a skill of the other kind.", "rename it."
                )
            if entry.stat:
                _talent(entry)
        case _Card():
            _card(entry)

"""The races, skills and decks that a league plays with."""

from collections.abc import Sequence
from dataclasses import dataclass

from league.bowl.rules.campaign.almanac import Almanac, PlayingCard, Race
from league.bowl.rules.stats import MATCH_STATS, Stat
from league.formats.document import Block, Document, Grid, Heading
from league.reports.phrasing import spaced

_POSITION = ("Position", "Max", "Cost", *(stat.upper() for stat in MATCH_STATS), "Skills")


@dataclass(frozen=True, slots=True)
class PositionReport:
    name: str
    max: int
    cost: int
    stats: dict[Stat, int]
    skills: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class RaceReport:
    name: str
    reroll_cost: int
    positions: tuple[PositionReport, ...]


@dataclass(frozen=True, slots=True)
class SkillReport:
    """A skill, and the `stat` that it is checked on. A match skill has none."""

    name: str
    stat: Stat | None


@dataclass(frozen=True, slots=True)
class LoadedAlmanac:
    """The names of what a file brought."""

    races: tuple[str, ...]
    skills: tuple[str, ...]
    cards: tuple[str, ...]


def race_report(race: Race) -> RaceReport:
    positions = (
        PositionReport(p.name, p.limit, p.cost, {s: p.stats[s] for s in MATCH_STATS}, p.skills)
        for p in race.positions
    )
    return RaceReport(race.name, race.reroll, tuple(positions))


def skills(almanac: Almanac) -> list[SkillReport]:
    talents = (SkillReport(talent.name, talent.stat) for talent in almanac.talents)
    return [*talents, *(SkillReport(name, None) for name in almanac.match_skills)]


def loaded(more: Almanac) -> LoadedAlmanac:
    return LoadedAlmanac(
        tuple(race.name for race in more.races),
        (*(talent.name for talent in more.talents), *more.skills),
        tuple(card.name for card in more.cards),
    )


def skills_document(listed: Sequence[SkillReport]) -> Document:
    kinds: dict[str, list[str]] = {}
    for skill in listed:
        kinds.setdefault(skill.stat.label if skill.stat else "Match", []).append(skill.name)
    rows = [(kind, ", ".join(names)) for kind, names in kinds.items()]
    return Document([Grid(["Kind", "Skills"], rows)])


def races_document(races: Sequence[RaceReport]) -> Document:
    blocks: list[Block] = []
    for race in races:
        blocks.append(Heading(f"{race.name} (re-rolls {race.reroll_cost:,})", 2))
        blocks.append(Grid(_POSITION, list(map(_row, race.positions)), figures=["Cost"]))
    rows = [(race.name, *_row(position)) for race in races for position in race.positions]
    return Document(blocks, Grid(["Race", *_POSITION], rows))


def _row(p: PositionReport) -> tuple[str | int, ...]:
    return (p.name, p.max, f"{p.cost:,}", *p.stats.values(), ", ".join(p.skills))


def effect_of(card: PlayingCard) -> str:
    if card.money:
        return f"money {card.money:,}"
    return spaced(card.effect) + (f" {card.amount:+}" if card.amount else "")


def decks_document(cards: Sequence[PlayingCard]) -> Document:
    rows = [(card.name, card.deck.label, effect_of(card), card.text) for card in cards]
    return Document([Grid(["Card", "Deck", "Effect", "Text"], rows)])

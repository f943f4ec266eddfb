"""A team as it stands, with its characters and its episode. Only `fold` makes a new one."""

import datetime
from dataclasses import dataclass
from enum import StrEnum

from league.bowl.rules.campaign.almanac import Deck, PlayingCard, Position, Race
from league.bowl.rules.harm import Harm
from league.bowl.rules.ids import CharacterId, CharacterOrText, Commitment, FightId, WoundSourceId
from league.bowl.rules.lineup import Weapon
from league.bowl.rules.stats import Modifiers, Stat, Stats, Talent
from league.errors import Code, LeagueError
from league.names import name_key, not_found
from league.remedies import Remedy, do


class CharacterRole(StrEnum):
    ROSTER = "roster"
    """A name on the team list, with no role-playing stats."""
    PLAYER = "player"
    REFEREE = "referee"
    """One of the referee's characters: in the team's story, and not on its list."""


class PointsKind(StrEnum):
    MATCH = "match"
    ROLEPLAY = "roleplay"

    @property
    def label(self) -> str:
        return "match" if self is PointsKind.MATCH else "role-playing"


class MoneyUse(StrEnum):
    BRIBE = "bribe"
    PURCHASE = "purchase"
    DEBT = "debt"
    CANCEL = "cancel"


@dataclass(frozen=True, slots=True)
class Wound:
    """Harm from a fight, match or fall, its `source`. It is `fresh` until its episode ends."""

    source: WoundSourceId
    harm: Harm
    lost: Stat | None = None
    fresh: bool = True
    misses_match: bool = False
    date: datetime.date | None = None


@dataclass(frozen=True, slots=True)
class Points:
    """One ledger of Star Player Points. `unspent` is the dice of a skill roll not yet used."""

    earned: int = 0
    rolls: int = 0
    unspent: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Recruit:
    """Someone as they arrive, with no history yet."""

    id: CharacterId
    name: str
    position: str
    stats: Stats
    skills: tuple[str, ...] = ()
    talents: tuple[Talent, ...] = ()
    weapon: Weapon | None = None


@dataclass(frozen=True, slots=True)
class Character:
    id: str
    name: str
    position: str
    base: Stats
    """Their stats before lasting injuries."""
    skills: tuple[str, ...] = ()
    role: CharacterRole = CharacterRole.ROSTER
    player: str | None = None
    talents: tuple[Talent, ...] = ()
    weapon: Weapon | None = None
    match: Points = Points()
    roleplay: Points = Points()
    toward: str | None = None
    wounds: tuple[Wound, ...] = ()
    released: bool = False
    awaited: bool = False
    """In a team of the past, whether they had yet to arrive."""

    @property
    def stats(self) -> Stats:
        stats = self.base
        for wound in self.wounds:
            stats = stats.changed(wound.lost, -1) if wound.lost else stats
        return stats

    @property
    def dead(self) -> bool:
        return any(wound.harm is Harm.DEAD for wound in self.wounds)

    @property
    def out(self) -> Harm | None:
        """What keeps them out of the story just now."""
        return Harm.DEAD if self.dead else next((w.harm for w in self.wounds if w.fresh), None)

    @property
    def misses_match(self) -> bool:
        return any(wound.misses_match for wound in self.wounds)

    def points(self, ledger: PointsKind) -> Points:
        return self.match if ledger is PointsKind.MATCH else self.roleplay


@dataclass(frozen=True, slots=True)
class Staff:
    """All that a team buys besides players."""

    rerolls: int = 0
    fans: int = 0
    coaches: int = 0
    cheerleaders: int = 0
    apothecary: bool = False
    wizard: bool = False

    def __add__(self, more: "Staff") -> "Staff":
        return Staff(
            self.rerolls + more.rerolls,
            self.fans + more.fans,
            self.coaches + more.coaches,
            self.cheerleaders + more.cheerleaders,
            self.apothecary or more.apothecary,
            self.wizard or more.wizard,
        )


@dataclass(frozen=True, slots=True)
class Check:
    """A roll on a skill. `target` is the least face that succeeds, `again` a team re-roll."""

    who: CharacterId
    skill: str
    stat: Stat
    modifiers: Modifiers
    target: int
    face: int
    success: bool
    again: bool = False
    free: bool = False
    """Whether it is the second try that Pass or Catch gives."""
    catcher: CharacterId | None = None
    """Whom a pass is thrown to."""


@dataclass(frozen=True, slots=True)
class Drawn:
    """A card in a hand, known only by its commitment. The referee's has no `holder`."""

    commitment: Commitment
    holder: CharacterId | None
    deck: Deck


@dataclass(frozen=True, slots=True)
class CardPlay:
    """A card on the table. Its `target` is free text, unless its effect landed on a character."""

    commitment: Commitment
    holder: CharacterId | None
    card: PlayingCard
    target: CharacterOrText | None = None
    use: MoneyUse | None = None
    cancels: Commitment | None = None
    text: str = ""


@dataclass(frozen=True, slots=True)
class Episode:
    number: int
    title: str
    date: datetime.date | None
    players: tuple[CharacterId, ...]
    under_way: bool = False
    """Something has happened, so it is too late to draw cards."""
    rerolls_used: int = 0
    apothecary_used: bool = False
    hospital_used: bool = False
    wizard_used: bool = False
    fight: FightId | None = None
    last_check: Check | None = None
    boons: Modifiers = ()
    """Characters' ids, with what cards add to their next checks."""
    drawn: tuple[Drawn, ...] = ()
    played: tuple[CardPlay, ...] = ()

    @property
    def in_hand(self) -> list[Drawn]:
        gone = {play.commitment for play in self.played}
        return [drawn for drawn in self.drawn if drawn.commitment not in gone]


@dataclass(frozen=True, slots=True)
class Record:
    wins: int = 0
    draws: int = 0
    losses: int = 0
    scored: int = 0
    conceded: int = 0


@dataclass(frozen=True, slots=True)
class Team:
    """A team, with its `race` as it was at its founding and the `episode` being played."""

    id: str
    name: str
    race: Race
    treasury: int
    staff: Staff
    characters: tuple[Character, ...]
    record: Record = Record()
    episodes: int = 0
    episode: Episode | None = None

    @property
    def roster(self) -> list[Character]:
        return [
            c
            for c in self.characters
            if not (c.role is CharacterRole.REFEREE or c.dead or c.released or c.awaited)
        ]

    @property
    def names(self) -> dict[str, str]:
        return {character.id: character.name for character in self.characters}

    @property
    def rerolls_left(self) -> int:
        return max(0, self.staff.rerolls - (self.episode.rerolls_used if self.episode else 0))

    @property
    def apothecary_ready(self) -> bool:
        return self.staff.apothecary and not self.playing().apothecary_used

    @property
    def wizard_ready(self) -> bool:
        return self.staff.wizard and not self.playing().wizard_used

    def has_room(self, position: Position) -> bool:
        return sum(c.position == position.name for c in self.roster) < position.limit

    def get(self, who: str | None) -> Character | None:
        return next((c for c in self.characters if c.id == who), None)

    def called(self, name: str) -> Character:
        for character in self.characters:
            if name_key(character.name) == name_key(name) or character.id == name:
                return character
        known = [character.name for character in self.characters]
        raise not_found(f"character of {self.name}", name, known, "see the team's sheet.")

    def living(self, name: str) -> Character:
        character = self.called(name)
        if character.dead or character.released:
            fate = "is dead" if character.dead else f"has left {self.name}"
            hint = "name someone else, or if that is wrong, " + put_right(character) + "."
            raise LeagueError(f"{character.name} {fate}.", hint, Code.UNAVAILABLE, value=name)
        return character

    def able(self, name: str) -> Character:
        character = self.living(name)
        if character.out is Harm.KNOCKED_OUT:
            raise LeagueError(
                f"{character.name} is knocked out.",
                "they may come round at the next scene.",
                Code.UNAVAILABLE,
                value=name,
            )
        if character.out:
            raise LeagueError(
                f"{character.name} is {character.out.label}, and out for the episode.",
                "name someone else, unless an apothecary or a hospital can still treat them.",
                Code.UNAVAILABLE,
                value=name,
            )
        return character

    def playing(self) -> Episode:
        if self.episode is None:
            raise LeagueError(
                f"{self.name} is not in an episode.",
                do("start one", "bowl.episode.start", team=self.name) + ".",
                Code.WRONG_STATE,
            )
        return self.episode

    def between_fights(self) -> Episode:
        episode = self.playing()
        if episode.fight:
            raise LeagueError(
                f"{self.name} is in the middle of fight {episode.fight}.",
                do("finish the fight", "bowl.fight.run", sides=episode.fight) + " first.",
                Code.WRONG_STATE,
            )
        return episode


def put_right(character: Character) -> Remedy:
    """The way out when a character's condition is on record wrongly."""
    dates = [w.date for w in character.wounds if w.date and (w.misses_match or w.harm is Harm.DEAD)]
    when = {"date": max(dates)} if dates else {}
    return do(
        "correct their sheet",
        "bowl.character.correct",
        name=character.name,
        status="fit",
        **when,
        reason=...,
    )

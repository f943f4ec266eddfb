"""What happens in a campaign. Each fact carries its outcome and its dice, as a change."""

import datetime
from dataclasses import dataclass

from league.bowl.rules.campaign.almanac import Almanac, Position, Race
from league.bowl.rules.campaign.team import (
    CardPlay,
    CharacterRole,
    Check,
    Drawn,
    PointsKind,
    Recruit,
    Staff,
)
from league.bowl.rules.harm import Aftermath, Casualty, Spell
from league.bowl.rules.ids import (
    BoardMatchId,
    CharacterId,
    ClubId,
    Commitment,
    FightId,
    WoundSourceId,
)
from league.bowl.rules.lineup import Weapon
from league.bowl.rules.stats import Stat, Talent
from league.events import event
from league.facts import Fact


@event("bowl.almanac.loaded")
class AlmanacLoaded(Fact):
    """Races, skills and cards are added. It is the one fact that is the whole league's."""

    STANDS_ALONE = True

    date: datetime.date | None
    almanac: Almanac

    @property
    def subject(self) -> str:
        return "bowl"


@dataclass(slots=True)
class TeamFact(Fact):
    """A fact about exactly one team."""

    team: ClubId
    date: datetime.date | None

    @property
    def subject(self) -> str:
        return self.team


@event("bowl.team.founded")
class TeamFounded(TeamFact):
    name: str
    race: Race
    budget: int
    cost: int
    staff: Staff
    players: tuple[Recruit, ...]


@event("bowl.staff.hired")
class StaffHired(TeamFact):
    staff: Staff
    cost: int


@event("bowl.treasury.adjusted")
class TreasuryAdjusted(TeamFact):
    STANDS_ALONE = True

    amount: int
    reason: str


@event("bowl.character.joined")
class Joined(TeamFact):
    """A player hired, or a character of the referee's brought into the story for nothing."""

    recruit: Recruit
    role: CharacterRole
    cost: int


@event("bowl.character.released")
class CharacterReleased(TeamFact):
    who: CharacterId


@event("bowl.character.created")
class CharacterCreated(TeamFact):
    """A Lineman becomes a player's character."""

    who: CharacterId
    name: str
    player: str | None
    kn: int
    ch: int
    pc: int
    talent: Talent


@event("bowl.character.renamed")
class Renamed(TeamFact):
    STANDS_ALONE = True

    who: CharacterId
    name: str


@event("bowl.character.armed")
class CharacterArmed(TeamFact):
    STANDS_ALONE = True

    who: CharacterId
    weapon: Weapon | None


@event("bowl.position.sought")
class PositionSought(TeamFact):
    who: CharacterId
    position: str | None


@event("bowl.position.changed")
class PositionChanged(TeamFact):
    """A change of position. `match` and `roleplay` are the points erased, `cost` the price."""

    who: CharacterId
    position: Position
    cost: int
    match: int
    roleplay: int


@event("bowl.skill.rolled")
class SkillRolled(TeamFact):
    who: CharacterId
    ledger: PointsKind
    faces: tuple[int, ...]


@event("bowl.character.improved")
class Improved(TeamFact):
    """A skill roll is spent on one of a stat, a Blood Bowl skill and a role-playing skill."""

    who: CharacterId
    ledger: PointsKind
    stat: Stat | None = None
    skill: str | None = None
    talent: Talent | None = None


@event("bowl.episode.started")
class EpisodeStarted(TeamFact):
    number: int
    title: str
    players: tuple[CharacterId, ...]


@event("bowl.episode.joined")
class EpisodeJoined(TeamFact):
    who: CharacterId


@event("bowl.episode.ended")
class EpisodeEnded(TeamFact):
    """An episode ends. `face` drew the MVP from the `players`, if there was a draw."""

    players: tuple[CharacterId, ...]
    points: int
    face: int | None
    mvp: CharacterId | None
    mvp_points: int
    second_face: int | None = None
    """The draw among the living, if the first fell on the dead."""


@event("bowl.check.made")
class Checked(TeamFact):
    check: Check


@event("bowl.clue.found")
class ClueFound(TeamFact):
    STANDS_ALONE = True

    who: CharacterId
    text: str
    points: int


@event("bowl.scene.begun")
class SceneBegun(TeamFact):
    """A new scene. `rolls` has the face of each who was knocked out, and `woke` who came round."""

    title: str
    rolls: tuple[tuple[CharacterId, int], ...]
    woke: tuple[CharacterId, ...]


@event("bowl.casualty.treated")
class Treated(TeamFact):
    who: CharacterId
    source: WoundSourceId
    hospital: bool
    face: int
    healed: bool


@event("bowl.spell.cast")
class SpellCast(TeamFact):
    spell: Spell
    rolls: tuple[tuple[CharacterId, int], ...]
    hit: tuple[CharacterId, ...]


@event("bowl.character.fell")
class Fell(TeamFact):
    """A fall outside a fight. `faces` are those of armour, injury and lasting injury, in order."""

    who: CharacterId
    source: WoundSourceId
    cause: str
    faces: tuple[int, ...]
    hurt: Casualty | None
    by: CharacterId | None = None
    """Whose doing it was. They earn the `casualty_points`."""
    casualty_points: int = 0
    armour: bool = True
    """False for a card that goes straight to the injury."""


@event("bowl.team.fight_begun")
class FightBegun(TeamFact):
    fight: FightId
    sides: tuple[str, ...]


@event("bowl.team.fight_ended")
class FightEnded(TeamFact):
    """What a fight did to a team. A later one for the same fight takes its place."""

    fight: FightId
    aftermath: Aftermath
    casualty_points: int
    void: bool = False


@event("bowl.team.fight_reopened")
class FightReopened(TeamFact):
    """A fight is rewound. What it left behind stops counting until it ends again."""

    fight: FightId
    episode: int


@event("bowl.card.drawn")
class CardDrawn(TeamFact):
    drawn: Drawn


@event("bowl.card.played")
class CardPlayed(TeamFact):
    """A card is played. In a `fight`, its effect is in that fight's record instead."""

    play: CardPlay
    salt: str
    fight: FightId | None


@event("bowl.card.returned")
class CardReturned(TeamFact):
    """A card goes back to its hand, as the part of a fight that it was played in is gone."""

    commitment: Commitment


@dataclass(frozen=True, slots=True)
class Feats:
    """What one player did in a board game match."""

    completions: int = 0
    touchdowns: int = 0
    interceptions: int = 0
    casualties: int = 0
    mvp: bool = False


@dataclass(frozen=True, slots=True)
class Tally:
    """One player's feats, and the match points that they earned."""

    who: CharacterId
    feats: Feats
    points: int


@event("bowl.team.match_played")
class MatchPlayed(TeamFact):
    """One team's side of a board game match. `fans` is the change in its fan factor."""

    STANDS_ALONE = True

    match: BoardMatchId
    opponent: str
    scored: int
    conceded: int
    winnings: int
    fans: int
    tallies: tuple[Tally, ...]
    hurt: tuple[Casualty, ...]


@event("bowl.team.match_voided")
class BoardMatchVoided(TeamFact):
    STANDS_ALONE = True

    match: BoardMatchId

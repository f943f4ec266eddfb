"""A title, and what the GM has decreed about it outside any match."""

from dataclasses import dataclass
from enum import StrEnum

from league.events import event
from league.facts import Fact
from league.promotion.calendar import Day
from league.references import MatchId, TeamId, TitleId, WrestlerId


class Act(StrEnum):
    AWARD = "award"
    IMPORT = "import"  # a reign from a published lineage
    VACATE = "vacate"
    RETIRE = "retire"


@dataclass(frozen=True, slots=True)
class Decree:
    """A ruling on a title. It comes straight `after` a match of its day, or before them all."""

    act: Act
    date: Day
    holders: tuple[WrestlerId, ...] = ()
    billed: tuple[str, ...] = ()
    team: TeamId | None = None
    after: MatchId | None = None
    interim: bool = False
    defenses: int = 0
    note: str = ""


@dataclass(frozen=True, slots=True)
class Title:
    id: str
    name: str
    created: Day
    tag: bool = False
    any_members: bool = False
    """A stable that holds it may defend it with any of its members."""
    former_names: tuple[str, ...] = ()
    decrees: tuple[Decree, ...] = ()


@event("title.created")
class TitleCreated(Fact):
    title: TitleId
    name: str
    tag: bool
    any_members: bool
    date: Day


@event("title.renamed")
class TitleRenamed(Fact):
    STANDS_ALONE = True

    title: TitleId
    name: str


@event("title.edited")
class TitleEdited(Fact):
    """Who may hold and defend a title, as it now is. It applies to the whole lineage."""

    title: TitleId
    tag: bool
    any_members: bool


@event("title.decreed")
class TitleDecreed(Fact):
    """A decree is made. One `after` a match has no date, and only an imported one is `billed`."""

    STANDS_ALONE = True

    title: TitleId
    decree: Decree

"""A title, and what the GM has decreed about it outside any match."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from league.events import event
from league.facts import Fact
from league.promotion.calendar import Day
from league.references import MatchId, TeamId, TitleId, WrestlerId

UNIFIED_INTO = "Unified into "
"""How the note on a unification begins."""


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
    team_billed: str = ""
    into: TitleId | None = None
    """The belt that a retirement unifies it with. That holds only if one champion has both."""


@dataclass(frozen=True, slots=True)
class Prize(Decree):
    """The award to a tournament's winner, which holds only if the belt is vacant."""

    tournament: str = ""


@dataclass(frozen=True, slots=True)
class Tie:
    """An imported reign, by its table's date and names, that stands or falls with its match."""

    match: MatchId
    date: Day
    billed: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Title:
    id: str
    name: str
    created: Day
    tag: bool = False
    any_members: bool = False
    """A stable that holds it may defend it with any of its members."""
    former_names: tuple[str, ...] = ()
    kept_rule: dict[MatchId, bool] = field(default_factory=dict)
    """What `any_members` was for the results that an edit left as they were."""
    decrees: tuple[Decree, ...] = ()
    ties: tuple[Tie, ...] = ()

    def as_in(self, match: str) -> "Title":
        """The title with the rule on who may defend it that a match is counted under."""
        return replace(self, any_members=self.kept_rule[match]) if match in self.kept_rule else self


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
    """Who may hold and defend a title, as it now is.

    It applies to the whole lineage or, with `keep_stakes`, to the results entered from now on.
    """

    title: TitleId
    tag: bool
    any_members: bool
    keep_stakes: bool = False


@event("title.decreed")
class TitleDecreed(Fact):
    """A decree is made. One `after` a match has no date, and only an imported one is `billed`."""

    STANDS_ALONE = True

    title: TitleId
    decree: Decree


@event("match.reign_tied")
class ReignTied(Fact):
    """From now on the match, and not its table, says whether an imported reign began."""

    match: MatchId
    title: TitleId
    date: Day
    billed: tuple[str, ...]

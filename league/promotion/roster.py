"""A wrestler over time: their names, their sheet and whether they can be booked."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from league.events import Json, event, from_json, to_json
from league.facts import Fact
from league.games.wrestling.advancement import Purchase
from league.games.wrestling.sheet import Sheet
from league.promotion.calendar import Day, day, up_to
from league.references import WrestlerId, XpEntryId


class Status(StrEnum):
    ACTIVE = "active"
    INJURED = "injured"
    SUSPENDED = "suspended"
    RETIRED = "retired"


@dataclass(frozen=True, slots=True)
class Naming:
    date: Day
    name: str


@dataclass(frozen=True, slots=True)
class StatusPeriod:
    """A status from `date` on. `until` is the day of their return."""

    date: Day
    status: Status
    until: Day = None


@dataclass(frozen=True, slots=True)
class SheetChange:
    """Fields that the GM set, or a purchase and its XP entry. The first sets every field."""

    date: Day
    fields: Json = field(default_factory=dict)
    purchase: Purchase | None = None
    entry: XpEntryId | None = None


@dataclass(frozen=True, slots=True)
class Wrestler:
    id: str
    entered: Day
    names: tuple[Naming, ...]
    aliases: tuple[str, ...] = ()
    player: str | None = None
    sheets: tuple[SheetChange, ...] = ()
    spells: tuple[StatusPeriod, ...] = ()
    figures: dict[str, int] = field(default_factory=dict)
    """Figures set by hand for games that don't use the sheet."""
    orders: dict[str, str] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.names[-1].name

    @property
    def known_as(self) -> tuple[str, ...]:
        """Every name that finds them, the present one first."""
        return tuple(dict.fromkeys((*(n.name for n in reversed(self.names)), *self.aliases)))

    @property
    def sheet(self) -> Sheet | None:
        sheet = None
        for change in self.sheets:
            if change.purchase is None:
                sheet = from_json(Sheet, (to_json(sheet) if sheet else {}) | change.fields)
            elif sheet:
                sheet = change.purchase.applied_to(sheet)
        return sheet

    def name_on(self, when: Day) -> str:
        return up_to(self.names, when)[-1].name

    def sheet_on(self, when: Day) -> Sheet | None:
        """Their sheet on a day. Their first serves for any earlier card."""
        return self.as_of(when).sheet

    def spell_on(self, when: Day) -> StatusPeriod:
        spell = (StatusPeriod(None, Status.ACTIVE), *up_to(self.spells, when))[-1]
        returned = spell.until is not None and spell.until <= day(when)
        return StatusPeriod(spell.until, Status.ACTIVE) if returned else spell

    def as_of(self, when: Day) -> "Wrestler":
        return replace(
            self,
            names=up_to(self.names, when),
            sheets=self.sheets[:1] + up_to(self.sheets[1:], when),
            spells=up_to(self.spells, when),
        )


@event("wrestler.entered")
class WrestlerEntered(Fact):
    wrestler: WrestlerId
    name: str
    date: Day


@event("wrestler.sheet_set")
class SheetSet(Fact):
    """The fields of a sheet that changed, which combine with purchases of any date."""

    wrestler: WrestlerId
    fields: Json
    date: Day


@event("wrestler.details_set")
class DetailsSet(Fact):
    wrestler: WrestlerId
    player: str | None
    figures: dict[str, int]
    orders: dict[str, str]


@event("wrestler.renamed")
class WrestlerRenamed(Fact):
    STANDS_ALONE = True

    wrestler: WrestlerId
    name: str
    date: Day


@event("wrestler.aliased")
class WrestlerAliased(Fact):
    STANDS_ALONE = True

    wrestler: WrestlerId
    alias: str


@event("wrestler.status_set")
class StatusSet(Fact):
    STANDS_ALONE = True

    wrestler: WrestlerId
    status: Status
    date: Day
    until: Day = None


@event("wrestler.merged")
class WrestlerMerged(Fact):
    wrestler: WrestlerId
    into: WrestlerId

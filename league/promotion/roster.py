"""A wrestler over time: their names, their sheet and whether they can be booked."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace
from typing import TypeVar

from league.events import Json, event
from league.facts import Fact
from league.games.wrestling.sheet import Sheet
from league.promotion.absences import Cause, Status, StatusPeriod, absences_on
from league.promotion.calendar import Day, day, histories, histories_up_to, in_order, up_to
from league.promotion.characters import Character, CharacterChange, character_after, settings_after
from league.promotion.namings import Naming, name_on, newest_first
from league.promotion.sheets import Build, SheetChange, builds
from league.references import WrestlerId

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class DetailChange:
    """Figures and standing orders that were set on a day. None puts one back to its default."""

    date: Day
    figures: dict[str, int | None] = field(default_factory=dict)
    orders: dict[str, str | None] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Wrestler:
    id: str
    entered: Day
    names: tuple[Naming, ...]
    aliases: tuple[str, ...] = ()
    player: str | None = None
    sheets: tuple[SheetChange, ...] = ()
    spells: tuple[StatusPeriod, ...] = ()
    details: tuple[DetailChange, ...] = ()
    characters: tuple[CharacterChange, ...] = ()

    @property
    def name(self) -> str:
        return self.names[-1].name

    @property
    def full_names(self) -> tuple[str, ...]:
        """Their names and aliases, the present name first."""
        return tuple(dict.fromkeys((*newest_first(self.names), *self.aliases)))

    @property
    def known_as(self) -> tuple[str, ...]:
        """Every name that finds them, the present one first."""
        short = self.short_name
        return tuple(dict.fromkeys((*self.full_names, short))) if short else self.full_names

    @property
    def short_name(self) -> str | None:
        """Their character's. Every lookup by name reads it, so it doesn't build the character."""
        for change in reversed(self.characters):
            if "short_name" in change.fields:
                return change.fields["short_name"]
        return None

    @property
    def character(self) -> Character:
        return character_after(self.characters)

    @property
    def build(self) -> Build | None:
        history = [build for _, build in builds(self.sheets)]
        return history[-1] if history else None

    @property
    def sheet(self) -> Sheet | None:
        return build.sheet if (build := self.build) else None

    @property
    def purchases(self) -> tuple[SheetChange, ...]:
        return tuple(change for change in self.sheets if change.purchase)

    @property
    def figures(self) -> dict[str, int]:
        """Figures set by hand for games that don't use the sheet."""
        return settings_after(change.figures for change in self.details)

    @property
    def orders(self) -> dict[str, str]:
        return settings_after(change.orders for change in self.details)

    def name_on(self, when: Day) -> str:
        return name_on(self.names, when)

    def sheet_on(self, when: Day) -> Sheet | None:
        """Their sheet on a day. Their first serves for any earlier card."""
        return self.as_of(when).sheet

    def character_on(self, when: Day) -> Character:
        """Their character on a day, but with the pronouns that they have now."""
        then = character_after(up_to(self.characters, when))
        return replace(then, pronouns=self.character.pronouns)

    def figures_on(self, when: Day) -> dict[str, int]:
        """Their figures on a day. With no sheet to derive one from, a later one serves."""
        return ({} if self.sheets else self.figures) | self.as_of(when).figures

    def absences_on(self, when: Day) -> tuple[StatusPeriod, ...]:
        return absences_on(self.spells, when)

    def spell_on(self, when: Day) -> StatusPeriod:
        """Their gravest absence on a day, or that they are active."""
        return (*self.absences_on(when), StatusPeriod(None, Status.ACTIVE))[0]

    def as_of(self, when: Day) -> "Wrestler":
        cut = histories_up_to(self, when)
        cut["sheets"] = self.sheets[:1] + up_to(self.sheets[1:], when)
        return replace(self, **cut)

    def with_sheet_changes(self, *changes: SheetChange) -> "Wrestler":
        # The first sheet stays first, as the others are changes to it.
        first, *rest = (*self.sheets, *changes)
        return replace(self, sheets=(first, *in_order(rest)))

    def with_details(
        self, when: Day, figures: Mapping[str, int], orders: Mapping[str, str]
    ) -> "Wrestler":
        """The wrestler with these on a day. Later changes still follow them."""
        then = self.as_of(when)
        change = DetailChange(when, _changed(then.figures, figures), _changed(then.orders, orders))
        if change == DetailChange(when):
            return self
        return replace(self, details=in_order(self.details, change))

    def without_purchases(self, entries: Container[str | None]) -> "Wrestler":
        return replace(self, sheets=tuple(c for c in self.sheets if c.entry not in entries))

    def joined_by(self, other: "Wrestler") -> "Wrestler":
        """One person from two entries. What only one of them can have is this one's."""
        both = histories(self)
        for name, theirs in histories(other).items():
            both[name] = in_order(theirs, *both[name])
        lacking = DetailChange(
            None,
            {key: value for key, value in other.figures.items() if key not in self.figures},
            {key: value for key, value in other.orders.items() if key not in self.orders},
        )
        fields = {key for change in self.characters for key in change.fields}
        inherited = (
            replace(change, fields={k: v for k, v in change.fields.items() if k not in fields})
            for change in other.characters
        )
        return replace(
            replace(self, **both),
            names=self.names,
            characters=in_order(tuple(inherited), *self.characters),
            entered=min(self.entered, other.entered, key=day),
            aliases=(*self.aliases, *other.known_as),
            player=self.player or other.player,
            sheets=self.with_sheet_changes(*other.purchases).sheets
            if self.sheets
            else other.sheets,
            details=in_order(self.details, lacking),
        )


def _changed(old: Mapping[str, T], new: Mapping[str, T]) -> dict[str, T | None]:
    return {key: new.get(key) for key in {**old, **new} if old.get(key) != new.get(key)}


@event("wrestler.entered")
class WrestlerEntered(Fact):
    wrestler: WrestlerId
    name: str
    date: Day


@event("wrestler.sheet_set")
class SheetSet(Fact):
    """The fields of a sheet that changed.

    Purchases of any date go on top of a `base`. Without it, only later ones do.
    """

    wrestler: WrestlerId
    fields: Json
    date: Day
    base: bool = False


@event("wrestler.details_set")
class DetailsSet(Fact):
    wrestler: WrestlerId
    player: str | None
    figures: dict[str, int]
    orders: dict[str, str]
    date: Day = None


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
    """An absence begins, or a wrestler returns.

    Where it doesn't say what it `ends`, a return ends every absence, and an absence its own kind.
    """

    STANDS_ALONE = True

    wrestler: WrestlerId
    status: Status
    date: Day
    until: Day = None
    ends: tuple[Cause, ...] | None = None


@event("wrestler.merged")
class WrestlerMerged(Fact):
    wrestler: WrestlerId
    into: WrestlerId

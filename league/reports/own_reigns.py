"""What a correction did to the reigns of a player's wrestlers, told from their side."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import zip_longest

from league.projections.lineages import LINEAGES
from league.projections.titles import title_or_none
from league.projections.view import View
from league.reports.changes import Change
from league.reports.phrasing import belt_name, partners

_REIGN = re.compile(r"(interim )?(.*), ([^,]+ (?:onward|to [^,]+)(?:, [\d,]+ defenses?)?)")
"""A reign as `comparing.py` words it, which is all that the log keeps of the change."""


@dataclass(frozen=True, slots=True)
class OwnReigns:
    """One wrestler's reigns with one belt that a correction changed, each as its span in words."""

    name: str
    title: str
    interim: bool
    before: list[str] = field(default_factory=list)
    after: list[str] = field(default_factory=list)

    @property
    def belt(self) -> str:
        return f"the {'interim ' * self.interim}{belt_name(self.title)}"

    def lines(self) -> Iterator[str]:
        for was, now in zip_longest(self.before, self.after):
            if not now:
                yield f"{self.name}'s reign with {self.belt} ({was}) no longer counts."
            elif not was:
                yield f"{self.name} gained a reign with {self.belt} ({now})."
            elif was != now:
                yield f"{self.name}'s reign with {self.belt} was {was}. It became {now}."

    def news(self, view: View) -> str | None:
        """That they lost the belt or came to hold it, if that is still how it stands."""
        held, holds = (any(" onward" in s for s in spans) for spans in (self.before, self.after))
        if held == holds or not (title := title_or_none(view, self.title)):
            return None
        lineage = view[LINEAGES][title.id]
        reigns = lineage.interim if self.interim else lineage.reigns
        holders = [name for reign in reigns if reign.running for name in reign.billed]
        if holds != (self.name in holders):
            return None
        if holds:
            return f"{self.name} now holds {self.belt}."
        now = f"It is held by {partners(holders)}." if holders else "Nobody holds it."
        return f"{self.name} no longer holds {self.belt}. {now}"


def own_reigns(changes: Iterable[Change], names: Collection[str]) -> list[OwnReigns]:
    """A change pairs reigns by their place in the lineage, so they are sorted out by holder."""
    found: dict[tuple[str, str, bool], OwnReigns] = {}
    for change in (change for change in changes if change.kind == "reign"):
        for was, text in ((True, change.before), (False, change.after)):
            if reign := _REIGN.fullmatch(text or ""):
                for name in (
                    n for n in dict.fromkeys(names) if f" & {n} & " in f" & {reign[2]} & "
                ):
                    key = name, change.subject, bool(reign[1])
                    own = found.setdefault(key, OwnReigns(*key))
                    (own.before if was else own.after).append(reign[3])
    return list(found.values())

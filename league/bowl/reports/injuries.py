"""An injury, as a fight, a match and a recap all report it."""

from collections.abc import Mapping
from dataclasses import dataclass

from league.bowl.rules.harm import Casualty, Harm
from league.bowl.rules.stats import Stat


@dataclass(frozen=True, slots=True)
class Injury:
    name: str
    harm: Harm
    by: str | None
    lost: Stat | None
    healed: bool

    def __str__(self) -> str:
        by = f" (by {self.by})" if self.by else ""
        lost = f", losing a point of {self.lost.label}" if self.lost else ""
        healed = ", but the apothecary heals them" if self.healed else ""
        return f"{self.name} is {self.harm.label}{by}{lost}{healed}."


def injury_report(hurt: Casualty, names: Mapping[str, str]) -> Injury:
    name = names.get(hurt.who, "Someone")
    return Injury(name, hurt.harm, names.get(hurt.by or ""), hurt.lost, hurt.healed)

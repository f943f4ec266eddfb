"""Wrestlers as a game takes them."""

from league.events import to_json
from league.games.engine.game import Entrant
from league.promotion.calendar import Day
from league.promotion.characters import Alignment
from league.promotion.roster import Wrestler


def entrant(wrestler: Wrestler, when: Day, name: str | None = None) -> Entrant:
    """The sheet and the character of a day, and the latest standing orders."""
    sheet, figures = wrestler.sheet_on(when), wrestler.figures_on(when)
    return Entrant(
        wrestler.id,
        name or wrestler.name_on(when),
        to_json(sheet) if sheet else None,
        figures,
        wrestler.orders,
        face=wrestler.character_on(when).alignment is Alignment.FACE,
    )

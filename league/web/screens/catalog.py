"""Where every screen is. Those under `gm` are the GM's, and the rest anyone's who is signed in."""

from collections.abc import Callable

from league.web.screens.office import (
    cards,
    commentary,
    history,
    inbox,
    matches,
    players,
    promos,
    roster,
    titles,
)
from league.web.screens.office import home as office_home
from league.web.screens.office.importing import screens as importing
from league.web.screens.parts import Screen
from league.web.screens.player import (
    building,
    characters,
    disputing,
    gimmick,
    guide,
    home,
    spending,
    standing_orders,
)
from league.web.screens.player import promos as own_promos
from league.web.screens.ring import playing

SCREENS: dict[str, Callable[..., Screen]] = {
    "me": home.own_screen,
    "me/help": guide.guide,
    "me/build": building.builder,
    "me/xp/{wrestler}": spending.shop,
    "me/orders/{wrestler}": standing_orders.orders,
    "me/characters/{character}": characters.own_character,
    "me/gimmick/{wrestler}": gimmick.gimmick,
    "me/promos/{card}": own_promos.promos,
    "me/dispute/{match}": disputing.dispute,
    "me/ring/{contest}": playing.ring_screen,
    "gm": office_home.office_screen,
    "gm/inbox/{item}": inbox.inbox_item,
    "gm/cards": cards.all_cards,
    "gm/cards/{card}": cards.one_card,
    "gm/promos/{card}": promos.promos,
    "gm/commentary": commentary.lines,
    "gm/matches/{match}": matches.one_match,
    "gm/roster": roster.whole_roster,
    "gm/wrestlers/{wrestler}": roster.one_wrestler,
    "gm/teams/{team}": roster.one_team,
    "gm/titles": titles.all_titles,
    "gm/titles/{title}": titles.one_title,
    "gm/import": importing.imports,
    "gm/import/results": importing.results,
    "gm/import/lineage": importing.lineage,
    "gm/import/roster": importing.roster,
    "gm/players": players.players,
    "gm/history": history.operations,
    "gm/history/{number}": history.operation,
}

TAKES_UPLOADS = (
    commentary.lines,
    gimmick.gimmick,
    importing.results,
    importing.lineage,
    importing.roster,
)
LIVE = (playing.ring_screen,)

"""`league bowl fight`."""

from dataclasses import replace
from typing import Any

from ..parsing.wording import USUAL, Wording, argument, option, run_by

_FIGHT = argument("FIGHT", "A fight's id, such as bf3, or `last`.", "fights")
_WHO = 'Teams, characters and extras, such as "Reavers vs Grum & 2 Orc Blitzers".'
_EXTRAS: dict[str, Any] = {
    "rerolls": option("N", "Re-rolls for each side that is no team."),
    "fans": option("N", "The fan factor of each side that is no team."),
}
_SIDES: dict[str, Any] = _EXTRAS | {
    "sides": argument("SIDES", f"{_WHO} Or the id of a fight in progress."),
    "spend": option(
        "WHAT",
        "An automatic side may spend its wizard, apothecary or cards, or `all`. Repeat for more.",
    ),
}
_SEATS: dict[str, Any] = {
    "humans": option(
        "NAME",
        "A person answers for this fighter, side or player, or for `all`. Repeat for more.",
        "characters",
        flag="--human",
    ),
    "auto": replace(USUAL["auto"], completes="characters"),
}

WORDINGS = {
    "bowl.fight.show": Wording("league bowl fight show bf3 --short", fight=_FIGHT),
    "bowl.fight.list": Wording("league bowl fight list"),
    "bowl.fight.next": Wording("league bowl fight next bf3 --format discord", fight=_FIGHT),
    "bowl.fight.audit": Wording(
        "league bowl fight audit bf3 --turn 2",
        fight=_FIGHT,
        turn=option("N", "Only this turn, or a range such as 2-5."),
        fighter=option("NAME", "Only what they had a part in."),
    ),
    "bowl.fight.new": Wording(
        'league bowl fight new "Reavers vs The Watch: 3 Humans with daggers"',
        **_EXTRAS,
        sides=argument("SIDES", _WHO),
    ),
    "bowl.fight.run": Wording(
        'league bowl fight run "Reavers vs 2 Orcs" --spend apothecary', **_SIDES
    ),
    "bowl.fight.start": Wording(
        'league bowl fight start "Reavers vs 2 Orcs" --human Reavers',
        pastes=True,
        **_SIDES,
        **_SEATS,
    ),
    "bowl.fight.play": Wording(
        'league bowl fight play "Reavers vs 2 Orcs" --human Reavers',
        run_by("table.fight_prompt.play_fight"),
        **_SIDES,
        **_SEATS,
    ),
    "bowl.fight.answer": Wording(
        "league bowl fight answer bf3 blitz grum pow", pastes=True, fight=_FIGHT
    ),
    "bowl.fight.ruling": Wording(
        'league bowl fight ruling bf3 down Grum --reason "The chandelier"',
        pastes=True,
        fight=_FIGHT,
    ),
    "bowl.fight.seat": Wording(
        "league bowl fight seat bf3 --auto Grum", pastes=True, fight=_FIGHT, **_SEATS
    ),
    "bowl.fight.ask": Wording(
        "league bowl fight ask bf3 Grum key-moments",
        pastes=True,
        fight=_FIGHT,
        name=argument("NAME", "A fighter, a side or a player.", "characters"),
    ),
    "bowl.fight.clock": Wording(
        "league bowl fight clock bf3 --pause", pastes=True, spoilers=False, fight=_FIGHT
    ),
    "bowl.fight.rewind": Wording(
        'league bowl fight rewind bf3 --to-turn 4 --reason "forgot an assist"',
        fight=_FIGHT,
        to_turn=option("N", "The turn to play again from."),
    ),
    "bowl.fight.correct-die": Wording(
        'league bowl fight correct-die bf3 14 5 --reason "typed 6 for 5"', fight=_FIGHT
    ),
    "bowl.fight.void": Wording(
        'league bowl fight void bf3 --reason "it was all a dream"', fight=_FIGHT
    ),
}

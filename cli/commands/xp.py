"""`league xp`."""

from typing import Any

import typer

from ..parsing.wording import WRESTLER, Wording, argument, option, switch


def _award(call: Any) -> None:
    """Options that the command doesn't have arrive as words, so that -1 can be a number."""
    *names, last = words = call.parameters["names"]
    if unknown := next((word for word in words if word.startswith("--")), None):
        raise typer.BadParameter(f"there is no option {unknown}.")
    try:
        call.parameters.update(names=names, points=int(last))
    except ValueError:
        raise typer.BadParameter(f"{last!r} is not a whole number. The points come last.") from None
    call.run()


_ENTRY = argument("ENTRY", "Its id in `league xp ledger`, such as x4.")

WORDINGS = {
    "xp.award": Wording(
        'league xp award "Iron Anvil" "El Halcon" 1 --reason "a classic" --match m12',
        _award,
        names=argument(
            "NAME... POINTS",
            "With no names, all in the match, segment or card.",
            "wrestlers",
            free=True,
        ),
        points=None,
        match=option("MATCH", "The match that earned it.", "matches"),
        segment=option("SEGMENT", "The segment that earned it."),
        card=option("CARD", "The card that earned it.", "cards"),
    ),
    "xp.spend": Wording(
        'league xp spend "Iron Anvil" endurance\n'
        'league xp spend "Iron Anvil" attribute agility\n'
        'league xp spend "Iron Anvil" style Striker\n'
        'league xp spend "Iron Anvil" finisher "Anvil Drop" "Slag Heap:power"',
        name=WRESTLER,
        purchase=argument(
            "PURCHASE", "finisher (1 XP), endurance (2), style (7) or attribute (10)."
        ),
        details=argument("[DETAILS]...", "As in the examples."),
    ),
    "xp.ledger": Wording('league xp ledger "Iron Anvil"', name=WRESTLER),
    "xp.revoke": Wording('league xp revoke x4 --reason "awarded twice"', entry=_ENTRY),
    "xp.refund": Wording('league xp refund x5 --reason "meant Agility"', entry=_ENTRY),
    "xp.suggest": Wording(
        "league xp suggest last\nleague xp suggest last --accept",
        spoilers=False,
        accept=switch("Award what is suggested."),
        only=option("NAME", "Only this wrestler's. Repeat for more.", "wrestlers"),
    ),
}

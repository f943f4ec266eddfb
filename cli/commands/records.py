"""The record book, and the odds."""

from typing import Any

from ..parsing.wording import WRESTLER, Wording, argument, option, switch

_SIMULATING: dict[str, Any] = {
    "spoilers": False,
    "set": option("KEY=VALUE", "Compare with this house rule. Repeat for more."),
    "seed": option("SEED", "Give the same answer every time."),
}
_FOR_EACH = option("N", "For each row. Four times as many halves the margin.")

WORDINGS = {
    "wrestler.career": Wording('league wrestler career "Iron Anvil"', name=WRESTLER),
    "records": Wording("league records --top 10", top=option("N", "Rows in each list.")),
    "ratings": Wording(
        "league ratings", all=switch("With the retired, and those a year out of the ring.")
    ),
    "versus": Wording(
        'league versus "Iron Anvil" "El Halcon"',
        a=argument("A", "A wrestler or a team.", "sides"),
        b=argument("B", "Another.", "sides"),
    ),
    "odds": Wording(
        'league odds "Iron Anvil" "El Halcon"\n'
        'league odds "Iron Anvil" "El Halcon" --type cage --set pin_counts=2',
        sides=argument(
            "SIDE...", 'Each a wrestler, a team, or "A & B". Or a match\'s id.', "wrestlers"
        ),
        matches=option("N", "Four times as many halves the margin."),
        **_SIMULATING,
    ),
    "balance": Wording(
        "league balance\nleague balance --set any_grip=on --matches 1000",
        average=switch("Use a sheet with 6 in everything, not the roster's."),
        tactics=option("KEY=VALUE", "A standing order for everyone."),
        matches=_FOR_EACH,
        **_SIMULATING,
    ),
    "xp.advise": Wording(
        'league xp advise "Iron Anvil"', name=WRESTLER, matches=_FOR_EACH, **_SIMULATING
    ),
}

"""`league feud`."""

from ..parsing.wording import NEW_NAME, Wording, argument

_FEUD = argument("FEUD", "A feud's name or id.", "feuds")

WORDINGS = {
    "feud.new": Wording(
        'league feud new "Bad Blood" "Iron Anvil" "El Halcon"',
        name=NEW_NAME,
        wrestlers=argument(
            "WRESTLER...",
            'Two or more rivals. Each is a wrestler, a team, or "A & B".',
            "wrestlers",
        ),
    ),
    "feud.list": Wording("league feud list"),
    "feud.show": Wording('league feud show "Bad Blood"', feud=_FEUD),
    "feud.end": Wording('league feud end "Bad Blood"', feud=_FEUD),
}

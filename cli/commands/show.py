"""`league promo`, and what dresses a match: edges, angles and write-ups."""

from typing import Any

from ..parsing.wording import WRESTLER, Wording, argument, option

_PROMO = argument("ID", "A promo's id, such as i3.")
_WORDS: dict[str, Any] = {
    "text": option("TEXT", "The words. **Bold** and *italics* are kept."),
    "file": option("FILE", "Read the words from a file."),
}

WORDINGS = {
    "promo.submit": Wording(
        'league promo submit "El Halcon" --card next --text "That belt is **mine**."',
        name=WRESTLER,
        card=option("CARD", "The card that it is for.", "cards"),
        **_WORDS,
    ),
    "promo.list": Wording("league promo list next", spoilers=False),
    "promo.score": Wording(
        "league promo score i3 8", id=_PROMO, points=argument("POINTS", "0 to 10.", free=True)
    ),
    "promo.air": Wording(
        "league promo air i3 --after start",
        id=_PROMO,
        title=option("TITLE", "What to call it on the card."),
        after=option("MATCH", "What it follows, or `start`. Else it leads into their match."),
    ),
    "promo.decline": Wording(
        'league promo decline i3 --reason "Keep it in character"',
        id=_PROMO,
        reason=option("TEXT", "Why, for the player."),
    ),
    "angle.new": Wording(
        "league angle new m12 run-in Doc Sly against El Halcon --at near-fall",
        what=argument("WHAT...", "What happens. Names need no quotes.", free=True),
        at=option(
            "WHEN",
            "A round, or the first cover, near-fall, submission, finisher or fall.",
        ),
        reason=option("TEXT", "What the record says of it, once it has happened."),
    ),
    "angle.list": Wording("league angle list next", spoilers=False),
    "angle.drop": Wording("league angle drop i4", id=argument("ID", "An angle's id, such as i4.")),
    "match.edge": Wording(
        'league match edge m12 "El Halcon" --endurance 3 --reason "His home town"',
        name=WRESTLER,
        endurance=option("N", "Added to their Endurance at the bell: -20 to 20."),
        rolls=option("N", "Added to each of their opposed rolls: -5 to 5."),
        reason=option("TEXT", "Why, for everyone to see."),
    ),
    "match.draw-order": Wording(
        "league match draw-order m12",
        seed=option("SEED", "Draw from this seed. Else a random one."),
    ),
    "match.write-up": Wording("league match write-up m12 --file m12.md", **_WORDS),
    "match.closing-word": Wording(
        'league match closing-word m12 --text "They are *still* fighting in the car park."',
        **_WORDS,
    ),
}

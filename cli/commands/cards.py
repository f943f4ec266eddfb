"""`league card` and `league segment`."""

from typing import Any

from ..parsing.wording import NEW_NAME, Wording, argument, option, switch

_SEGMENT = argument("SEGMENT", "A segment's id, such as s2.")
_CONTENT: dict[str, Any] = {
    "with_": option("NAME", "Someone in it. Repeat for more.", "wrestlers"),
    "text": option("TEXT", "What happens."),
    "file": option("FILE", "Read the text from a file."),
}

WORDINGS = {
    "card.show": Wording(
        "league card show last --story\nleague card show last --with standings,xp,next",
        story=switch("Tell it as a show, with a few paragraphs for each match."),
        with_=option("PARTS", "Add any of standings, xp and next, with commas."),
    ),
    "card.list": Wording("league card list"),
    "card.book": Wording(
        'league card book next "Iron Anvil vs El Halcon" --title World',
        sides=argument("SIDES", 'Sides joined by vs, partners by &: "A & B vs C & D".'),
    ),
    "card.new": Wording(
        'league card new "Week 1" --date 2027-01-08',
        name=NEW_NAME,
        date=option("DATE", "The day of the show."),
    ),
    "card.edit": Wording(
        'league card edit c3 --date 2027-01-29 --reason "typo"',
        name=option("NAME", "A new name."),
        date=option("DATE", "A new date, for all that is on it."),
        after=option("CARD", "Put it after another card of its day, or at the `start`.", "cards"),
    ),
    "card.cancel": Wording("league card cancel c9"),
    "card.suggest": Wording(
        "league card suggest next\nleague card suggest next --accept --only 2 --only 5",
        spoilers=False,
        accept=switch("Book what is suggested."),
        only=option("N", "Only the suggestion with this number. Repeat for more."),
    ),
    "commentary.show": Wording("league commentary show > lines.toml", spoilers=False),
    "commentary.load": Wording("league commentary load lines.toml"),
    "segment.new": Wording(
        'league segment new next "Contract signing" --with "Iron Anvil" --after m3',
        title=argument("TITLE", "What to call it."),
        after=option("MATCH", "A match or segment to follow, or `start`. Else last.", "matches"),
        **_CONTENT,
    ),
    "segment.edit": Wording(
        'league segment edit s2 --text "The table goes over."',
        segment=_SEGMENT,
        title=option("TITLE", "A new title."),
        **_CONTENT,
    ),
    "segment.drop": Wording("league segment drop s2", segment=_SEGMENT),
}

"""A wrestler's character. A player's changes go to the inbox, and the GM's are made at once."""

from functools import partial
from typing import Any

from league.principals import Role
from league.promotion.characters import LABELS, LONGEST, LONGEST_DESCRIPTION, Alignment
from league.reports.roster.wrestlers import WrestlerReport
from league.web.screens.forms import PROSE_HELP, Form, Input, Option
from league.web.screens.parts import Link, Screen, Template
from league.web.screens.player.home import OWN_PAGE
from league.web.screens.player.own import own_wrestler
from league.web.screens.visits import Visit

_ALIGNMENTS = [
    Option(Alignment.FACE, "Face", "The crowd's favorite. Cheats only if you order it."),
    Option(Alignment.HEEL, "Heel", "The one that they pay to boo."),
    Option(Alignment.TWEENER, "Tweener", "Somewhere between."),
    Option("", "Undecided"),
]
_HELP = {
    "short_name": "What the commentary calls them.",
    "pronouns": "Such as she/her, he/him or they/them.",
    "hometown": "Where they are billed from.",
    "theme": "The music that they come out to.",
    "bio": PROSE_HELP,
}


def gimmick(visit: Visit, wrestler: str) -> Screen:
    own = own_wrestler(visit, wrestler)
    inputs, fixed, compose = _inputs(own), {"name": own.name}, partial(_as_an_edit, own)
    portrait = Template("portrait.html", {"wrestler": own, "sent": None})
    if visit.by.role < Role.GM:
        send = Form("wrestler.propose", "Send to the GM", inputs, fixed, compose, then="me")
        return Screen("Character", own.name, [portrait, send], OWN_PAGE)
    save = Form("wrestler.edit", "Save the character", inputs, fixed, compose)
    parts = [Option(key, label.capitalize()) for key, label in LABELS.items()]
    hide = Form(
        "wrestler.hide",
        "Hide these",
        [Input("parts", "What to hide", "checks", parts)],
        fixed,
        folded="Hide something",
        help="It comes off every page, those of past days too.",
    )
    back = Link(own.name, f"gm/wrestlers/{own.id}")
    return Screen("Character", own.name, [portrait, save, hide], back)


def _inputs(own: WrestlerReport) -> list[Input]:
    character = own.character
    texts = (
        Input(
            key,
            LABELS[key].capitalize(),
            "lines" if key == "bio" else "text",
            value=getattr(character, key),
            help=_HELP[key],
            limits=(1, longest),
        )
        for key, longest in LONGEST.items()
    )
    descriptions = (
        Input(
            f"finisher_{n}",
            f"What {move.name} looks like",
            "lines",
            value=character.finishers.get(move.name),
            limits=(1, LONGEST_DESCRIPTION),
            part_of="describe",
        )
        for n, move in enumerate(own.finishers)
    )
    return [
        Input("alignment", "Alignment", "radios", _ALIGNMENTS, character.alignment or ""),
        *texts,
        *descriptions,
        Input("portrait", "A new portrait", "file", help="A JPEG, PNG, WebP or GIF, up to 10 MB."),
    ]


def _as_an_edit(own: WrestlerReport, values: dict[str, Any]) -> dict[str, Any]:
    """What has been emptied is cleared."""
    moves = enumerate(own.finishers)
    describe = [f"{move.name}:{values.pop(f'finisher_{n}', 'none')}" for n, move in moves]
    return dict.fromkeys(("alignment", *LONGEST), "none") | values | {"describe": describe}

"""Building a wrestler."""

import re
from typing import Any

from league.discord.commands import drafts
from league.discord.commands.drafts import Draft
from league.discord.handlers import Manner, press, slash, submission
from league.discord.parts import Answer, Button, Choice, Form, Input, Typed, action
from league.discord.visits import Visit
from league.discord.wording import say, told
from league.errors import LeagueError
from league.formats.document import Block, Line
from league.games.wrestling.creation import STARTING_STYLES
from league.games.wrestling.sheet import Attribute, attribute_called
from league.games.wrestling.styles import STYLES
from league.names import MAX_NAME
from league.reports.inbox import item_document
from league.reports.office import rules_for_sheets

FINISHER_HELP = "Name: kind, as in Anvil Drop: power. Or drop, flying, body blow or submission."

_SCORE = re.compile(r"([^\W\d]+)[\s:=]*([0-9]{1,3})\b")


@slash("build", Manner.FORM)
@press("build", Manner.FORM)
def build(visit: Visit) -> Form:
    """Build a wrestler, for the GM to look over."""
    visit.player()
    with visit.reading() as view:
        rules = rules_for_sheets(view)
    scores = "\n".join(f"{attribute.title()} {rules.even_score}" for attribute in Attribute)
    styles = Input(
        "styles",
        "Styles",
        f"Up to {STARTING_STYLES}.",
        required=False,
        choices=tuple(Choice(style.name, style.name, style.about) for style in STYLES.values()),
        most=STARTING_STYLES,
    )
    inputs = [
        Input("name", "Ring name", longest=MAX_NAME),
        Input("scores", "Attributes", rules.limits, scores, lines=True),
        Input("first", "First finisher", FINISHER_HELP, longest=MAX_NAME + 20),
        Input("second", "Second finisher", FINISHER_HELP, longest=MAX_NAME + 20),
    ]
    return Form("Build a wrestler", "build", [*inputs, styles] if rules.styles else inputs)


@submission("build")
def look_over(visit: Visit, typed: Typed) -> Answer:
    trial = visit.write("wrestler.submit", _sheet(typed), dry_run=True)
    heading, _, *sheet = item_document(trial.report).blocks
    key = drafts.keep(visit, Draft(visit.member, "build", (), dict(typed)))
    fare = Button("See how they would fare", action("forecast", key))
    return _unsent([heading, *sheet], key, fare)


@press("forecast")
def forecast(visit: Visit, key: str) -> Answer:
    sheet = _sheet(drafts.kept(visit, key, Draft).typed)
    return _unsent(list(visit.ask("wrestler.forecast", **sheet).document.blocks), key)


@press("send")
def send(visit: Visit, key: str) -> Answer:
    sheet = _sheet(drafts.kept(visit, key, Draft).typed)
    return say(*told(visit.write("wrestler.submit", sheet, key)))


def _unsent(blocks: list[Block], key: str, *more: Button) -> Answer:
    send = Button("Send to the GM", action("send", key), "success")
    controls = [send, Button("Change it", action("again", key)), *more]
    return say(*blocks, Line("It has not been sent yet.", "quiet"), controls=controls)


def _sheet(typed: Typed) -> dict[str, Any]:
    scores = [(attribute_called(name).value, int(n)) for name, n in _SCORE.findall(typed["scores"])]
    unread = _SCORE.sub("", typed["scores"]).strip(" ,;.\r\n\t")
    if unread or sorted(name for name, _ in scores) != sorted(Attribute):
        hint = f"give each of {', '.join(a.title() for a in Attribute)} once, as in Strength 7."
        raise LeagueError("The attributes can't be read.", hint)
    return dict(scores) | {
        "name": typed["name"],
        "finishers": [typed["first"], typed["second"]],
        "styles": list(filter(None, typed.get("styles", "").split(","))),
    }

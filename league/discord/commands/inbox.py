"""The GM's inbox."""

from league.discord.commands.disputes import dispute_posts
from league.discord.handlers import Manner, press, slash, submission
from league.discord.parts import Answer, Button, Form, Input, Menu, Post, Typed, action, choices
from league.discord.visits import Visit
from league.discord.widgets import MOST_CHOICES
from league.discord.wording import say, told
from league.errors import Code, LeagueError
from league.formats.document import Line
from league.names import MAX_REASON
from league.remedies import do
from league.reports.disputes import unanswered
from league.reports.inbox import ItemReport, item_document, item_in_inbox, proposed_portrait
from league.reports.office import cards_to_book

_AT_ONCE = 8


def item_posts(item: ItemReport) -> list[Post]:
    controls = _answers(item)
    if item.wrestler or (item.character and item.character.portrait):
        label = "See how they would fare" if item.wrestler else "See the portrait"
        controls.append(Button(label, action("look", item.id)))
    return say(*item_document(item).blocks, controls=controls)


def _answers(item: ItemReport) -> list[Button]:
    accept = Button("Accept", action("accept", item.id), "success")
    return [accept, Button("Decline", action("decline", item.id), "danger")]


@slash("gm inbox")
def inbox(visit: Visit) -> Answer:
    """Answer what players have sent, and their disputes."""
    visit.gm()
    items: list[ItemReport] = visit.ask("inbox.list").report
    with visit.reading() as view:
        waiting = [*(dispute_posts(view, one) for one in unanswered(view)), *map(item_posts, items)]
    shown: list[Post] = []
    while waiting and (not shown or len(shown) + len(waiting[0]) <= _AT_ONCE):
        shown += waiting.pop(0)
    more = [f"And {len(waiting)} more, once these are answered."] if waiting else []
    return [*shown, *say(*more, *visit.troubles)] or say("Nothing is waiting.")


@press("look")
def look(visit: Visit, item: str) -> Answer:
    visit.gm()
    shown = visit.ask("inbox.show", id=item)
    report: ItemReport = shown.report
    with visit.reading() as view:
        portrait = proposed_portrait(view, item)
    image = [Post("The new portrait:", jpeg=portrait.jpeg)] if portrait else []
    return [*say(*shown.document.blocks, controls=_answers(report)), *image]


@press("accept")
def accept(visit: Visit, item: str, card: str | None = None) -> Answer:
    """A challenge first asks which card it goes on."""
    visit.gm()
    with visit.reading() as view:
        report, cards = item_in_inbox(view, item), cards_to_book(view)
    if card or not (report.challenge and report.status == "waiting"):
        return say(*told(visit.do("inbox.accept", id=item, card=card)))
    if not cards:
        hint = do("make one", "card.new") + "."
        raise LeagueError("There is no card to book it on.", hint, Code.WRONG_STATE)
    offered = choices(cards)[:MOST_CHOICES]
    which = Menu("Book it on", action("accept", item), offered)
    return say(Line(report.summary, "strong"), controls=[which])


@press("decline", Manner.FORM)
def decline_form(visit: Visit, item: str) -> Form:
    visit.gm()
    why = Input("reason", "Why?", "Only its player sees this.", longest=MAX_REASON, lines=True)
    return Form("Decline it", action("decline", item), [why])


@submission("decline")
def decline(visit: Visit, typed: Typed, item: str) -> Answer:
    return say(*told(visit.do("inbox.decline", id=item, reason=typed["reason"])))

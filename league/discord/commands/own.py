"""A player's own affairs: what is waiting for them, their orders, and challenges."""

from collections.abc import Iterator
from typing import Annotated

from league.app.ringside import turns_of
from league.discord.handlers import About, Manner, press, slash, submission
from league.discord.parts import Answer, Button, Choice, Form, Input, Post, Typed, action
from league.discord.visits import Visit
from league.discord.wording import ON_THE_SITE, say, told
from league.errors import BadUsage, Code, Forbidden, LeagueError
from league.formats.document import Block, Heading, Line
from league.games.wrestling.orders import DEFAULT, ORDERS
from league.reports.inbox import ItemReport
from league.reports.office import roster_entries
from league.reports.own_corrections import own_corrections
from league.reports.own_page import OwnWrestler, own_page
from league.reports.phrasing import sentence
from league.reports.roster.wrestlers import WrestlerReport
from league.reports.xp import xp_figure

Whose = Annotated[str | None, About("Which of yours, if you have several.", "own")]

_IN_CHARACTER = "whatever suits the character"


def own_wrestler(visit: Visit, name: str | None) -> WrestlerReport:
    """The wrestler named, or the member's only one. The use cases check whose it is too."""
    by = visit.player()
    if name is None:
        with visit.reading() as view:
            own = [entry for entry in roster_entries(view) if entry.id in by.owns]
        if not own:
            raise LeagueError("You have no wrestler yet.", "make one with /build.", Code.NOT_FOUND)
        if len(own := [entry for entry in own if entry.status != "retired"] or own) > 1:
            raise BadUsage("You have several wrestlers.", "say which, with the wrestler option.")
        name = own[0].name
    wrestler: WrestlerReport = visit.ask("wrestler.show", name=name).report
    if not by.may_act_for(wrestler.id):
        raise Forbidden(f"{wrestler.name} is not your wrestler.", "name one of your own.")
    return wrestler


@slash("me")
@press("me")
def me(visit: Visit) -> Answer:
    """See your wrestlers, and what is waiting for you."""
    by = visit.player()
    with visit.reading() as view:
        page, turns = own_page(view, by), turns_of(view, by)
        corrections = own_corrections(view, by)
    blocks: list[Block] = [Heading(by.name, 2)]
    blocks += (Line(f"It is your turn in {one.billing}: use /play.", "strong") for one in turns)
    blocks += (line for own in page.wrestlers for line in _wrestler(own))
    blocks.append(
        Line(ON_THE_SITE if page.wrestlers else "You have no wrestler yet: make one with /build.")
    )
    for own in corrections:
        blocks += (Line(text, "strong") for text in (*own.news, own.headline))
        blocks += (Line(text, indent=1) for text in (own.words, *own.lines) if text)
    blocks += (Line(f"{item.summary}. {item.progress}") for item in page.sent)
    for dispute in page.disputes:
        blocks.append(Line(f"Your dispute of {dispute.billing or 'a match'}. {dispute.progress}"))
    waiting = [item for item in page.sent if item.status == "waiting"]
    take_back = [Button(f"Withdraw: {i.summary}", action("withdraw", i.id)) for i in waiting]
    return [*say(*blocks, controls=take_back), *(p for c in page.challenges for p in _dare(c))]


def _wrestler(own: OwnWrestler) -> Iterator[Line]:
    label, points = xp_figure(own.wrestler.xp.balance)
    yield Line(f"{own.wrestler.name}: {points} {label}", "strong")
    if own.next_match:
        yield Line(f"Next: {own.next_match.line}, at {own.next_card}", indent=1)
    if own.last_result:
        yield Line(f"Last: {own.last_result.told}", indent=1)


def _dare(item: ItemReport) -> list[Post]:
    assert item.challenge
    accept = (
        [] if item.challenge.agreed else [Button("Accept", action("agree", item.id), "success")]
    )
    return say(
        Line(item.summary, "strong"),
        Line(item.challenge.text or "", indent=1),
        controls=[*accept, Button("Turn it down", action("refuse", item.id))],
    )


@slash("challenge")
def challenge(
    visit: Visit,
    opponent: Annotated[str, About("Who you call out.", "wrestlers")],
    title: Annotated[str | None, About("A belt to put at stake.", "titles")] = None,
    words: Annotated[str | None, About("A message for them and the GM.")] = None,
    wrestler: Whose = None,
) -> Answer:
    """Challenge another wrestler. Their player answers, and the GM books it."""
    name = own_wrestler(visit, wrestler).name
    sent = visit.do("challenge.new", name=name, opponent=opponent, title=title, text=words)
    return say(*told(sent))


@press("agree")
def agree(visit: Visit, item: str) -> Answer:
    return say(*told(visit.do("challenge.accept", id=item)))


@press("refuse")
def refuse(visit: Visit, item: str) -> Answer:
    return say(*told(visit.do("challenge.decline", id=item)))


@press("withdraw")
def withdraw(visit: Visit, item: str) -> Answer:
    return say(*told(visit.do("inbox.withdraw", id=item)))


@slash("orders")
def orders(visit: Visit, wrestler: Whose = None) -> Answer:
    """See and set how your wrestler fights when the dice play for you."""
    own = own_wrestler(visit, wrestler)
    lines = [
        f"{sentence(order.about)}: {order.told(given) if given else _IN_CHARACTER}"
        for key, order in ORDERS.items()
        for given in [own.tactics.get(key)]
    ]
    change = [Button(sentence(o.about), action("order", own.id, o.key)) for o in ORDERS.values()]
    return say(Heading(f"{own.name}'s standing orders", 2), *lines, controls=change)


@press("order", Manner.FORM)
def order_form(visit: Visit, wrestler: str, key: str) -> Form:
    order, given = ORDERS[key], own_wrestler(visit, wrestler).tactics.get(key, "")
    setting = Input(
        "setting",
        "Your order",
        f"{sentence(order.about)}. With none, {_IN_CHARACTER}.",
        given,
        required=False,
        choices=tuple(Choice(value, sentence(words)) for value, words in order.values.items()),
        most=len(order.values) if order.several else 1,
    )
    return Form("A standing order", action("order", wrestler, key), [setting])


@submission("order")
def give_order(visit: Visit, typed: Typed, wrestler: str, key: str) -> Answer:
    visit.do("wrestler.edit", name=wrestler, tactics=[f"{key}={typed['setting'] or DEFAULT}"])
    return orders(visit, wrestler)

"""A player's own page: what is waiting for them, and how their wrestlers stand."""

from collections.abc import Iterator

from league.app.chat.binding import binding_of
from league.app.ringside import Ringside, in_play_for
from league.bowl.reports.directory import has_teams
from league.formats.durations import in_words
from league.principals import Role
from league.promotion.inbox import LONGEST_MESSAGE
from league.reports.accounts import other_ways_in
from league.reports.disputes import DisputeReport
from league.reports.inbox import ItemReport
from league.reports.office import rules_for_sheets, title_names, wrestling_now
from league.reports.own_corrections import OwnCorrection, own_corrections
from league.reports.own_page import OwnWrestler, own_page
from league.reports.promos import cards_for_promos
from league.reports.roster.wrestlers import has_wrestlers
from league.reports.xp import xp_figure
from league.web.screens.forms import Form, Input, options, reason
from league.web.screens.invitations import invitation
from league.web.screens.parts import Buttons, Link, Row, Rows, Screen, Section, Template
from league.web.screens.player.characters import character_rows
from league.web.screens.visits import Visit

OWN_PAGE = Link("Your page", "me")
_HELP = Link("Help", "me/help")

_IN_DISCORD = "To play in Discord too, make a link with this button, and give it to /join there."


def own_screen(visit: Visit) -> Screen:
    page = own_page(visit.view, visit.by)
    playing = in_play_for(visit.view, visit.by)
    turns = [_in_the_ring(ring, "Your turn") for ring in playing if ring.asks(visit.by)]
    others = [_in_the_ring(ring) for ring in playing if not ring.asks(visit.by)]
    build = Link("Build another wrestler" if page.wrestlers else "Build a wrestler", "me/build")
    start = "You have no wrestler yet. Build one, and the GM will look it over."
    if only_bowl := has_teams(visit.view) and not has_wrestlers(visit.view):
        start = "You have no character yet. Ask the GM for one."
    characters = character_rows(visit)
    corrections = own_corrections(visit.view, visit.by)
    news = {told: own for own in reversed(corrections) for told in own.news}
    agreed = [item for item in page.challenges if item.challenge and item.challenge.agreed]
    to_answer = [_to_answer(item) for item in page.challenges if item not in agreed]
    sent = [*(_to_answer(item) for item in agreed if item not in page.sent), *map(_sent, page.sent)]
    return Screen(
        "GM" if visit.by.role is Role.GM else "Player",
        visit.by.name,
        [
            invitation(visit),
            Section("Waiting for you", [Rows([*turns, *to_answer])]),
            Section("After a correction", [Rows([_news(*each) for each in news.items()])]),
            Section("Promos", [Rows([*_promos(visit)])]) if page.wrestlers else None,
            Section("In the ring", [Rows(others)]),
            *(_wrestler(visit, own) for own in page.wrestlers),
            Section("Disputed or corrected", [Rows([*map(_correction, corrections)])]),
            Section("Blood Bowl", [Rows(characters)]),
            None if page.wrestlers or page.sent or characters else start,
            Section("Sent to the GM", [Rows(sent)]),
            Section("Your disputes", [Rows([*map(_dispute, page.disputes)])]),
            Buttons([_HELP] if only_bowl else [build, _HELP]),
            _account(visit),
        ],
    )


def _account(visit: Visit) -> Section:
    assert visit.by.account
    device = Form(
        "player.invite", "Sign in on another device", fixed={"name": visit.by.name}, quiet=True
    )
    leaving = Template("sign_out.html", {"elsewhere": other_ways_in(visit.view, visit.by.account)})
    discord = [_IN_DISCORD] if binding_of(visit.view) else []
    return Section("Your account", [*discord, Buttons([device]), leaving], "account")


def _in_the_ring(ring: Ringside, tag: str = "") -> Row:
    clock = ring.pause.clock if ring.pause else None
    left = f"{in_words(clock.left)} left" if clock and not clock.paused else ""
    return Row(ring.billing, [ring.stakes, left], f"me/ring/{ring.contest.id}", tag)


def _wrestler(visit: Visit, own: OwnWrestler) -> Section:
    wrestler = own.wrestler
    rivals = [name for name in wrestling_now(visit.view) if name != wrestler.name]
    belts = options(title_names(visit.view).values(), none="No belt")
    challenge = Form(
        "challenge.new",
        "Send the challenge",
        [
            Input("opponent", "Opponent", "menu", options(rivals, "Choose…"), required=True),
            Input("title", "For a belt", "menu", belts),
            Input("text", "Your words to them", "lines", limits=(1, LONGEST_MESSAGE)),
        ],
        {"name": wrestler.name},
        folded="Challenge someone",
    )
    links = [
        Link("Character", f"me/gimmick/{wrestler.id}"),
        Link("Standing orders", f"me/orders/{wrestler.id}"),
    ]
    if rules_for_sheets(visit.view).xp and wrestler.attributes:
        links.insert(0, Link("Spend XP", f"me/xp/{wrestler.id}"))
    summary = Template("own_wrestler.html", {"own": own, "xp": xp_figure(wrestler.xp.balance)})
    return Section(wrestler.name, [summary, Buttons(links), challenge if rivals else None])


def _promos(visit: Visit) -> Iterator[Row]:
    for card, is_open in cards_for_promos(visit.view):
        to = f"me/promos/{card.id}"
        if is_open:
            due = f"Due by {card.deadline}." if card.deadline else "Due by the first bell."
            yield Row(f"Your promo for {card.name}", [due], to)
        else:
            yield Row(f"Read the promos for {card.name}", to=to)


def _to_answer(item: ItemReport) -> Row:
    assert item.challenge
    fixed, why = {"id": item.id}, reason(help="Only they and the GM see it.", required=False)
    accept = Form("challenge.accept", "Accept", fixed=fixed)
    decline = Form("challenge.decline", "Turn it down", [why], fixed, folded="Decline")
    if item.challenge.agreed:
        return Row(item.summary, [item.progress], actions=[decline])
    return Row(item.summary, quote=item.challenge.text or "", actions=[accept, decline])


def _sent(item: ItemReport) -> Row:
    actions: list[Form | Link] = []
    if item.status == "waiting":
        actions.append(Form("inbox.withdraw", "Withdraw", fixed={"id": item.id}, quiet=True))
    elif item.wrestler and item.status != "accepted":
        actions.append(Link("Change it and send it again", f"me/build?from={item.id}"))
    return Row(item.summary, [item.progress], actions=actions)


def _correction(own: OwnCorrection) -> Row:
    to = f"matches/{own.match}.html" if own.match else f"corrections.html#operation-{own.operation}"
    return Row(own.headline, own.lines, to, quote=own.words)


def _news(told: str, own: OwnCorrection) -> Row:
    return Row(told, [own.headline], _correction(own).to)


def _dispute(dispute: DisputeReport) -> Row:
    page = f"matches/{dispute.match}.html#{dispute.id}" if dispute.billing else ""
    return Row(dispute.billing or "A match that is now off the card", [dispute.progress], page)

"""Binding the league to a server, and giving members their accounts."""

from dataclasses import asdict
from typing import Annotated

import discord

from league.app.chat import binding, members
from league.app.chat.binding import Channels
from league.discord.handlers import About, slash
from league.discord.parts import Answer, Post
from league.discord.permissions import FOR_MATCHES, FOR_POSTING, check_permissions, check_private
from league.discord.visits import Visit
from league.discord.wording import mention, posts, say, texts, told
from league.errors import Code, LeagueError
from league.formats.document import Line
from league.reports.accounts import Invitation, PlayerReport

Channel = discord.TextChannel | None
_NEWS = About("Where cards, shows, title changes and corrections are announced.")
_MATCHES = About("Where each match gets its thread. At first, the news channel.")
_OFFICE = About("A private channel for the inbox and disputes.")
_SPOILERS = About("Whether results are hidden behind spoiler marks.")


@slash("bind")
def bind(
    visit: Visit,
    code: Annotated[str, About("The code that the bot printed when it started.")],
    news: Annotated[discord.TextChannel, _NEWS],
    matches: Annotated[Channel, _MATCHES] = None,
    office: Annotated[Channel, _OFFICE] = None,
    spoilers: Annotated[bool, _SPOILERS] = False,
) -> Answer:
    """Bind the league to this server, as its GM."""
    _check(news, matches or news, office)
    channels = Channels(news.id, (matches or news).id, office.id if office else None, spoilers)
    _check_apart(channels)
    account = binding.bind(visit.database, _code_in(code), visit.member, visit.server, channels)
    done = f"The league is bound to this server, and you are {account.name}, a GM."
    return posts([*texts([Line(done)]), _described(channels), "Add players with /gm invite."])


@slash("gm channels")
def choose_channels(
    visit: Visit,
    news: Annotated[Channel, _NEWS] = None,
    matches: Annotated[Channel, _MATCHES] = None,
    office: Annotated[Channel, _OFFICE] = None,
    spoilers: Annotated[bool | None, _SPOILERS] = None,
) -> Answer:
    """See or change where the bot posts."""
    visit.gm()
    _check(news, matches, office)
    with visit.reading() as view:
        bound = binding.binding_of(view)
    assert bound
    old = bound.channels
    new = Channels(
        news.id if news else old.news,
        matches.id if matches else old.matches,
        office.id if office else old.office,
        old.spoilers if spoilers is None else spoilers,
    )
    if new == old:
        return posts([_described(old), *texts(map(Line, visit.troubles))])
    _check_apart(new)
    visit.do(binding.choose_channels, **asdict(new))
    return [Post(_described(new))]


@slash("gm invite")
def invite(
    visit: Visit,
    member: Annotated[discord.Member, About("Who to let in.")],
    name: Annotated[str | None, About("Their name as a player, if not this.", "players")] = None,
    gm: Annotated[bool, About("Make them a GM too.")] = False,
) -> Answer:
    """Give a member an account in the league."""
    who = {"member": member.id, "known_as": member.display_name}
    player: PlayerReport = visit.do(members.invite_member, **who, name=name, gm=gm).report
    first, *more = texts([Line(f"is now {_role_of(player)}")])
    return posts([mention(member.id), first, *more], joint=" ")


@slash("gm revoke")
def revoke(visit: Visit, name: Annotated[str, About("The player.", "players")]) -> Answer:
    """Shut someone out, here and on the site. Their wrestlers stay."""
    return say(*told(visit.do("player.revoke", name=name)))


@slash("join")
def join(
    visit: Visit,
    link: Annotated[str, About('From "Sign in on another device" on the site, or from the GM.')],
) -> Answer:
    """Use your account on the league's site here too."""
    player = members.join(visit.database, _code_in(link), visit.member)
    return say(f"You are now {_role_of(player)}")


@slash("site")
def site(visit: Visit) -> Answer:
    """Get a link that signs you in to the league's site."""
    name = visit.player().name
    with visit.reading() as view:
        address = members.site_address(view)
    if address is None:
        message, hint = "This league has no site to sign in to.", "ask the GM."
        raise LeagueError(message, hint, Code.WRONG_STATE)
    made: Invitation = visit.do("player.invite", name=name).report
    return [Post(f"This signs you in, once. Send it to nobody else.\n<{address}{made.path}>")]


def _code_in(link: str) -> str:
    return link.strip(" <>/").rpartition("/")[2]


def _check(news: Channel, matches: Channel, office: Channel) -> None:
    for channel, needed in ((news, FOR_POSTING), (matches, FOR_MATCHES), (office, FOR_POSTING)):
        if channel:
            check_permissions(channel, needed)
    if office:
        check_private(office)


def _check_apart(channels: Channels) -> None:
    """Some servers hide every channel from @everyone, and open them to a role."""
    if channels.office in (channels.news, channels.matches):
        message = "The office shows what players send in private, so it can't share a channel."
        raise LeagueError(message, "give it one that only the GMs and the bot can see.")


def _described(channels: Channels) -> str:
    office = f"<#{channels.office}>" if channels.office else "none, so look with /gm inbox"
    spoilers = ", with spoiler marks" if channels.spoilers else ""
    return f"News: <#{channels.news}>{spoilers}\nMatches: <#{channels.matches}>\nOffice: {office}"


def _role_of(player: PlayerReport) -> str:
    runs = f", who runs {', '.join(player.wrestlers)}" if player.wrestlers else ""
    return f"{player.name}, a {'GM' if player.role == 'gm' else 'player'}{runs}."

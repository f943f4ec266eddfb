"""What any member of the server may look at."""

import inspect
from typing import Annotated

from league.app import Executed
from league.discord.handlers import COMMANDS, About, Manner, slash
from league.discord.parts import Answer
from league.discord.visits import Visit
from league.discord.wording import ON_THE_SITE, posts, say, texts
from league.errors import NotFound
from league.formats.document import Line
from league.principals import Role
from league.reports.office import next_or_last_card

Which = Annotated[str | None, About("Which card. Else the next.", "cards")]


@slash("help")
def show_help(visit: Visit) -> Answer:
    """See what you can do here."""
    theirs = (name for name in COMMANDS if visit.by.role >= _meant_for(name))
    listed = (f"`/{n}` {inspect.getdoc(COMMANDS[n].run)}" for n in sorted(theirs) if n != "bind")
    start = [] if visit.by.account else ["To play, ask the GM to invite you.\n"]
    return posts([*start, *listed, *([ON_THE_SITE] if visit.by.account else [])])


def _meant_for(command: str) -> Role:
    if COMMANDS[command].manner is Manner.PUBLIC or command in ("help", "join"):
        return Role.VISITOR
    return Role.GM if command.startswith("gm ") else Role.PLAYER


@slash("sheet", Manner.PUBLIC)
def sheet(visit: Visit, wrestler: Annotated[str, About("Whose.", "wrestlers")]) -> Answer:
    """Show a wrestler's sheet."""
    return _shown(visit, visit.ask("wrestler.show", name=wrestler))


@slash("roster", Manner.PUBLIC)
def roster(visit: Visit) -> Answer:
    """List the wrestlers."""
    return _shown(visit, visit.ask("wrestler.list"))


@slash("card", Manner.PUBLIC)
def card(visit: Visit, card: Which = None) -> Answer:
    """Show a card's matches and results."""
    return _shown(visit, visit.ask("card.show", card=card or current_card(visit)))


def current_card(visit: Visit) -> str:
    """The next card or, if there is none, the last."""
    with visit.reading() as view:
        if card := next_or_last_card(view):
            return card.id
    raise NotFound("The league has no card yet.", "the news channel will say when there is one.")


@slash("standings", Manner.PUBLIC)
def standings(
    visit: Visit, season: Annotated[str | None, About("Which. Else the latest.", "seasons")] = None
) -> Answer:
    """Show the league table."""
    return _shown(visit, visit.ask("standings", season=season))


@slash("title", Manner.PUBLIC)
def title(
    visit: Visit, title: Annotated[str | None, About("One belt's history.", "titles")] = None
) -> Answer:
    """Show the champions, or a title's history."""
    asked = visit.ask("title.history", title=title) if title else visit.ask("title.list")
    return _shown(visit, asked)


@slash("match", Manner.PUBLIC)
def match(visit: Visit, match: Annotated[str, About("Which.", "matches")]) -> Answer:
    """Show the highlights of a match."""
    return _shown(visit, visit.ask("match.show", match=match, short=True))


@slash("dice", Manner.PUBLIC)
def dice(
    visit: Visit,
    match: Annotated[str, About("Which.", "played")],
    round: Annotated[str, About("A round, or some, such as 12-15.")],
) -> Answer:
    """Show a round's dice, with the rule behind each."""
    return _shown(visit, visit.ask("match.audit", match=match, round=round))


def _shown(visit: Visit, asked: Executed) -> Answer:
    return posts(texts(asked.document.blocks, visit.spoilers)) or say(Line("There is nothing."))

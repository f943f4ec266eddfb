"""The GM's week: making a card, booking it, having it played, and handing out XP."""

from typing import Annotated, Literal

from league.app.reply_text import headline
from league.app.ringside import ringside
from league.discord.commands.drafts import propose
from league.discord.commands.looking import Which
from league.discord.handlers import About, slash
from league.discord.parts import Answer
from league.discord.visits import Visit
from league.discord.wording import say, told
from league.errors import BadUsage, LeagueError
from league.formats.document import Block, Line
from league.reports.matches import MatchReport, match_group
from league.reports.office import usual_date

OneMatch = Annotated[str | None, About("Only this match.", "unplayed")]
_DEADLINE = "For promos, such as 2027-01-07 20:00 London."


@slash("gm card")
def new_card(
    visit: Visit,
    name: Annotated[str, About("What the show is called.")],
    date: Annotated[str | None, About("Such as 2027-01-08. Else a week after the last.")] = None,
    deadline: Annotated[str | None, About(_DEADLINE)] = None,
) -> Answer:
    """Announce a new card."""
    with visit.reading() as view:
        when = date or usual_date(view)
    return say(*told(visit.do("card.new", name=name, date=when, deadline=deadline)))


@slash("gm deadline")
def set_deadline(
    visit: Visit, when: Annotated[str, About(f"{_DEADLINE} Or now, or none.")], card: Which = None
) -> Answer:
    """Set or move a card's deadline for promos."""
    done = visit.do("card.edit", card=card or "next", deadline=when)
    return say(headline(done), *done.notices)


@slash("gm book")
def book(
    visit: Visit,
    one: Annotated[str, About("One side, such as Ace, or Ace & Bull.", "sides")],
    other: Annotated[str, About("The other side, or several: Crow vs Duke.", "sides")],
    title: Annotated[str | None, About("A belt at stake.", "titles")] = None,
    type: Annotated[str | None, About("The kind of match.", "types")] = None,
    card: Which = None,
    anyway: Annotated[bool, About("Even if they are away, or on the card already.")] = False,
) -> Answer:
    """Book a match."""
    terms = {"titles": title, "type": type, "force": anyway}
    done = visit.do("card.book", card=card or "next", sides=f"{one} vs {other}", **terms)
    return say("Booked:", *told(done))


@slash("gm start")
def start(
    visit: Visit,
    card: Which = None,
    match: OneMatch = None,
    clock: Annotated[str | None, About("The time for an answer, such as 45s or 24h.")] = None,
    ask: Annotated[Literal["all", "key-moments"] | None, About("When players are asked.")] = None,
    dice: Annotated[Literal["auto", "mixed", "table"] | None, About("Who rolls.")] = None,
) -> Answer:
    """Ring the bell for a card's matches. Players answer, and the dice play everyone else."""
    visit.gm()
    _check_one_of(card, match)
    if match:
        matches: list[MatchReport] = [visit.ask("match.show", match=match).report]
    else:
        on_it = visit.ask("card.show", card=card or "next").report.matches
        matches = [one for one in on_it if one.status == "booked"]
    blocks: list[Block] = []
    for one in matches:
        with visit.reading() as view:
            ring = ringside(view, one.id)
        seats = {"humans": list(ring.players)} if ring.players else {"auto": "everyone"}
        command = "match.seat" if one.status == "in_progress" else "match.start"
        try:
            done = visit.do(command, match=one.id, clock=clock, ask=ask, dice=dice, **seats)
        except LeagueError as error:
            if not blocks:
                raise
            blocks.append(Line(f"{ring.billing} has not started. {error.message}", "strong"))
            continue
        now: MatchReport = done.report
        blocks.append(Line(f"{ring.billing} is under way.") if now.waiting else match_group(now))
        blocks += map(Line, done.notices)
    return say(*blocks or [Line("That card has no match left to start.")])


@slash("gm roll")
def roll(visit: Visit, card: Which = None, match: OneMatch = None) -> Answer:
    """Have the dice play a card, or finish one match."""
    _check_one_of(card, match)
    if match:
        return say(*told(visit.do("match.run", match=match)))
    return say(*told(visit.do("card.run", card=card or "next")))


@slash("gm clock")
def clock(
    visit: Visit,
    match: Annotated[str, About("Which.", "in play")],
    change: Annotated[Literal["pause", "resume"] | None, About("Stop it, or start it.")] = None,
    extend: Annotated[str | None, About("More time for this answer, such as 12h.")] = None,
) -> Answer:
    """Pause, resume or extend a match's clock."""
    how = {"pause": change == "pause", "resume": change == "resume", "extend": extend}
    return say(f"{visit.do('match.clock', match=match, **how).summary}.")


@slash("gm xp")
def award(
    visit: Visit,
    wrestler: Annotated[str, About("Who earned it.", "wrestlers")],
    points: Annotated[int, About("How much.")],
    reason: Annotated[str, About("What for.")],
    match: Annotated[str | None, About("The match that it was earned in.", "played")] = None,
) -> Answer:
    """Award XP."""
    given = visit.do("xp.award", names=wrestler, points=points, reason=reason, match=match)
    return say(*told(given))


@slash("gm awards")
def suggest(
    visit: Visit, card: Annotated[str | None, About("Which. Else the last.", "cards")] = None
) -> Answer:
    """See the XP that a card merits, and award it with a button."""
    visit.gm()
    shown = visit.ask("card.show", card=card or "last").report
    return propose(visit, "xp.suggest", {"card": shown.id, "accept": True}, "Award it")


def _check_one_of(card: str | None, match: str | None) -> None:
    if card and match:
        raise BadUsage("You gave both a card and a match.", "give one or the other.")

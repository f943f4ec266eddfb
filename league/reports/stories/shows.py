"""A card told as a show: the opening, each match in paragraphs, the aftermath and the next card."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from league.games.engine.beats import Beat
from league.games.engine.game import MatchGame
from league.projections.cards import card_after
from league.projections.matches import MATCHES, team_names_in
from league.projections.play import read_take
from league.projections.settings import own_lines, settings_of
from league.projections.view import View
from league.promotion.cards import Card
from league.promotion.matches import Match
from league.promotion.storytelling.action import Paragraph
from league.promotion.storytelling.backstory import Backstory
from league.promotion.storytelling.phrase_book import stock_lines
from league.promotion.storytelling.show import close, opening, tell_match
from league.promotion.storytelling.voice import Lines, Voice
from league.reports.cards import CardReport, card_report
from league.reports.matches import MatchReport
from league.reports.phrasing import belt_name, partners
from league.reports.stories.backstories import backstory
from league.reports.stories.fields import Entrant, entrants


@dataclass(frozen=True, slots=True)
class MatchStory:
    """`entrants` is empty but for a match of many eliminations."""

    match: str
    paragraphs: tuple[Paragraph, ...]
    entrants: tuple[Entrant, ...]


@dataclass(frozen=True, slots=True)
class Show:
    opening: str
    matches: tuple[MatchStory, ...]
    aftermath: str


@dataclass(frozen=True)
class Told:
    """What a card's report gains when it is told as a show."""

    story: Show
    next: CardReport | None


class Script(NamedTuple):
    """All that a show is told from but the dice, which are dear to read."""

    league: str
    card: CardReport
    backstories: list[Backstory]
    own_lines: Lines
    next: CardReport | None
    headings: dict[str, str]
    """For each match of the two cards, who is in it and for what, with no word of its result."""


def script_of(view: View, card: Card, report: CardReport) -> Script:
    league, following = settings_of(view), card_after(view, card)
    coming = card_report(view, following) if following else None
    matches = (*report.matches, *(coming.matches if coming else ()))
    return Script(
        league.name,
        report,
        [backstory(view, match) for match in report.matches],
        own_lines(view),
        coming,
        {match.id: _heading(view, match) for match in matches},
    )


def tell_show(view: View, script: Script) -> Show:
    voice = _voice(script)
    welcome, told = opening(voice, script.league, script.card.name, script.backstories), []
    for story in script.backstories:
        match = view[MATCHES][story.id]
        beats, field = _finished_take(view, match)
        paragraphs = tuple(tell_match(voice, story, beats))
        told.append(MatchStory(match.id, paragraphs, field))
    return Show(welcome, tuple(told), close(voice, script.backstories))


def teaser(script: Script) -> str:
    """A few words on a show that give nothing away."""
    return opening(_voice(script), script.league, script.card.name, script.backstories)


def _heading(view: View, report: MatchReport) -> str:
    match = view[MATCHES][report.id]
    teams, sides = team_names_in(view, match), zip(match.booking.sides, report.sides, strict=True)
    names = (teams[side.team] if side.team and own[1:] else partners(own) for side, own in sides)
    billing, belts = report.crowd or " vs ".join(names), " / ".join(map(belt_name, report.stakes))
    return f"{belts}: {billing}" if belts else billing


def _voice(script: Script) -> Voice:
    card = script.card
    week = card.date.toordinal() // 7
    return Voice(stock_lines(), script.own_lines, f"{card.date} {card.name}", week)


def _finished_take(view: View, match: Match) -> tuple[list[Beat], tuple[Entrant, ...]]:
    """Nothing for a take that was left unfinished, and given a result by hand."""
    if not match.take or match.status != "finished":
        return [], ()
    take = read_take(view.log, match.id, match.take).take
    assert isinstance(take.game, MatchGame)
    beats = take.game.beats(take.setup, take.play)
    if not beats or beats[-1].family != "end":
        return [], ()
    # A take keeps the ids that its wrestlers had before any merge.
    rolled = (gauge.id for gauge in take.game.gauges(take.game.open(take.setup)))
    now = dict(zip(rolled, match.booking.wrestlers, strict=True))
    renamed = [replace(b, by=now.get(b.by, b.by), on=now.get(b.on, b.on)) for b in beats]
    return renamed, entrants(take, beats)

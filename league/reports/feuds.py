"""A feud, with its matches, its segments and the score."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import func, select

from league.formats.document import Block, Document, Grid, Heading, Line
from league.projections.cards import CARDS, SEGMENTS
from league.projections.feuds import FEUDS
from league.projections.matches import APPEARANCES, MATCHES, in_calendar_order
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.promotion.calendar import Day, day
from league.promotion.cards import Card
from league.promotion.feuds import Feud
from league.promotion.matches import Match
from league.remedies import do
from league.reports.cards import SegmentReport, segment_group, segment_report
from league.reports.matches import MatchReport, match_group, match_report
from league.reports.phrasing import counted, dated, partners


@dataclass(frozen=True, slots=True)
class FeudSide:
    wrestlers: tuple[str, ...]
    wins: int


@dataclass(frozen=True, slots=True)
class FeudReport:
    """A feud, with its matches and bookings. `undecided` counts results that no side scored in."""

    id: str
    name: str
    started: Day
    ended: Day
    running: bool
    sides: tuple[FeudSide, ...]
    undecided: int
    matches: tuple[MatchReport, ...]
    segments: tuple[SegmentReport, ...]


class FeudStory(NamedTuple):
    """A feud, and the cards that it has been fought on, oldest first."""

    feud: FeudReport
    cards: list[Card]


def feud_reports(view: View) -> list[FeudReport]:
    return [feud_report(view, feud) for feud in view[FEUDS].all()]


def feud_story(view: View, feud: Feud) -> FeudStory:
    report = feud_report(view, feud)
    return FeudStory(report, _cards_of(view, report))


def feud_report(view: View, feud: Feud) -> FeudReport:
    matches = _matches_in(view, feud)
    score = Counter(feud.won_by(match) for match in matches if match.verdict)
    segments = (
        segment
        for segment in sorted(view[SEGMENTS].all(), key=lambda segment: segment.date)
        if feud.covers(segment.date) and len(feud.sides_among(segment.wrestlers)) > 1
    )
    return FeudReport(
        feud.id,
        feud.name,
        feud.started,
        feud.ended,
        feud.running,
        tuple(
            FeudSide(tuple(view[WRESTLERS][wrestler].name for wrestler in side), score[index])
            for index, side in enumerate(feud.sides)
        ),
        score[None],
        tuple(match_report(view, match) for match in matches),
        tuple(segment_report(view, segment) for segment in segments),
    )


def score_line(feud: FeudReport) -> str:
    score = ", ".join(f"{partners(side.wrestlers)} {side.wins}" for side in feud.sides)
    return f"{score} ({feud.undecided} undecided)" if feud.undecided else score


def feud_document(view: View, feud: FeudReport) -> Document:
    """A feud's story, card by card."""
    blocks: list[Block] = [
        Heading(feud.name),
        Line(_span(feud), "quiet"),
        Line(f"Score: {score_line(feud)}", "strong", spoiler=True),
    ]
    entries = {match.id: match_group(match) for match in feud.matches}
    entries |= {segment.id: segment_group(segment) for segment in feud.segments}
    for card in _cards_of(view, feud):
        blocks.append(Heading(f"{card.name}, {card.date}", 2))
        blocks += (entries[item] for item in card.running_order if item in entries)
    if not entries:
        blocks.append(Line("Matches and segments that bring the rivals together go here.", "quiet"))
    results = [(match.id, str(match.date), match.line) for match in feud.matches]
    return Document(blocks, Grid(["match", "date", "result"], results))


def feuds_document(feuds: Sequence[FeudReport]) -> Document:
    rows = [(f.id, f.name, dated(f.started), _ending(f), score_line(f)) for f in feuds]
    grid = Grid(["Feud", "Name", "Started", "Ended", "Score"], rows)
    none = Line("There are no feuds. " + do("Start one", "feud.new", name=..., wrestlers=...) + ".")
    return Document([grid if rows else none], grid)


def _cards_of(view: View, feud: FeudReport) -> list[Card]:
    cards = {match.card for match in feud.matches} | {segment.card for segment in feud.segments}
    return sorted(map(view[CARDS].__getitem__, cards), key=lambda card: (card.date, card.slot))


def _matches_in(view: View, feud: Feud) -> list[Match]:
    c = APPEARANCES.table.c
    rivals = select(c.id).where(
        c.wrestler.in_([wrestler for side in feud.sides for wrestler in side]),
        c.date.between(str(day(feud.started)), str(feud.ended or "9999-12-31")),
    )
    met = view.query(MATCHES, rivals.group_by(c.id).having(func.count() > 1))
    theirs = view[MATCHES].each(row.id for row in met)
    return in_calendar_order([m for m in theirs if not m.void and feud.is_fought_in(m)])


def _span(feud: FeudReport) -> str:
    until = "" if feud.running else f" to {dated(feud.ended)}"
    return (
        f"{'Running since' if feud.running else 'From'} {dated(feud.started)}{until}: "
        f"{counted(len(feud.matches), 'match', 'matches')}, "
        f"{counted(len(feud.segments), 'segment')}."
    )


def _ending(feud: FeudReport) -> str:
    return "running" if feud.running else dated(feud.ended)

"""A show, laid out for the terminal and for pasting."""

from collections.abc import Iterator
from dataclasses import replace

from league.formats.document import Block, Document, Group, Heading, Line
from league.formats.prose import prose
from league.reports.cards import CardReport, SegmentReport, card_document
from league.reports.matches import MatchReport, match_group
from league.reports.stories.fields import entrants_grid
from league.reports.stories.shows import MatchStory, Script, Show


def show_document(script: Script, show: Show) -> Document:
    card, plain = script.card, card_document(script.card)
    if not card.running_order:
        return plain
    items: dict[str, list[Block]] = {s.id: list(_segment(s)) for s in card.segments}
    for match, story in zip(card.matches, show.matches, strict=True):
        items[match.id] = [Heading(script.headings[match.id], 2), *_match(match, story)]
    blocks: list[Block] = [Heading(f"{card.name}, {card.date}"), *_paragraph(show.opening)]
    blocks += (block for item in card.running_order for block in items[item])
    if show.aftermath:
        blocks += [Heading("The aftermath", 2), *_paragraph(show.aftermath, spoiler=True)]
    if script.next:
        blocks += _coming(script.next, script.headings)
    return replace(plain, blocks=blocks)


def _segment(segment: SegmentReport) -> Iterator[Block]:
    yield Heading(segment.title, 2)
    if segment.wrestlers and not segment.promo:
        yield Line(f"With {', '.join(segment.wrestlers)}", "quiet")
    yield Group(segment.lines)


def _match(match: MatchReport, story: MatchStory) -> Iterator[Block]:
    # A write-up stands where the action would, between the build-up and the result.
    written = _spaced(prose(match.write_up))
    for paragraph in story.paragraphs:
        if paragraph.spoiler:
            yield from written
            written = []
        yield from _paragraph(paragraph.text, paragraph.spoiler)
    yield from written
    if story.entrants:
        yield entrants_grid(story.entrants)
    yield match_group(match)
    yield from _spaced(prose(match.closing_word, indent=1))


def _spaced(lines: list[Line]) -> list[Block]:
    return [Group([replace(line, spoiler=True, apart=True)]) for line in lines]


def _paragraph(text: str, spoiler: bool = False) -> list[Block]:
    return [Group([Line(text, spoiler=spoiler, apart=True)])] if text else []


def _coming(card: CardReport, headings: dict[str, str]) -> Iterator[Block]:
    yield Heading(f"Next: {card.name}, {card.date}", 2)
    lines = [Line(headings[match.id]) for match in card.matches if match.status != "void"]
    yield Group(lines or [Line("The matches are yet to be announced.", "quiet")])

"""The inbox."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from league.formats.document import Block, Document, Grid, Heading, Line
from league.formats.prose import prose
from league.games.wrestling.sheet import Attribute, NamedMove
from league.games.wrestling.styles import STYLES
from league.projections.cards import CARDS
from league.projections.inbox import awaited_player, find_item
from league.projections.titles import TITLES
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.promotion.characters import LABELS, Portrait
from league.promotion.inbox import Challenge, InboxItem, ItemState, NewCharacter, NewWrestler, Promo
from league.reports.phrasing import spaced
from league.store.inbox import Inbox

_GONE = "someone no longer on the roster"


@dataclass(frozen=True, slots=True)
class ProposedWrestler:
    """A new wrestler, under the keys that one on the roster has."""

    name: str
    attributes: dict[str, int]
    finishers: tuple[NamedMove, ...]
    styles: tuple[str, ...]
    moves: tuple[NamedMove, ...]


@dataclass(frozen=True, slots=True)
class ProposedCharacter:
    """What is to change, where None clears a field or a description. `portrait` is a digest."""

    wrestler: str
    fields: dict[str, str | None]
    finishers: dict[str, str | None]
    portrait: str | None


@dataclass(frozen=True, slots=True)
class ChallengeReport:
    """`awaiting` is the player who has yet to answer it, if there is one."""

    challenger: str
    opponent: str
    title: str | None
    text: str | None
    agreed: bool
    awaiting: str | None


@dataclass(frozen=True, slots=True)
class ItemReport:
    """Something that a player sent in. The key named by its `kind` has the particulars."""

    id: str
    kind: str
    player: str
    submitted: datetime
    summary: str
    status: ItemState
    answer: str | None
    wrestler: ProposedWrestler | None
    challenge: ChallengeReport | None
    character: ProposedCharacter | None
    promo: str | None

    @property
    def progress(self) -> str:
        """Where it stands, as a sentence."""
        if self.status is ItemState.DECLINED:
            return f"Declined. {self.answer}"
        if self.status is not ItemState.WAITING:
            return f"{self.status.capitalize()}."
        if self.challenge and self.challenge.awaiting:
            return f"Waiting for {self.challenge.awaiting} to answer."
        agreed = "Both have agreed. " if self.challenge and self.challenge.agreed else ""
        return f"{agreed}Waiting for the GM."


def item_report(view: View, item: InboxItem) -> ItemReport:
    wrestler, challenge, character, promo = None, None, None, None
    match item.content:
        case NewWrestler(name, sheet):
            scores = {attribute.value: sheet.score(attribute) for attribute in Attribute}
            wrestler = ProposedWrestler(name, scores, sheet.finishers, sheet.styles, sheet.moves)
            summary = f"A new wrestler: {name}"
        case NewCharacter(wrestler_id, fields, finishers, portrait):
            name, digest = _name(view, wrestler_id), portrait.id if portrait else None
            character = ProposedCharacter(name, fields, finishers, digest)
            parts = ", ".join(LABELS[part] for part in item.content.parts)
            summary = f"A change to {name}: {parts}"
        case Challenge():
            challenge = _challenge(view, item.content)
            stakes = f" for {challenge.title}" if challenge.title else ""
            summary = f"{challenge.challenger} challenges {challenge.opponent}{stakes}"
        case Promo(card_id, wrestler_id):
            promo, card = item.content.text, view[CARDS].get(card_id)
            summary = f"A promo by {_name(view, wrestler_id)}" + (
                f" for {card.name}" if card else ""
            )
    return ItemReport(
        item.id,
        item.content.KIND,
        item.player,
        item.submitted,
        summary,
        item.state,
        item.answer if item.state is ItemState.DECLINED else None,
        wrestler,
        challenge,
        character,
        promo,
    )


def item_in_inbox(view: View, identifier: str) -> ItemReport:
    return item_report(view, find_item(view, identifier))


def proposed_portrait(view: View, identifier: str) -> Portrait | None:
    content = find_item(view, identifier).content
    return content.portrait if isinstance(content, NewCharacter) else None


def inbox_reports(view: View, settled_too: bool = False) -> list[ItemReport]:
    inbox = Inbox(view.log)
    return [item_report(view, item) for item in (inbox.all() if settled_too else inbox.waiting())]


def items_after(view: View, number: int) -> tuple[list[ItemReport], int]:
    """Those that came in after the one with this number, and the number of the latest."""
    inbox = Inbox(view.log)
    return [item_report(view, item) for item in inbox.after(number)], inbox.count()


def _name(view: View, identifier: str) -> str:
    return wrestler.name if (wrestler := view[WRESTLERS].get(identifier)) else _GONE


def _challenge(view: View, challenge: Challenge) -> ChallengeReport:
    title = view[TITLES].get(challenge.title) if challenge.title else None
    return ChallengeReport(
        _name(view, challenge.challenger),
        _name(view, challenge.opponent),
        title.name if title else None,
        challenge.text or None,
        challenge.agreed,
        awaited_player(view, challenge),
    )


def inbox_document(items: Sequence[ItemReport]) -> Document:
    rows = [(item.id, item.player, item.summary, item.progress) for item in items]
    grid = Grid(["Id", "From", "What", "Where it stands"], rows)
    return Document([Heading("Inbox"), grid] if items else [Line("Nothing is waiting.")], grid)


def item_document(item: ItemReport, above_portrait: bool = False) -> Document:
    blocks: list[Block] = [
        Heading(item.summary),
        Line(f"From {item.player}. {item.progress}", "quiet", tag=item.id),
    ]
    if item.challenge and item.challenge.text:
        blocks.append(Line(item.challenge.text))
    if new := item.character:
        bio = prose(new.fields.get("bio"), indent=1)
        plain = {key: text for key, text in new.fields.items() if not (key == "bio" and bio)}
        changes = {LABELS[key].capitalize(): text for key, text in plain.items()}
        for label, text in (*changes.items(), *new.finishers.items()):
            blocks.append(Line(f"{label}: {text or 'none'}"))
        blocks += [Line("Biography:"), *bio] if bio else []
        if new.portrait:
            blocks.append(Line("Portrait:" if above_portrait else "Portrait: see it in the office"))
    blocks += prose(item.promo)
    return Document([*blocks, *(_sheet_blocks(item.wrestler) if item.wrestler else ())])


def _sheet_blocks(sheet: ProposedWrestler) -> list[Block]:
    named = (("Finisher", sheet.finishers), ("Move", sheet.moves))
    return [
        Grid(["Attribute", "Score"], [(a.title(), n) for a, n in sheet.attributes.items()]),
        *(Line(f"{what}: {m.name} ({spaced(m.kind)})") for what, moves in named for m in moves),
        *(Line(f"Style: {style} ({STYLES[style].about})") for style in sheet.styles),
    ]

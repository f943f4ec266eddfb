"""An operation's summary as anyone may read it: with no hidden card in it, and names for ids."""

import json
import re
from collections.abc import Callable
from typing import Any

from league.projections import catalog
from league.projections.cards import SEGMENTS
from league.projections.history import Operation, find_operation, span_of
from league.projections.matches import MATCHES, billing
from league.projections.projection import Projection
from league.projections.view import View
from league.projections.wrestlers import wrestler_or_none
from league.projections.xp import XP
from league.reports.phrasing import spaced
from league.store.log import Log, of_type
from league.store.schema import IS_FACT

_CARD_PLAYED = "bowl.card.played"
_UNDO = re.compile(r"(Undid|Redid) \d+: ")
_ANY = r"(?:m|bf|bm|s|x)\d+\b"
_ID = re.compile(r'(?<!")(?<!ids like )\b(m|bf|bm|s|x)\d+\b')
"""One that a refusal quotes, or gives as an example, stands for nothing."""
_ASIDE = re.compile(
    rf" \({_ANY}(?:, {_ANY})*\)|(?:(?<=Match)|(?<=purchase)|(?<=[Tt]he angle)) (?:{_ANY}|i\d+\b)"
)
"""Ids that only label what has just been named, as in `2 XP (x1)`."""
_EXPLAINED = re.compile(r", (?![a-z]+\d)(?:[^,:(\n]* vs |\d+ XP)")
"""What an id stood for when it was written, after it, as in `Unbooked m3, A vs B`."""
_SUBJECT = re.compile(r", ([^,:(\n]* vs [^,;.\n]*),")
"""The same as a sentence's subject, which then needs neither comma."""
_NOUNS = {"m": "match", "bm": "match", "bf": "fight", "s": "segment", "x": "XP entry"}


def public_summary(log: Log, operation: Operation) -> str:
    """The summary, but for a card's play only its deck, as the card may be back in a hand."""
    root = operation
    while root.undoes is not None:
        root = find_operation(log, root.undoes)
    for played in log.latest(1, IS_FACT, of_type(_CARD_PLAYED), *span_of(log, root.operation)):
        card = json.loads(played.data)["play"]["card"]
        if card["name"] in root.summary or root.summary.endswith("..."):
            deck = f"A card from the {spaced(card['deck']).title()} deck was played"
            return operation.summary.removesuffix(root.summary) + deck
    return operation.summary


def spelled_out(view: View, text: str) -> str:
    """League's own words with each id as what it stands for, such as `Voided Ace vs Bull`."""

    def name(identifier: str, noun: str) -> str:
        if wrestler_or_none(view, identifier):
            return identifier
        if match := view[MATCHES].get(identifier):
            return billing(view, match)
        if noun == "segment" and (segment := view[SEGMENTS].get(identifier)):
            return segment.title
        if noun == "XP entry" and (entry := view[XP].get(identifier)):
            return f"an entry of {abs(entry.points)} XP"
        fight = view[fights()].get(identifier) if noun == "fight" else None
        return str(fight.billing) if fight else _one(noun)

    return _without_ids(text, name)


def on_its_own_page(text: str, article: str = "the") -> str:
    """The same where the match or fight needs no naming, such as `Voided the match`."""
    return _without_ids(text, lambda _, noun: f"{article} {noun}")


def _one(noun: str) -> str:
    return f"{'an' if noun.startswith('XP') else 'a'} {noun}"


def fights() -> Projection[Any]:
    """Blood Bowl's fights, from the registry, as no layer below that game may import it."""
    return next(projection for projection in catalog.load() if projection.name == "bowl_fights")


def _without_ids(text: str, name: Callable[[str, str], str]) -> str:
    if undo := _UNDO.match(text):
        return f"{'Undone' if undo[1] == 'Undid' else 'Redone'}: " + _without_ids(
            text[undo.end() :], name
        )
    text, told, at = _ASIDE.sub("", text), "", 0
    for found in _ID.finditer(text):
        if found.start() < at:
            continue
        told, at, noun = told + text[at : found.start()], found.end(), _NOUNS[found[1]]
        words, opens = name(found[0], noun), not told or told.endswith(". ")
        if opens and (subject := _SUBJECT.match(text, at)):
            told, at = told + subject[1], subject.end()
        elif _EXPLAINED.match(text, at) or text.startswith((f", {words}", f": {words}"), at):
            at += len(", ")
        else:
            if text.startswith((f" is {words}", f" is now {words}"), at):
                words = f"the {noun}"
            is_name = not words.endswith((noun, " XP"))
            told += words if is_name or not opens else words[0].upper() + words[1:]
    return told + text[at:]

"""A player's Blood Bowl character: their sheet, their skill rolls and their hand."""

from collections.abc import Iterator

from league.bowl.reports.almanac import effect_of
from league.bowl.reports.characters import SkillRollReport, advance_lines
from league.bowl.reports.own_characters import OwnCard, OwnCharacter, own_characters
from league.bowl.rules.campaign.team import MoneyUse
from league.bowl.rules.harm import CardEffect
from league.errors import Forbidden, NotFound
from league.reports.phrasing import counted
from league.web.page import file_stem
from league.web.pages.bowl import sheet_of
from league.web.screens.forms import Form, Input, Option, options
from league.web.screens.parts import Buttons, Link, Row, Rows, Screen, Section, Template
from league.web.screens.visits import Visit

_USES = [
    Option(MoneyUse.BRIBE, "A bribe"),
    Option(MoneyUse.PURCHASE, "A large purchase"),
    Option(MoneyUse.CANCEL, "To cancel the last money card"),
]


def character_rows(visit: Visit) -> list[Row]:
    """Each of a player's characters in brief, for their own page."""
    return list(map(_in_brief, own_characters(visit.view, visit.by.owns)))


def cards_for(visit: Visit, fight: str) -> list[Row]:
    """The cards of a player's characters that would interrupt this fight."""
    return [
        _card(own.sheet.id, card)
        for own in own_characters(visit.view, visit.by.owns)
        for card in own.cards
        if card.fight == fight
    ]


def own_character(visit: Visit, character: str) -> Screen:
    if not visit.by.may_act_for(character):
        raise Forbidden("That is not your character.", "go to your own page.")
    own = next(iter(own_characters(visit.view, [character])), None)
    if own is None:
        raise NotFound("There is no page at this address.", "go to your own page.")
    who, sheet = own.sheet, sheet_of(own.sheet)
    rolls = [row for advance in who.advances for row in _skill_roll(own, advance)]
    hand = Rows([_card(who.id, card) for card in own.cards], "You hold no card.")
    fights = dict.fromkeys(card.fight for card in own.cards if card.fight)
    links = [
        *(Link("The fight", f"me/ring/{fight}") for fight in fights),
        Link("Episodes and matches", f"bowl/characters/{file_stem(who.name)}.html"),
    ]
    return Screen(
        f"{who.position}, {who.team}",
        who.name,
        [
            sheet.condition and f"Condition: {sheet.condition}.",
            Section("Skill rolls", [Rows(rolls)]),
            Section("Your hand", [hand]),
            Template("own_character.html", {"sheet": sheet}),
            Buttons(links),
        ],
        Link("Your page", "me"),
    )


def _in_brief(own: OwnCharacter) -> Row:
    who = own.sheet
    held = [f"{counted(len(own.cards), 'card')} in hand."] if own.cards else []
    details = [f"{who.position}, {who.team}", *advance_lines(who), *held]
    return Row(who.name, details, f"me/characters/{who.id}", sheet_of(who).condition)


def _skill_roll(own: OwnCharacter, advance: SkillRollReport) -> Iterator[Row]:
    """A roll to spend or, once it is spent, the next to make."""
    who, kind = own.sheet, f"{advance.ledger.label} skill roll"
    if advance.rolled:
        stats = [Option(stat.value, f"+1 {stat.label}") for stat in advance.stats]
        picks = [Option("", "Choose…"), *stats, *options(own.unlearned[advance.ledger])]
        pick = Input("skill", "What it buys", "menu", picks, required=True)
        form = Form("bowl.advance.pick", "Take it", [pick], {"name": who.id}, of=advance)
        yield Row(f"Your {kind} is {' and '.join(map(str, advance.rolled))}", actions=[form])
    else:
        fixed = {"name": who.id, "ledger": advance.ledger}
        form = Form("bowl.advance.roll", "Roll the dice", fixed=fixed, of=advance)
        yield Row(f"{counted(advance.due, kind)} due", actions=[form])


def _card(holder: str, own: OwnCard) -> Row:
    card, deck = own.held.card, own.held.deck.label
    if card is None or card.is_the_tables:
        return Row(card.name if card else "A card", [deck, "Ask the referee to play it for you."])
    inputs = [Input("as_", "As what", "radios", _USES, required=True)] if card.money else []
    if card.effect.needs_target and (card.effect is not CardEffect.REROLL or own.fight):
        targets = options(own.targets, "Choose…")
        inputs.append(Input("target", "On whom", "menu", targets, required=True))
    fixed = {"name": holder, "card": card.name}
    play = Form("bowl.card.play", "Play it", inputs, fixed, folded="Play this card", of=own.fight)
    return Row(card.name, [f"{deck}: {effect_of(card)}"], quote=card.text, actions=[play])

"""`league bowl card`."""

from typing import Annotated

import typer

from league.actions.unit_of_work import UnitOfWork
from league.bowl.actions import cards
from league.bowl.actions.dice import Rolls
from league.bowl.actions.referee import Referee
from league.bowl.projections.clubs import teams_of
from league.bowl.projections.fights import find_fight
from league.bowl.reports.fights import fight_report
from league.bowl.reports.hands import hand, hand_document, played_report
from league.bowl.rules.campaign.almanac import Deck
from league.bowl.rules.campaign.characters import REFEREE, find_character, find_team
from league.bowl.rules.campaign.facts import CardPlayed
from league.bowl.rules.campaign.team import MoneyUse, Team
from league.formats.document import Block, Document, Line
from league.names import look_up
from league.projections.view import View

from ..parsing.commands import Commands
from ..parsing.options import Seed
from ..printing.output import Output
from .options import CharacterName, Faces, character_names, team_names

commands = Commands()

Holder = Annotated[
    str,
    typer.Argument(
        metavar="NAME", help="A character, or `referee`.", autocompletion=character_names
    ),
]
AtTeam = Annotated[
    str | None,
    typer.Option(
        "--team",
        metavar="TEAM",
        help="For the referee, when more than one team is in an episode.",
        autocompletion=team_names,
    ),
]


@commands.change("draw", 'league bowl card draw "Sam Spiker" --deck magic')
def draw(
    work: UnitOfWork,
    name: CharacterName,
    deck: Annotated[
        str, typer.Option("--deck", metavar="DECK", help="tricks, events or magic.")
    ] = "events",
    referees_deck: Annotated[
        str | None,
        typer.Option("--referee-deck", metavar="DECK", help="The referee's. Else the same deck."),
    ] = None,
    card: Annotated[
        str | None,
        typer.Option("--card", metavar="CARD", help="The player's card, if a real one was drawn."),
    ] = None,
    seed: Seed = None,
) -> Output:
    """Draw a player's card as an episode starts, and one for the referee.

    Only the player's is shown. Neither is named in the log until it is played.
    """
    theirs = _deck(referees_deck) if referees_deck else None
    decided = cards.draw(
        Referee(work), name, _deck(deck), referees_deck=theirs, card=card, seed=seed
    )
    (held,) = hand(work.view, decided.team, name, hidden=work.dry_run)
    shown = () if work.dry_run else hand_document([held]).blocks
    return Output(held, Document([*map(Line, decided.told), *shown]))


@commands.report("hand", "league bowl card hand referee")
def show_hand(view: View, name: Holder, team: AtTeam = None) -> Output:
    """Show the unplayed cards of a character or of the referee."""
    held = hand(view, *_holder(view, name, team))
    return Output(held, hand_document(held))


@commands.change(
    "play",
    'league bowl card play "Sam Spiker" "Pepper Pot" --target Grum\n'
    'league bowl card play referee "Forgotten Uncle" --as debt',
)
def play(
    work: UnitOfWork,
    name: Holder,
    card: Annotated[str, typer.Argument(metavar="CARD", help="One in their hand.")],
    target: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Whom it is played on.", autocompletion=character_names),
    ] = None,
    use: Annotated[
        MoneyUse | None,
        typer.Option("--as", case_sensitive=False, help="The use of a money card."),
    ] = None,
    cancels: Annotated[
        str | None, typer.Option(metavar="CARD", help="The money card to cancel. Else the latest.")
    ] = None,
    text: Annotated[
        str, typer.Option("--text", metavar="TEXT", help="What happens, for the recap.")
    ] = "",
    team: AtTeam = None,
    faces: Faces = None,
    seed: Seed = None,
) -> Output:
    """Play a card, at any time. In a fight it interrupts whatever is being asked."""
    referee = Referee(work, rolls=Rolls(faces or (), seed))
    whose, holder = _holder(work.view, name, team)
    decided = cards.play(
        referee, whose, holder, card, target=target, use=use, cancels=cancels, text=text
    )
    played, fight = decided.first(CardPlayed), None
    blocks: list[Block] = list(map(Line, decided.told))
    if played.fight:
        from league.bowl.reports.pauses import pause_document, pause_of

        found = find_fight(work.view, played.fight)
        fight = fight_report(work.view, found)
        blocks += pause_document(fight, pause_of(work.view, found)).blocks
    return Output(played_report(decided.team, played.play, fight), Document(blocks))


def _holder(view: View, name: str, team: str | None) -> tuple[Team, str | None]:
    if name.lower() == REFEREE:
        return find_team(teams_of(view), team) if team else cards.referees_table(view), None
    return find_character(teams_of(view), name)[0], name


def _deck(word: str) -> Deck:
    short = {"tricks": Deck.DIRTY_TRICKS, "events": Deck.RANDOM_EVENTS, "magic": Deck.MAGIC_ITEMS}
    singular = {deck.label.removesuffix("s"): deck for deck in Deck}
    return look_up("deck", word, short | {deck.label: deck for deck in Deck} | singular)

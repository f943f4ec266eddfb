"""`league bowl`: its groups and commands. Each module is imported only when it is used."""

from functools import partial

from typer.core import TyperCommand, TyperGroup

from ..parsing.commands import Commands
from ..parsing.groups import Subcommand, entries_in, noun_group
from ..tree import Top

_SECTIONS = {
    "The campaign": {
        "team": Top("Found teams, hire and pay.", ("team", "team_changes"), noun=True),
        "character": Top("The players' characters and the referee's.", ("character",), noun=True),
        "match": Top("Record the board game's matches.", ("match",), noun=True),
        "standings": Top("The league table.", ("standings",)),
        "advance": Top("Spend Star Player Points.", ("advance",), noun=True),
    },
    "In an episode": {
        "episode": Top("Start, end and recap an evening's play.", ("episode",), noun=True),
        "card": Top("Draw cards, see a hand, and play one.", ("card",), noun=True),
        "check": Top("Roll on a skill or a stat.", ("checks",)),
        "reroll": Top("Spend a team re-roll on the last check.", ("checks",)),
        "clue": Top("Give a character the point for a clue.", ("checks",)),
        "fight": Top(
            "Play, audit and correct fights.",
            ("fight", "fight_play", "fight_corrections"),
            noun=True,
        ),
        "scene": Top("Begin a scene, in which the knocked-out may wake.", ("mishaps",)),
        "fall": Top("Roll armour and injury for a trap or a drop.", ("mishaps",)),
        "spell": Top("Have the wizard cast, outside a fight.", ("mishaps",)),
        "heal": Top("Call the apothecary, or try a hospital.", ("mishaps",)),
    },
    "Look up": {
        "audit": Top("Every die that a team has rolled outside fights.", ("audit",)),
        "races": Top("The rosters and their prices.", ("almanac",)),
        "skills": Top("The skills of both kinds.", ("almanac",)),
        "decks": Top("Every card in the three decks.", ("almanac",)),
        "load": Top("Add your own races, skills and cards.", ("almanac",)),
    },
}


def _load(name: str, top: Top) -> TyperCommand | TyperGroup:
    if top.noun:
        return noun_group(name, top.summary, __name__, top.modules)
    return entries_in(__name__, top.modules[0])[name].load()


commands = Commands()
commands.entries = {
    name: Subcommand(top.summary, partial(_load, name, top), section, "league demo --game bowl")
    for section, tops in _SECTIONS.items()
    for name, top in tops.items()
}

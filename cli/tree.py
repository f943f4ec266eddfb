"""The groups of commands, as `--help` lists them. A command is built when first used."""

from functools import cache, partial

from typer.core import TyperCommand, TyperGroup

from .commands import wordings
from .parsing.groups import LazyGroup, Subcommand, noun_group, top_group

ABOUT = """A campaign and league manager for tabletop wrestling.

Every roll is on the record, so any result can be explained and any mistake corrected."""

_TOP = {
    "Getting started": {
        "demo": "Build and play a sample league.",
        "init": "Start a new league in this folder.",
        "status": "Champions, the next card, and what needs the GM.",
        "rules": "Show and set house rules.",
    },
    "Every week": {
        "wrestler": "The roster and character sheets.",
        "team": "Tag teams and stables.",
        "title": "Belts and their histories.",
        "card": "Book, play and show cards.",
        "promo": "What players write for a card, and its scores.",
        "segment": "Interviews and scenes between the matches.",
        "commentary": "The lines that shows are told in.",
        "match": "Show, play, audit and correct matches.",
        "angle": "Plan a run-in or a referee's bump, in secret.",
        "xp": "Award and spend experience points.",
        "standings": "The league table.",
    },
    "Over the years": {
        "season": "Start, run and end seasons.",
        "tournament": "Round robins and knockouts.",
        "feud": "Rivalries and their scores.",
        "results": "Bring in past results.",
        "records": "Streaks, reigns and the longest matches.",
        "ratings": "Ratings and the top contenders.",
        "versus": "Two wrestlers or teams, head to head.",
        "odds": "Each side's chance, by playing the match many times.",
        "balance": "What each attribute and style is worth.",
    },
    "Blood Bowl: the RPG": {"bowl": "Teams, characters, episodes and fights."},
    "For the players": {
        "site": "Write the league as a static site.",
        "serve": "Show the same pages live, and let people sign in.",
        "bot": "Run the league in a Discord server.",
        "tick": "Apply the match deadlines that have passed.",
        "player": "Invite people to sign in, and revoke them.",
        "inbox": "Wrestlers, characters and challenges that players have sent.",
        "challenge": "One wrestler calls out another.",
        "dispute": "Players' complaints, and the GM's answers.",
    },
    "The record": {
        "history": "Every operation: who did what, and why.",
        "undo": "Cancel an operation.",
        "redo": "Bring back what was just undone.",
        "log": "Read the events themselves.",
        "verify": "Check the log, the reports and every rolled match.",
        "rebuild": "Recreate every report's tables from the log.",
        "export": "Write the log to a file that anyone can check.",
        "restore": "Make a league from an export.",
        "backup": "Copy the league, secrets included.",
    },
}

_BOWL = {
    "The campaign": {
        "team": "Found teams, hire and pay.",
        "character": "The players' characters and the referee's.",
        "match": "Record the board game's matches.",
        "standings": "The league table.",
        "advance": "Spend Star Player Points.",
        "correct-die": "Put right a die that was rolled outside a fight.",
    },
    "In an episode": {
        "episode": "Start, end and recap an evening's play.",
        "card": "Draw cards, see a hand, and play one.",
        "check": "Roll on a skill or a stat.",
        "pass": "Throw something, and catch it.",
        "reroll": "Spend a team re-roll on the last check.",
        "clue": "Give a character the point for a clue.",
        "fight": "Play, audit and correct fights.",
        "scene": "Begin a scene, in which the knocked-out may wake.",
        "fall": "Roll armour and injury for a trap or a drop.",
        "spell": "Have the wizard cast, outside a fight.",
        "heal": "Call the apothecary, or try a hospital.",
    },
    "Look up": {
        "audit": "Every die that a team has rolled outside fights.",
        "races": "The rosters and their prices.",
        "skills": "The skills of both kinds.",
        "decks": "Every card in the three decks.",
        "load": "Add your own races, skills and cards.",
    },
}

_SECTIONED = {"": (_TOP, "league demo"), "bowl.": (_BOWL, "league demo --game bowl")}
_SITE = {"site": "league site public", "serve": "league serve --sign-in --host 0.0.0.0"}


@cache
def root() -> LazyGroup:
    return top_group(ABOUT, *_within(""))


def _within(prefix: str) -> tuple[dict[str, Subcommand], str]:
    """The commands and groups whose names begin so, and an example."""
    if prefix in _SECTIONED:
        sections, example = _SECTIONED[prefix]
        return {
            word: Subcommand(partial(_load, prefix + word, summary), summary, section)
            for section, summaries in sections.items()
            for word, summary in summaries.items()
        }, example
    names = [name for name in wordings(prefix) if name.startswith(prefix)]
    own = {name.removeprefix(prefix): Subcommand(partial(_load, name)) for name in names}
    return own, wordings(prefix)[names[0]].example


@cache
def _load(name: str, summary: str = "") -> TyperCommand | TyperGroup:
    wording = wordings(name).get(name)
    if wording is None and name not in (*_SITE, "bot"):
        return noun_group(name.rpartition(".")[2], summary, *_within(f"{name}."))
    from .parsing.commands import plain_command, worded_command

    if wording:
        return worded_command(name, wording)
    if name == "bot":
        from .bot import bot

        return plain_command(bot, "league bot")
    from . import site

    return plain_command(getattr(site, name), _SITE[name])

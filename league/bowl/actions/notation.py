"""Reading Blood Bowl's figures, scores, stats and injuries as people type them."""

import re
from typing import Any

from league.bowl.rules.campaign.almanac import Deck
from league.bowl.rules.campaign.context import FIGURE
from league.bowl.rules.campaign.facts import Feats
from league.bowl.rules.harm import Casualty, Harm
from league.bowl.rules.stats import Stat, stat_called
from league.errors import LeagueError
from league.names import look_up

_CASUALTIES = {harm.label: harm for harm in Harm if harm.is_casualty}


def read_figure(text: str) -> int:
    if not FIGURE.fullmatch(text.strip()):
        hint = "write it like 2, -1 or 60,000."
        raise LeagueError(f'"{text}" is not a whole number.', hint, value=text)
    return int(text.replace(",", ""))


def name_and_count(text: str) -> tuple[str, int]:
    """Read `Blitzer:2`, or `Blitzer` for one."""
    name, colon, count = text.rpartition(":")
    if colon and FIGURE.fullmatch(count.strip()):
        return name.strip(), read_figure(count)
    return text, 1


def read_feat(kind: str, text: str) -> tuple[str, Feats]:
    """Read a player's name, with how many of a kind of feat. Nobody is MVP more than once."""
    if kind == "mvp":
        return text, Feats(mvp=True)
    name, count = name_and_count(text)
    counts: dict[str, Any] = {kind: count}
    return name, Feats(**counts)


def team_and_figure(text: str) -> tuple[str | None, int]:
    """Read `Reavers:60,000`, or the figure alone."""
    name, _, figure = text.rpartition(":")
    return name.strip() or None, read_figure(figure)


def read_stat(text: str) -> tuple[Stat, int]:
    word, score = name_and_count(text)
    if word == text or (stat := stat_called(word)) is None:
        hint = f"write it as st:4, with {', '.join(Stat)}."
        raise LeagueError(f'"{text}" is not a stat and its score.', hint, value=text)
    return stat, score


def read_score(text: str) -> tuple[int, int]:
    if not (score := re.fullmatch(r"\s*([0-9]{1,4})\s*[-–:]\s*([0-9]{1,4})\s*", text)):
        hint = "write it as 2-1, the first team's first."
        raise LeagueError(f'"{text}" is not a score.', hint, value=text)
    return int(score[1]), int(score[2])


def read_injury(text: str) -> Casualty:
    """Read `NAME:HARM`, with any `:STAT` that was lost."""
    rest, _, last = text.rpartition(":")
    lost = stat_called(last)
    name, _, harm = (rest if lost else text).rpartition(":")
    if not name:
        hint = 'write it as "NAME:dead".'
        raise LeagueError(f'"{text}" is not a player and an injury.', hint, value=text)
    return Casualty(name, look_up("injury", harm, _CASUALTIES), lost=lost)


def read_deck(word: str) -> Deck:
    short = {"tricks": Deck.DIRTY_TRICKS, "events": Deck.RANDOM_EVENTS, "magic": Deck.MAGIC_ITEMS}
    singular = {deck.label.removesuffix("s"): deck for deck in Deck}
    return look_up("deck", word, short | {deck.label: deck for deck in Deck} | singular)

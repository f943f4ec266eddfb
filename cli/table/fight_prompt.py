"""The prompt of a fight: a match's, at which cards can be played too."""

from collections.abc import Sequence

from league.app import reading
from league.app.bowl.live import LiveFight, card_at, holders_at
from league.bowl.rules.campaign.almanac import PlayingCard
from league.bowl.rules.campaign.own_cards import EFFECTS
from league.bowl.rules.campaign.team import MoneyUse
from league.bowl.rules.fight.faces import split_faces
from league.bowl.rules.harm import CardEffect
from league.errors import LeagueError
from league.formats.document import Line
from league.games.engine.answers import read_option
from league.games.engine.table import Choose
from league.names import look_up, picked, word_key
from league.reports.play.pauses import Pause

from ..invocations import Invocation
from .contests import play_contest
from .keyboard import ask
from .prompt import PromptLoop
from .screen import put

_USES = {use.value: use for use in MoneyUse}
_DOES = (*EFFECTS, "money")


def play_fight(call: Invocation) -> None:
    play_contest(call, LiveFight, FightPrompt)


class FightPrompt(PromptLoop):
    def _obey(self, line: str, pause: Pause, dice: int) -> bool:
        word, _, rest = line.partition(" ")
        is_option = any(word_key(line) == word_key(option.word) for option in pause.options)
        if word.lower() == "card" and not is_option:
            return self.card(pause, rest.strip())
        return super()._obey(line, pause, dice)

    def answers(self, line: str, pause: Pause, dice: int) -> list[str]:
        """As at any table, but block dice may be named, as in `block pow push`."""
        before, faces = split_faces(line)
        names_an_option = isinstance(pause.asked, Choose) and read_option(line, pause.asked)
        if names_an_option or all(face.isdigit() for face in faces):
            return super().answers(line, pause, dice)
        return [*(super().answers(before, pause, dice) if before else ()), *faces]

    def own_words(self, pause: Pause) -> dict[str, str]:
        return {
            "card NAME": "play a character's card, or the referee's; its number may follow",
            "pow push": "block dice by name: skull, both, push, stumble or pow",
        }

    def card(self, pause: Pause, words: str) -> bool:
        """The hand is never listed, since everyone at the table sees this screen."""
        if not words:
            raise LeagueError("A card needs its holder.", "type `card NAME` or `card referee`.")
        with reading(self.writer.database) as view:
            holder, which = _holder_and_card(words, holders_at(view, self.contest.id))
        if not (which := which or ask("Which card, by name or number? (Enter to play none)")):
            return False
        with reading(self.writer.database) as view:
            team, card = card_at(view, self.contest.id, holder, which)
        how = _how_played(card, list(pause.names.values()))
        if not self._moved_on(pause):
            play = {"name": holder, "card": card.name, "team": team.name, **how}
            put(Line(f"{self.writer.write('bowl.card.play', **play).summary}.", "quiet"))
        return True


def _holder_and_card(text: str, holders: Sequence[str]) -> tuple[str, str]:
    """Split `sam sock` after the most words that are the start of one holder's name."""
    words = text.split()
    for count in range(len(words), 0, -1):
        start = " ".join(words[:count])
        if not start.isdigit() and picked(start, holders):
            return _one_of(start, holders), " ".join(words[count:])
    return text, ""


def _how_played(card: PlayingCard, fighters: Sequence[str]) -> dict[str, object]:
    """Ask whatever the card leaves open."""
    how: dict[str, object] = {}
    effect, money = card.effect, bool(card.money)
    if card.is_the_tables:
        typed = ask(f"What does it do? ({', '.join(_DOES)})") or CardEffect.STORY
        does = look_up("effect", _one_of(typed, _DOES), {word: word for word in _DOES})
        effect, money = EFFECTS.get(does, CardEffect.STORY), does not in EFFECTS
        how["effect"] = None if money else does
        how["amount"] = ask("How much?") if money or effect.needs_amount else None
    if money:
        use = _one_of(ask(f"As what? ({', '.join(_USES)})"), list(_USES))
        return how | {"as_": look_up("use of a money card", use, _USES)}
    listed = ", ".join(f"{number} {name}" for number, name in enumerate(fighters, start=1))
    target = ask(f"On whom? ({listed}; Enter for nobody)")
    return how | {"target": _one_of(target, fighters) or None}


def _one_of(text: str, names: Sequence[str]) -> str:
    """The name with this number or start, or else the text as it was typed."""
    found = picked(text, names)
    if found[1:]:
        raise LeagueError(f'"{text}" could be {" or ".join(found)}.', "type more of it.")
    return found[0] if found else text

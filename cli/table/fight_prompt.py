"""The prompt of a fight: a match's, at which cards can be played too."""

from league.app import reading
from league.app.bowl.table import LiveFight, card_in_almanac, whose_hand
from league.bowl.rules.campaign.team import MoneyUse
from league.errors import LeagueError
from league.formats.document import Line
from league.names import look_up, word_key
from league.reports.play.pauses import Pause

from ..invocations import Invocation
from .contests import play_contest
from .keyboard import ask
from .prompt import PromptLoop
from .screen import put

_USES = {use.value: use for use in MoneyUse}


def play_fight(call: Invocation) -> None:
    play_contest(call, LiveFight, FightPrompt)


class FightPrompt(PromptLoop):
    def _obey(self, line: str, pause: Pause, dice: int) -> bool:
        word, _, rest = line.partition(" ")
        is_option = any(word_key(line) == word_key(option.word) for option in pause.options)
        if word.lower() == "card" and not is_option:
            return self.card(pause, rest.strip())
        return super()._obey(line, pause, dice)

    def own_words(self, pause: Pause) -> dict[str, str]:
        return {"card NAME": "play a card from a character's hand, or the referee's"}

    def card(self, pause: Pause, holder: str) -> bool:
        """The hand is never listed, since everyone at the table sees this screen."""
        if not holder:
            raise LeagueError("A card needs its holder.", "type `card NAME` or `card referee`.")
        if not (name := ask("Which card? (Enter to play none)")):
            return False
        with reading(self.writer.database) as view:
            card = card_in_almanac(view, name)
            team = whose_hand(view, self.contest.id, holder, card.name).name
        target, use = None, None
        if card.money:
            use = look_up("use of a money card", ask(f"As what? ({', '.join(_USES)})"), _USES)
        else:
            target = ask("On whom? (Enter for nobody)") or None
        if not self._moved_on(pause):
            play = {"name": holder, "card": card.name, "target": target, "as_": use, "team": team}
            put(Line(f"{self.writer.write('bowl.card.play', **play).summary}.", "quiet"))
        return True

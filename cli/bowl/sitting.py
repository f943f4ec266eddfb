"""The prompt of a fight: a match's, at which cards can be played too."""

from league.actions.access import reading
from league.bowl.actions import cards
from league.bowl.projections.almanac import almanac_of
from league.bowl.reports.hands import card_called
from league.bowl.rules.campaign.team import MoneyUse
from league.errors import LeagueError
from league.formats.document import Line
from league.names import look_up, word_key
from league.reports.play.pauses import Pause

from ..table.keyboard import ask
from ..table.screen import put
from ..table.sitting import PromptLoop

_USES = {use.value: use for use in MoneyUse}


class FightSitting(PromptLoop):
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
        with reading(self.scribe.database) as view:
            card = card_called(almanac_of(view), name)
        target, use = None, None
        if card.money:
            use = look_up("use of a money card", ask(f"As what? ({', '.join(_USES)})"), _USES)
        else:
            target = ask("On whom? (Enter for nobody)") or None
        if not self._moved_on(pause):
            work = self.scribe.write(
                lambda work: cards.play_in(work, self.contest.id, holder, card.name, target, use)
            )
            put(Line(f"{work.summary}.", "quiet"))
        return True

"""From a line typed at the table to the answers that it gives."""

from league.errors import LeagueError
from league.games.engine.answers import LEAVE_IT, read_option
from league.games.engine.table import Choose
from league.games.engine.telling import Option
from league.names import name_key, word_key
from league.reports.play.pauses import Pause


def answers_in(line: str, pause: Pause, dice: int) -> list[str]:
    """A choice or a declaration, then any faces. An empty line leaves all `dice` to the program."""
    words = line.replace(",", " ").split()
    asked = pause.asked
    if not words:
        return ["default"] if isinstance(asked, Choose) else ["roll"] * dice
    if isinstance(asked, Choose) and (option := read_option(line, asked)):
        return [option]
    if any(name_key(line).endswith(name_key(name)) for name in pause.names.values()):
        return [line]  # a name may end in a number
    faces: list[str] = []
    while len(words) > 1 and (words[-1].isdigit() or words[-1].lower() == "roll"):
        faces.insert(0, words.pop())
    first = " ".join(words)
    return [_choice(first, asked, pause) if isinstance(asked, Choose) else first, *faces]


def _choice(text: str, asked: Choose, pause: Pause) -> str:
    """By the start of its word, by its number, or by the start of any word of its label."""
    if option := read_option(text, asked):
        return option
    if text.isascii() and text.isdigit():
        numbered = {str(number): word for number, word in enumerate(asked.options, start=1)}
        if text not in numbered:
            raise LeagueError(f"There is no choice {text}.", f"give 1 to {len(numbered)}.")
        return numbered[text]
    game = pause.logged.take.game
    if text.lower() in LEAVE_IT or game.read_declaration(pause.state, text, asked.by):
        return text
    key = word_key(text)
    found = [option for option in pause.options if key and word_key(option.word).startswith(key)]
    found = found or [option for option in pause.options if key and _in_label(key, option)]
    if len(found) > 1:
        raise LeagueError(
            f'"{text}" could be {" or ".join(option.word for option in found)}.',
            "type more of it, or its number.",
        )
    return found[0].word if found else text


def _in_label(key: str, option: Option) -> bool:
    words = option.label.split()
    return any(word_key("".join(words[start:])).startswith(key) for start in range(len(words)))

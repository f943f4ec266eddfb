"""From a line typed at the table to the answers that it gives."""

from league.errors import LeagueError
from league.games.engine.answers import LEAVE_IT, begun, read_option, spelled_out, starts_a_word
from league.games.engine.table import Choose
from league.names import name_key, word_key
from league.reports.play.pauses import Pause


def answers_in(line: str, pause: Pause, dice: int) -> list[str]:
    """A choice or a declaration, then any faces. An empty line leaves all `dice` to the program."""
    words = line.replace(",", " ").split()
    asked = pause.asked
    if not words:
        return ["default"] if isinstance(asked, Choose) else ["roll"] * dice
    if named := by_name(line, pause):
        return named
    if isinstance(asked, Choose) and (option := read_option(line, asked)):
        return [option]
    if any(name_key(line).endswith(name_key(name)) for name in pause.names.values()):
        return [line]  # a name may end in a number
    faces: list[str] = []
    while len(words) > 1 and _is_a_face(words[-1]):
        faces.insert(0, words.pop())
    first = " ".join(words)
    return [_choice(first, asked, pause) if isinstance(asked, Choose) else first, *faces]


def by_name(line: str, pause: Pause) -> list[str]:
    """The answers of a line that is a move's whole name from the sheet, and any faces."""
    words = line.replace(",", " ").split()
    called, count = spelled_out(words, pause.options) or (None, 0)
    if called is None or " ".join(words[:count]) in _numbered(pause):
        return []
    named = called.name and all(map(_is_a_face, words[count:]))
    return [" ".join(words[:count]), *words[count:]] if named else []


def _is_a_face(word: str) -> bool:
    return word.isdigit() or word.lower() == "roll"


def _numbered(pause: Pause) -> dict[str, str]:
    return {str(number): option.word for number, option in enumerate(pause.options, start=1)}


def _choice(text: str, asked: Choose, pause: Pause) -> str:
    """By the start of its word, by its number, or by the start of any word of a name or label."""
    if option := read_option(text, asked):
        return option
    if text.isascii() and text.isdigit():
        if text not in (numbered := _numbered(pause)):
            raise LeagueError(f"There is no choice {text}.", f"give 1 to {len(numbered)}.")
        return numbered[text]
    game, key = pause.logged.take.game, word_key(text)
    if text.lower() in LEAVE_IT or game.read_declaration(pause.state, text, asked.by) or not key:
        return text
    found = (
        [option.word for option in pause.options if word_key(option.word).startswith(key)]
        or [called.name for called in begun(text, pause.options)]
        or [option.word for option in pause.options if starts_a_word(key, option.label)]
    )
    if len(found) > 1:
        raise LeagueError(
            f'"{text}" could be {" or ".join(found)}.', "type more of it, or its number."
        )
    return found[0] if found else text

"""The faces of the block die, and what players call them."""

import re
from collections.abc import Iterable
from enum import StrEnum

from league.games.engine.table import Request, Roll


class Face(StrEnum):
    ATTACKER_DOWN = "attacker_down"
    BOTH_DOWN = "both_down"
    PUSH = "push"
    STUMBLE = "stumble"
    DEFENDER_DOWN = "defender_down"

    @property
    def label(self) -> str:
        """Its name, with that of its picture where the two differ."""
        picture = {Face.ATTACKER_DOWN: " (skull)", Face.DEFENDER_DOWN: " (pow)"}.get(self, "")
        return self.replace("_", " ") + picture


BLOCK_DIE = (
    Face.ATTACKER_DOWN,
    Face.BOTH_DOWN,
    Face.PUSH,
    Face.PUSH,
    Face.STUMBLE,
    Face.DEFENDER_DOWN,
)
ROLL, PICK = "block", "block_die"
"""The purposes of throwing the dice, and of choosing the one that counts."""
LEGEND = "1 skull (attacker down), 2 both down, 3-4 push, 5 stumble, 6 pow (defender down)"

_CALLED = {
    Face.ATTACKER_DOWN: "attacker[ _-]?down|player[ _-]?down|skull",
    Face.BOTH_DOWN: "both(?:[ _-]?down)?",
    Face.STUMBLE: "(?:defender[ _-]?)?stumbles?|pow/push|push/pow",
    Face.PUSH: "push(?:ed)?(?:[ _-]?back)?|arrow",
    Face.DEFENDER_DOWN: "defender[ _-]?down|pow!?",
}
_ONE = re.compile("|".join([*_CALLED.values(), "[1-6]"]), re.IGNORECASE)
_LAST = re.compile(rf"(?:(?:^|[ ,]+)(?:{_ONE.pattern}))+[ ,]*$", re.IGNORECASE)


def plain_answer(text: str, request: Request) -> str:
    """A face's name as the number or the option that is asked for. Other answers are unchanged."""
    face = next((f for f, names in _CALLED.items() if re.fullmatch(names, text.lower())), None)
    if face and isinstance(request, Roll) and request.purpose == ROLL:
        return str(BLOCK_DIE.index(face) + 1)
    return face.value if face and request.purpose == PICK else text


def split_faces(text: str) -> tuple[str, list[str]]:
    """What comes before the faces that end a line, and each of those: `block both down, pow`."""
    last = _LAST.search(text)
    return (text[: last.start()], _ONE.findall(last[0])) if last else (text, [])


def one_face_each(words: Iterable[str]) -> list[str]:
    """Answers in which `pow, push` is two faces, and `both` followed by `down` is one."""
    answers: list[str] = []
    for word in words:
        if answers and word.lower() == "down" and _ONE.fullmatch(f"{answers[-1]} down"):
            answers[-1] += " down"
        else:
            answers += _ONE.findall(word) if _LAST.match(word) else [word]
    return answers

"""Whatever is typed at the table or posted to a match, the record stays sound."""

import io
from random import Random

import pytest

from tests.games.wrestling.garble import garbled
from tests.support.live import book, logged

ANSWERS = ("", "7", "3 4", "9, 2", "roll", "body blow 7 3", "gr", "2", "auto", "chant Ace", "tap")
ORDERS = (
    *("help", "why", "ring", "undo", "dice table", "dice mixed", "ask key moments", "human all"),
    *("auto Bull", "ruling stun Ace 2 because why", "ruling run-in Duke against Ace", "ruling"),
)


class Keyboard(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize("rules", ["wrestling", "pccs"])
def test_at_the_table(gm, monkeypatch, rules):
    random = Random(rules)
    lines = [garbled(random, random.choice((ANSWERS, ORDERS))) for _ in range(120)]
    monkeypatch.setattr("sys.stdin", keyboard := Keyboard("\n".join(lines)))
    screen = ""
    while keyboard.tell() < len(keyboard.getvalue()):  # a match may end before the lines do
        match = book(gm, flags=f"--rules {rules}")
        screen += gm(f"match play {match} --dice table --seed typed")
        assert gm.json(f"match audit {match}")["ok"]
    assert screen.count("Error: ") > 20
    assert "\x1b" not in screen
    assert logged(gm, "m1", "die.rolled")


def test_by_post(gm):
    random, match, codes = Random(1), book(gm), set()
    gm(f"match start {match} --dice table --seed posted")
    for _ in range(15):
        seat = random.choice(("--human", "--auto"))
        for words in (
            ("answer", match, "--", *garbled(random, ANSWERS).split(" ")),
            ("seat", match, "--dry-run", f"{seat}={garbled(random, ('Ace', 'all'))}"),
        ):
            before, ran = gm.events(), gm.tries("match", *words)
            codes.add(ran.code)
            assert ran.code == 0 or ("\nHint: " in ran.err and gm.events() == before), ran
    assert codes == {0, 1}
    assert gm.json(f"match audit {match}")["ok"]

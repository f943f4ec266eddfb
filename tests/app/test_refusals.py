"""A refusal's code and field are what a script goes by, and its hint needs no terminal."""

import re

import pytest

from league import League, LeagueError

FILES = {
    "results.txt": "Show, 2027-03-01\nAce def. Nobody\n",
    "notes.txt": "Not a league.\n",
}

SHOW = {"card": "c3"}
WHY = {"reason": "a slip"}

REFUSALS = [
    ("card.book", SHOW | {"sides": "Ace vs Zed"}, "not_found", "sides"),
    ("card.book", SHOW | {"sides": "Ace vs Ace"}, "invalid", "sides"),
    ("card.book", SHOW | {"sides": "Ace vs Crow"}, "unavailable", "sides"),
    ("card.book", SHOW | {"sides": "Ace vs Crow", "time_limit": 999}, "invalid", "time_limit"),
    (
        "card.book",
        SHOW | {"sides": "Ace & Bull vs Crow & Duke", "titles": "World"},
        "illegal",
        "titles",
    ),
    ("card.new", {"name": "Next Up", "date": "2027-01-15"}, "taken", "name"),
    ("card.run", {"card": "c1"}, "wrong_state", "card"),
    ("card.run", SHOW | {"except_": "m1"}, "not_found", "except_"),
    ("card.reveal", SHOW, "wrong_state", "card"),
    ("card.list", {"at_event": 9999}, "not_found", "at_event"),
    ("match.substitute", {"match": "m3", "old": "Bull", "new": "Crow"}, "unavailable", "new"),
    ("match.substitute", {"match": "m3", "old": "Duke", "new": "Crow"}, "invalid", "old"),
    ("match.record", {"match": "m1", "result": "Bull def. Ace"}, "wrong_state", "match"),
    ("match.record", {"match": "m3", "result": "Ace def. Crow"}, "invalid", "result"),
    ("match.overturn", WHY | {"match": "m1", "result": "Bull def. Ace"}, "has_dependents", "later"),
    ("match.overturn", WHY | {"match": "m1", "result": "Ace def. Bull"}, "no_change", "result"),
    ("match.void", WHY | {"match": "m3"}, "wrong_state", "match"),
    ("match.unbook", {"match": "m1"}, "wrong_state", "match"),
    ("title.new", {"name": "world"}, "taken", "name"),
    ("title.award", {"title": "World", "holder": "Ace"}, "no_change", "holder"),
    ("title.award", {"title": "World", "holder": "Crow & Duke"}, "illegal", "holder"),
    (
        "xp.spend",
        {"name": "Ace", "purchase": "attribute", "details": "agility"},
        "cant_afford",
        "purchase",
    ),
    ("xp.award", WHY | {"names": "Ace", "points": 10_001}, "invalid", "points"),
    ("season.end", {}, "wrong_state", None),
    (
        "tournament.new",
        {"name": "Cup", "entrants": ["Ace", "Bull"], "type": "knockout", "title": "World"},
        "wrong_state",
        "title",
    ),
    # Live play
    ("match.answer", {"match": "m3", "answers": "1"}, "wrong_state", "match"),
    ("match.answer", {"match": "m4", "answers": "1", "request": 9999}, "stale", "request"),
    ("match.answer", {"match": "m4", "answers": "banana"}, "invalid", "answers"),
    ("match.start", {"match": "m4"}, "wrong_state", "match"),
    ("match.seat", {"match": "m4", "humans": "Ace"}, "not_found", "humans"),
    # Files
    ("results.import", {"file": "results.txt"}, "bad_file", "file"),
    ("backup", {"file": "notes.txt"}, "taken", "file"),
    ("verify", {"head": "xyz"}, "invalid", "head"),
    # Blood Bowl
    ("bowl.fight.run", {"sides": "Mudlarks"}, "invalid", "sides"),
    ("bowl.fight.run", {"sides": "Mudlarks vs 2 Zebras"}, "not_found", "sides"),
    ("bowl.fight.answer", {"fight": "bf1", "answers": "1"}, "wrong_state", "fight"),
    ("bowl.fight.rewind", WHY | {"fight": "bf1", "to_turn": 999}, "invalid", "to_turn"),
    ("bowl.check", {"name": "Wren", "skill": "Search", "rolls": "99"}, "invalid", "rolls"),
    (
        "bowl.match.record",
        {"team": "Mudlarks", "opponent": "Rats", "score": "lots"},
        "invalid",
        "score",
    ),
    ("bowl.match.void", WHY | {"match": "bm1"}, "no_change", "match"),
]


def _in_full_swing(gm):
    """Ace won the belt in m1 and kept it in m2. On c3, m3 is booked and m4 is in progress."""
    gm("init Test")
    gm.enter("Ace", "Bull", "Crow", "Duke")
    gm("title new World")
    gm.result("2027-01-01", "Ace vs Bull", "Ace def. Bull", "--title World")
    gm.result("2027-01-08", "Ace vs Crow", "Ace def. Crow", "--title World")
    gm("card new 'Next Up' --date 2027-01-15")
    gm("card book c3 'Ace vs Bull'")
    gm("card book c3 'Crow vs Duke'")
    gm("match start m4 --dice table")
    gm("bowl team new Mudlarks --race Human")
    scores = "--knowledge 3 --charisma 3 --perception 3"
    for name in ("Odo", "Wren"):
        gm(f"bowl character new {name} --team Mudlarks {scores} --skill Search")
    gm("bowl match record Mudlarks Rats 1-0")
    gm("bowl match void bm1 --reason 'a slip'")
    gm("bowl episode start Mudlarks")
    gm("bowl fight run 'Odo vs 2 Orcs' --seed 1")


@pytest.mark.parametrize(("command", "parameters", "code", "field"), REFUSALS)
def test_a_refusal_says_its_kind_and_the_parameter_at_fault(
    built, tmp_path, monkeypatch, command, parameters, code, field
):
    gm = built(_in_full_swing)
    events = gm.events()
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        (tmp_path / name).write_text(text, encoding="utf-8")

    with League(gm.location) as league, pytest.raises(LeagueError) as refusal:
        league.execute(command, **parameters)

    assert (refusal.value.code, refusal.value.field) == (code, field)
    assert not re.search(r"`league |--[a-z]", f"{refusal.value.message} {refusal.value.hint}")
    assert gm.events() == events

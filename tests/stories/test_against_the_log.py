"""Two hundred stories, each held against the events as they are stored."""

import json
import re
import tomllib
from collections import defaultdict
from statistics import median

import pytest

from tests.stories import leagues
from tests.support.gm import Gm

FALLS = {
    "pinfall": {"pinfall", "pinfall_alone", "pinfall_even_so", "held_down"},
    "submission": {"submission", "long_submission"},
    "knockout": {"knockout", "out_cold"},
    "disqualification": {"disqualification"},
    "count_out": {"count_out"},
    "stipulation": {"over_the_top", "last_one_out", "thrown_out", "cage", "ladder"},
}
STOCK_MOVES = {
    "body_blow": "right hand|chop|clothesline|forearm|kick to the ribs",
    "flying": "splash|flying elbow|crossbody|missile dropkick",
    "power": "body slam|suplex|backbreaker|powerbomb",
    "drop": "DDT|neckbreaker|bulldog|facebuster",
    "submission": "armbar|sleeper|leg lock|crab",
}
MARKED = re.compile(r"hit\.|fall\.|end\.|belt\.|result\.|flurry|counter|reply|first_blood")


class Logged:
    """One match, from the rows of the log alone."""

    def __init__(self, facts, play, names):
        self.sides = [
            [names[wrestler] for wrestler in side["wrestlers"]]
            for side in facts[0]["booking"]["sides"]
        ]
        self.for_the_belt = bool(facts[0]["booking"]["titles"])
        self.verdict = facts[-1]["verdict"]
        won = self.verdict["winner"]
        self.winners = [] if won is None else self.sides[won]
        self.play, self._names = play, names
        bell = play[0][1]["setup"] if play else {}
        self.sheets = {w["name"]: w["sheet"] for side in bell.get("sides", ()) for w in side}

    def events(self, kind):
        named = lambda value: self._names.get(value, value) if isinstance(value, str) else value  # noqa: E731
        return [{k: named(v) for k, v in data.items()} for t, data in self.play if t == kind]

    def landed(self, name, move):
        """Whether they hit a move that could have this name."""
        sheet, move = self.sheets[name], re.sub("^(the|an?) ", "", move)
        for hit in (hit for hit in self.events("ring.hit") if hit["by"] == name):
            if hit.get("finisher") is not None:
                names = [sheet["finishers"][hit["finisher"]]["name"]]
            else:
                names = [own["name"] for own in sheet["moves"] if own["kind"] == hit["move"]]
                names += STOCK_MOVES.get(hit["move"], "").split("|")
            if move in names:
                return True
        return False


def stories(gm):
    cards = (gm.json(f"card show c{week + 1} --story") for week in range(leagues.WEEKS))
    return {
        story["match"]: " ".join(paragraph["text"] for paragraph in story["paragraphs"])
        for card in cards
        for story in card["story"]["matches"]
    }


@pytest.fixture(scope="module")
def league(built):
    return built(leagues.half_a_year)


@pytest.fixture(scope="module")
def log(league):
    streams, names = defaultdict(list), {}
    for stream, kind, text in league.sql("SELECT stream, type, data FROM events ORDER BY position"):
        streams[stream].append((kind, data := json.loads(text)))
        if kind == "wrestler.entered":
            names[data["wrestler"]] = data["name"]
    return {
        stream: Logged([data for _, data in rows], streams.get(f"{stream}/1", []), names)
        for stream, rows in streams.items()
        if re.fullmatch(r"m\d+", stream)
    }


@pytest.fixture(scope="module")
def told(league):
    return stories(league)


@pytest.fixture(scope="module")
def claims(built, tmp_path_factory):
    """What each story asserts, by loading lines that give their key and slots in place of prose."""
    gm, rows = built(leagues.half_a_year), []
    for name, value in tomllib.loads(gm("commentary show")).items():
        group = {f"{name}.{k}": v for k, v in value.items()} if isinstance(value, dict) else {}
        for key, lines in (group or {name: value}).items():
            wanted = ("a", "finish") if key.startswith(("belt", "result")) else ("a", "b", "move")
            slots = [s for s in wanted if any(re.search(rf"{{{s}[}}.']", one) for one in lines)]
            filled = "".join(f"|{slot}={{{slot}}}" for slot in slots)
            if MARKED.match(key) and not key.startswith("end."):
                rows.append(f"{key} = {json.dumps([f'<{key}{filled}>{n}' for n in range(30)])}")
            elif MARKED.match(key):
                rows.append(f"{key} = {json.dumps([f'<{key}>{n}' for n in range(30)])}")
    (file := tmp_path_factory.mktemp("lines") / "marked.toml").write_text("\n".join(rows))
    gm("commentary load", file)
    return {
        match: [
            (key, dict(slot.split("=") for slot in slots))
            for key, *slots in (claim.split("|") for claim in re.findall("<(.*?)>", text))
        ]
        for match, text in stories(gm).items()
    }


def members(side):
    team = {name.lower(): list(own) for name, own in leagues.TEAMS.items()}
    return sorted(team.get(side.lower()) or re.split(", | and ", side))


def test_there_are_two_hundred_of_every_sort(told, log):
    assert len(told) >= 200
    assert all(told.values())
    finishes = {match.verdict["finish"] for match in log.values()}
    assert finishes >= {*FALLS, "time_limit", "double_count_out"} - {"count_out"}


def test_every_winner_and_finish_is_the_logs(claims, log):
    for identifier, match in log.items():
        finish, said = match.verdict["finish"], claims[identifier]
        falls = [(key[5:], slots) for key, slots in said if key.startswith("fall.")]
        results = [slots for key, slots in said if key.startswith("result.")]
        keys = [key for key, _ in said]
        for result in results:
            assert members(result.get("a", "")) == (sorted(match.winners) or [""]), identifier
            assert result.get("finish", "") in (
                "",
                finish.replace("_out", "-out").replace("_", " "),
            )
        rolled = [(f["by"], f["on"], f["finish"]) for f in match.events("ring.fall")]
        for how, slots in falls if rolled else ():
            assert any(
                (slots.get("a", by), slots.get("b", on)) == (by, on) and how in FALLS[ending]
                for by, on, ending in rolled
            ), identifier
        if not match.play:
            assert results, identifier
        elif not match.winners:
            assert f"end.{finish}" in keys, identifier
        elif "end.most_falls" in keys or match.verdict["score"]:
            assert results, identifier
        else:
            how, slots = falls[-1]
            assert how in FALLS[finish], identifier
            assert slots.get("a", match.winners[0]) in match.winners, identifier
            assert slots.get("b") not in match.winners, identifier


def test_every_title_change_is_told_and_no_other(claims, told, log):
    champion, changes = [], 0
    for identifier, match in log.items():
        crowning = ("belt.won", "belt.claimed", "belt.regained")
        crowned = [slots["a"] for key, slots in claims[identifier] if key in crowning]
        decisive = match.verdict["finish"] not in ("disqualification", "count_out") or not champion
        moved = match.for_the_belt and decisive and match.winners not in ([], champion)
        assert crowned == (match.winners if moved else []), identifier
        assert ("World title" in told[identifier]) == match.for_the_belt, identifier
        if moved:
            champion, changes = match.winners, changes + 1
    assert changes >= 5


def test_every_move_that_is_said_to_land_did(claims, log):
    checked = 0
    for identifier, match in log.items():
        for _, slots in claims[identifier] if match.sheets else ():
            for move in filter(None, re.split(", | and (?=an? |the )", slots.get("move", ""))):
                assert match.landed(slots["a"], move), (identifier, move)
                checked += 1
    assert checked > 1000


def test_the_stock_lines_name_only_moves_that_were_tried(told, log):
    everyone = {name: sheet for match in log.values() for name, sheet in match.sheets.items()}
    finishers = {
        move["name"]: (name, f"finisher_{n}")
        for name, sheet in everyone.items()
        for n, move in enumerate(sheet["finishers"], start=1)
    }
    for identifier, match in log.items():
        tried = {(choice["by"], choice["option"]) for choice in match.events("choice.made")}
        for move, attempt in finishers.items():
            assert move not in told[identifier] or attempt in tried, (identifier, move)


def test_no_sentence_repeats_and_no_slot_is_left(told):
    for identifier, text in told.items():
        sentences = re.split(r"(?<!No\.)(?<=[.!?]) ", text)
        assert len(sentences) == len(set(sentences)), identifier
        assert not re.search(r"[{}]|None|  |\. [a-z]|\b[Tt]hey was", text), text


def test_a_climb_is_not_left_hanging(built, tmp_path):
    gm, file = built(leagues.half_a_year), tmp_path / "lines.toml"
    keys = "climb.cage", "climb.ladder", "climb.higher", "spoiled.climb", "fall.cage", "fall.ladder"
    marks = {key: [f"<{key[0]}|{{a}}>{n}" for n in range(30)] for key in keys}
    file.write_text("\n".join(f"{key} = {json.dumps(lines)}" for key, lines in marks.items()))
    gm("commentary load", file)
    climbs = 0
    for week in (1, 6, 14, 19):  # those of the cages and ladders
        marked = re.findall(r"<(.)\|(.*?)>", json.dumps(gm.json(f"card show c{week} --story")))
        climbs += sum(what == "c" for what, _ in marked)
        assert "c" not in {climber: what for what, climber in marked}.values(), week
    assert climbs >= 4


def test_a_median_singles_story_is_120_to_250_words(told, log):
    singles = [text for match, text in told.items() if sum(map(len, log[match].sides)) == 2]
    assert 120 <= median(len(text.split()) for text in singles) <= 250


def test_the_same_league_gives_the_same_text(league, told, tmp_path):
    league("backup", tmp_path / "copy.db")
    copy = Gm(tmp_path / "copy.db")
    copy("rebuild")
    for card in ("c26", "c2"):
        for story in copy.json(f"card show {card} --story")["story"]["matches"]:
            assert " ".join(part["text"] for part in story["paragraphs"]) == told[story["match"]]

"""What a story says of the league around a match, and the lines that it is told in."""

import re

import pytest

from league.games.engine.beats import Beat
from league.promotion.characters import Character
from league.promotion.storytelling.action import action
from league.promotion.storytelling.backstory import Backstory, Corner, Form, Person
from league.promotion.storytelling.build_up import entrances
from league.promotion.storytelling.phrase_book import stock_lines
from league.promotion.storytelling.plot import plot
from league.promotion.storytelling.voice import Voice, who

LINES = """
stake.defense = "DEFENSE {a} {title} {days} {nth}."
belt.won = "WON {a} from {b}."
belt.saved = "SAVED {a}."
belt.reign_ended = "REIGN {days}."
feud.led = "LED {a} {score}."
feud.ended_ahead = "ENDED {feud} {weeks} {a} {score}."
form.debut = "DEBUT {a}."
form.winning = "WINNING {a} {count}."
after.upset = "UPSET {a} {wins} of {count}."
after.shot = "SHOT {a} {title}."
after.tournament_won = "CUP {a} {tournament}."
edge.handicap = "HANDICAP {a}."
run_in = "RUNIN {a} {b}."
meddle = "MEDDLE {a} {b}."
referee.down = "BUMP."
entrance.team = "TEAM {a}: {members}."
entrance.manager = "MANAGER {manager}."
"""


@pytest.fixture
def marked(gm, tmp_path):
    (tmp_path / "lines.toml").write_text(LINES)
    gm("commentary load", tmp_path / "lines.toml")
    return gm


def story(gm, card="last"):
    told = gm.json(f"card show '{card}' --story")["story"]["matches"][-1]
    return " ".join(paragraph["text"] for paragraph in told["paragraphs"])


def test_a_cage_match_that_ends_a_feud_and_moves_the_belt_says_so(marked):
    marked("title award World Ace --date 2027-01-01")
    marked("feud new Blood Ace Bull --date 2027-01-01")
    marked.result("2027-01-08", "Ace vs Bull", "Bull def. Ace by DQ", "--title World")
    marked.result("2027-02-12", "Ace vs Bull", "Bull def. Ace", "--title World --type cage")
    marked("feud end Blood")
    assert "SAVED Ace." in story(marked, "Show 2027-01-08")
    assert "ENDED" not in story(marked, "Show 2027-01-08")
    told = story(marked)
    assert "cage" in told
    assert "DEFENSE Ace World title 42 days second. LED Bull 1-0." in told
    assert "WON Bull from Ace. REIGN 42 days. ENDED Blood six weeks Bull 2-0." in told


def test_a_streak_an_upset_and_a_debut_are_of_the_time_of_the_match(marked):
    for day in range(1, 5):
        marked.result(f"2027-01-0{day}", "Ace vs Bull", "Ace def. Bull")
    marked.result("2027-01-08", "Ace vs Bull", "Bull def. Ace")
    marked.result("2027-01-15", "Ace vs Crow", "Ace def. Crow")
    assert "WINNING Ace four." in story(marked, "Show 2027-01-08")
    assert "UPSET Bull no wins of four." in story(marked, "Show 2027-01-08")
    assert "DEBUT" not in story(marked, "Show 2027-01-01")
    assert "DEBUT Crow." in story(marked)
    assert "WINNING" not in story(marked)


def test_teams_managers_title_shots_and_tournaments_are_told(marked):
    marked("wrestler new Slick")
    marked("team new Aces Ace Bull --manager Slick")
    marked.result("2027-01-01", "Aces vs Crow & Duke", "Aces def. Crow & Duke")
    assert "TEAM Aces: Ace and Bull. MANAGER Slick." in story(marked)
    marked.result("2027-01-08", "Ace vs Crow", "Crow def. Ace", "--shot World")
    assert "SHOT Crow World title." in story(marked)
    marked("tournament new Cup --type knockout Ace Duke")
    marked("tournament book Cup --from 2027-01-15")
    marked("match record m3 'Duke def. Ace'")
    assert "the final" in story(marked)
    assert "CUP Duke Cup." in story(marked)


def test_an_edge_and_the_angles_are_told_in_their_order(marked):
    marked("card new Night --date 2027-01-08")
    marked("card book Night 'Ace vs Bull'")
    marked("match edge m1 Bull --endurance=-2 --reason Ribs")
    for number, what in enumerate(
        ("manager Duke against Ace", "run-in Crow against Bull"), start=1
    ):
        marked(f"angle new m1 {what} --at {number}")
    marked("angle new m1 referee down --at 3")
    assert not re.search("Crow|Duke", marked("card show Night --story"))
    marked("card run Night --seed 1")
    assert re.search("HANDICAP Bull.*MEDDLE Duke Ace.*RUNIN Crow Bull.*BUMP", story(marked))


def test_a_match_is_told_as_before_once_its_wrestler_is_merged(gm):
    gm("card new Night --date 2027-01-08")
    gm("card book Night 'Ace vs Bull'")
    gm("card run Night --seed 1")
    before = story(gm)
    gm("wrestler new Double")
    gm("wrestler merge Bull Double")
    assert story(gm) == before


def test_a_write_up_stands_between_the_build_up_and_the_result(gm):
    gm.result("2027-01-08", "Ace vs Bull", "Ace def. Bull by submission", "--title World")
    gm("match write-up m1 --text 'They fought *all* night.'")
    shown = gm("card show last --story --format html")
    assert re.search(r"vacant.*They fought <em>all</em> night.*by submission", shown, re.S)


def test_a_corrected_match_is_told_with_the_result_that_stands(gm):
    gm("card new Night --date 2027-01-08")
    gm("card book Night 'Ace vs Bull' --title World")
    assert story(gm, "Night") == ""
    (winner,) = gm.json("card run Night --seed 1")["matches"][0]["result"]["winners"]
    other = "Ace" if winner == "Bull" else "Bull"
    gm(f"match overturn m1 '{other} def. {winner} by DQ' --reason Rope")
    after = story(gm).partition("overturned the result of the night. ")[2]
    assert re.match(rf"(The match went to )?{other} .*by disqualification", after)
    gm("match void m1 --reason Wrong")
    assert story(gm, "Night") == ""


@pytest.mark.parametrize("form", ["text", "markdown", "discord", "bbcode", "html"])
def test_the_whole_show_is_in_its_order_in_every_format(gm, form):
    gm("wrestler edit Ace --alignment heel --theme Thunder --hometown Hull")
    gm("card new Night --date 2027-01-08")
    gm("segment new Night Signing --text 'The table goes over.'")
    gm("card book Night 'Ace vs Bull' --title World")
    gm("card run Night --seed 1")
    gm("match closing-word m1 --text 'What a **night** it was'")
    gm("card new Later --date 2027-01-15")
    gm("card book Later 'Crow vs Duke'")
    shown = gm(f"card show Night --story --format {form}")
    parts = [
        "Night, 2027",
        "The table goes over",
        "Ace vs Bull",
        "vacant",
        "NEW CHAMPION",
        "What a",
    ]
    places = [
        shown.index(part) for part in (*parts, "The aftermath", "Next: Later", "Crow vs Duke")
    ]
    assert places == sorted(places)


def test_spoiler_marks_hide_all_that_gives_a_rumble_away(gm):
    gm.enter("Echo")
    gm("card new Night --date 2027-01-08")
    gm("card book Night 'Ace vs Bull vs Crow vs Duke vs Echo' --type rumble")
    gm("card run Night --seed 1")
    open_text = re.sub(
        r"\|\|.*?\|\|", "", gm("card show Night --story --format discord --spoilers")
    )
    assert not re.search("won|Put out|elimination|outlasted|field of", open_text)


def test_a_rumble_has_its_table_and_its_result_reads_back(gm, empty, tmp_path):
    gm.enter("Echo")
    gm("card new Night --date 2027-01-08")
    gm("card book Night 'Ace vs Bull vs Crow vs Duke vs Echo' --type rumble")
    result = gm.json("card run Night --seed 1")["matches"][0]["result"]
    field = gm.json("card show Night --story")["story"]["matches"][0]["entrants"]
    assert [one["name"] for one in field] == ["Ace", "Bull", "Crow", "Duke", "Echo"]
    # One comes in every four rounds of 15 seconds.
    assert [one["entered"] // 60 for one in field] == [0, 0, 1, 2, 3]
    assert sorted(one["out"] or 5 for one in field) == [1, 2, 3, 4, 5]
    (winner,) = (one for one in field if one["out"] is None)
    assert ([winner["name"]], winner["left"]) == (result["winners"], result["seconds"])
    assert sum(one["eliminations"] for one in field) == 4
    assert "Put out by" in gm("match show m1")
    line = gm("card show Night --format text").splitlines()[3]
    assert line.startswith(f"{winner['name']} won the 5-wrestler rumble against ")
    gm("card book Night 'Ace vs Bull vs Crow vs Duke vs Echo' --type rumble --force")
    again = gm.json("match record m2", line)["result"]
    assert (again["winners"], again["finish"]) == (result["winners"], "stipulation")


def test_the_printed_lines_load_again_and_the_stock_ones_clear_them(gm, tmp_path):
    stock, own = tmp_path / "stock.toml", tmp_path / "own.toml"
    stock.write_text(gm("commentary show"))
    own.write_text('fall.cage = "{a} got \\"out\\"."\nreply = ["Ha, {move}."]')
    assert "Loaded 2 lines" in gm("commentary load", own)
    lines, events = gm.json("commentary show"), gm.events()
    assert lines == {"lines": {"fall.cage": ['{a} got "out".'], "reply": ["Ha, {move}."]}}
    own.write_text(gm("commentary show"))
    gm("commentary load", own)
    assert (gm.json("commentary show"), gm.events()) == (lines, events)
    gm("commentary load", stock)
    assert gm.json("commentary show") == {"lines": {}}


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ('\n[fall]\npinfal = ["Out."]', 'lines.toml:3: Nothing is told under "fall.pinfal"'),
        ('reply = ["{title}"]', "A line of reply has {title}"),
        ('reply = ["{a.__class__}"]', "it can have {a"),
        ('reply = ["{a"]', "stray brace"),
        ("reply = 3", "not a list of lines"),
        ('reply = ["\\u001b[31m"]', "control character"),
        (f'reply = ["{"a" * 301}"]', "too long"),
    ],
)
def test_a_bad_line_is_refused_by_its_place(gm, tmp_path, text, fault):
    (tmp_path / "lines.toml").write_text(text)
    assert fault in gm.refused("commentary load", tmp_path / "lines.toml")


def test_a_feuds_score_is_not_given_to_a_partner_from_outside_it(gm, tmp_path):
    (tmp_path / "lines.toml").write_text('feud.ahead = "AHEAD {a} of {b}."')
    gm("commentary load", tmp_path / "lines.toml")
    gm("feud new Blood Ace Crow --date 2027-01-01")
    gm.result("2027-01-08", "Ace & Bull vs Crow & Duke", "Ace & Bull def. Crow & Duke")
    assert "AHEAD Ace of Crow." in story(gm)


def test_a_shoot_fight_is_announced_as_one_with_its_type(gm):
    gm.result("2027-01-08", "Ace vs Bull", "Ace def. Bull", "--rules pccs --type 'no-dq ambush'")
    assert re.search("shoot.*no disqualifications", story(gm))


def test_a_finisher_is_described_for_its_winner_and_not_for_every_loser():
    character = Character(finishers={"Slam": "a thud"})
    cast = {name: Person(name, character, Form(matches=9)) for name in ("Ann", "Bo")}
    corners = Corner(("Ann",)), Corner(("Bo",))
    match = Backstory("m1", "finished", None, False, "singles", corners, cast)
    beats = [
        Beat("hit.finisher", 1, 15, "Bo", "Ann", "the Slam"),
        Beat("hit.finisher", 9, 135, "Ann", "Bo", "the Slam"),
        Beat("fall.pinfall", 12, 180, "Ann", "Bo"),
        Beat("end.pinfall", 12, 180, "Ann"),
    ]
    lines = {"hit.finisher": ["{a} hit."], "hit.finisher_described": ["{a}: {description}."]}
    assert [p.text for p in action(Voice(lines, {}, ""), match, beats)] == ["Bo hit. Ann: a thud."]


@pytest.mark.parametrize(("key", "count"), [("face", 8), ("heel", 6), ("tweener", 4)])
def test_no_entrance_comes_round_again_within_three_weeks(key, count):
    ann, said = who(Person("Ann"), in_full=True), []
    for week in range(3):
        voice = Voice(stock_lines(), {}, f"Week {week}", week)
        slots = {"a": ann, "theme": "Boom", "hometown": "Hull"}
        said += (voice.say(f"entrance.{key}", **slots) for _ in range(count))
    assert len(set(said)) == 3 * count


def test_in_a_crowded_ring_a_line_names_both_unless_they_have_just_been():
    ann, bo, cy = (who(Person(name)) for name in ("Ann", "Bo", "Cy"))
    voice = Voice({"hit": ["{a} hit {b}.", "{a} struck {b}.", "{a} hit home."]}, {}, "")
    voice.new_match(crowded=True)
    said = [voice.say("hit", a=ann, b=b) for b in (bo, cy, bo, bo)]
    assert [text.split()[-1] for text in said] == ["Bo.", "Cy.", "Bo.", "home."]


def test_a_sentence_about_two_is_not_followed_by_a_pronoun_for_one():
    a = who(Person("Ann", Character(pronouns="she/her")))
    b = who(Person("Bo", Character(pronouns="he/him")))
    voice = Voice({"start": ["{a} and {b} began."], "hit": ["{a} hit home."]}, {}, "")
    assert [voice.say(key, a=a, b=b) for key in ("start", "hit")][1] == "Ann hit home."


def test_a_run_of_misses_is_folded_into_one_beat():
    misses = [Beat("miss.grapple", n, 15 * n, *("ab", "ba")[n % 2]) for n in range(1, 6)]
    (passage,) = plot([*misses, Beat("end.time_limit", 6, 90)], 2, (), big=False)
    assert [(beat.kind, beat.detail) for beat in passage.beats] == [("misses.both", "five")]


@pytest.mark.parametrize(("pronouns", "word"), [("he/him", "him"), ("she/her", "Bo"), (None, "Bo")])
def test_short_names_are_used_and_pronouns_only_where_they_are_clear(pronouns, word):
    a = who(Person("Ann Vil", Character(short_name="Ann", pronouns="she/her")))
    b = who(Person("Bo Lder", Character(short_name="Bo", pronouns=pronouns)))
    lines = {"hit": ["{a} hit {b}."], "pin": ["{a} pinned {b}."], "end": ["That beat {b.them}."]}
    voice = Voice(lines, {}, "")
    said = [voice.say(key, a=a, b=b) for key in ("hit", "pin", "end", "hit")]
    assert said == ["Ann hit Bo.", "She pinned Bo.", f"That beat {word}.", ""]


@pytest.mark.parametrize(
    ("theme", "told"),
    [
        ('"Zombie"', "Zombie"),
        ("“Zombie”", "Zombie"),
        ("'Zombie'", "Zombie"),
        ('"Zombie" by The Cranberries', "'Zombie' by The Cranberries"),
        ("'Round and Rockin' On", "'Round and Rockin' On"),
    ],
)
def test_a_theme_is_quoted_once(theme, told):
    cast = {name: Person(name, Character(theme=theme), Form()) for name in ("Ann",)}
    match = Backstory("m1", "finished", None, False, "singles", (Corner(("Ann",)),), cast)
    voice = Voice({"entrance.plain": ['It was "{theme}".']}, {}, "")
    assert list(entrances(voice, match, ())) == [f'It was "{told}".']


@pytest.mark.parametrize(
    ("written", "told"),
    [
        ("A huge release suplex.", "a huge release suplex"),
        ("Running knee", "running knee"),
        ("She goes up top", "she goes up top"),
        ("German suplex", "German suplex"),
        ("Big Tom goes up top", "Big Tom goes up top"),
        ("DDT", "DDT"),
        ("Big Ben strikes", "Big Ben strikes"),
        ("A German suplex", "a German suplex"),
        ("A.J. goes up top", "A.J. goes up top"),
        ("He-Man slam", "He-Man slam"),
        ("She's up top", "she's up top"),
        ("I go up top", "I go up top"),
    ],
)
def test_a_description_keeps_its_capital_only_for_what_may_be_a_name(written, told):
    character = Character(finishers={"Slam": written})
    cast = {name: Person(name, character, Form(matches=9)) for name in ("Big Tom", "Bo")}
    corners = Corner(("Big Tom",)), Corner(("Bo",))
    match = Backstory("m1", "finished", None, False, "singles", corners, cast)
    beats = [
        Beat("hit.finisher", 9, 135, "Big Tom", "Bo", "the Slam"),
        Beat("fall.pinfall", 12, 180, "Big Tom", "Bo"),
        Beat("end.pinfall", 12, 180, "Big Tom"),
    ]
    voice = Voice({"hit.finisher_described": ["{a}: {description}."]}, {}, "")
    assert f"Big Tom: {told}." in " ".join(one.text for one in action(voice, match, beats))

import pytest

from tests.support.requirements import ROOT

SAMPLE = ROOT / "fixtures" / "past-results.csv"
WEEK = "Week 1, 2027-01-08\n"


@pytest.fixture
def file(tmp_path):
    def write(text, name="results.txt"):
        (path := tmp_path / name).write_text(text, "utf-8")
        return path

    return write


def lines(gm):
    return [match["line"] for card in gm.json("card list") for match in card["matches"]]


def test_a_file_brings_its_cards_wrestlers_teams_and_titles(either):
    report = either.json("results import --create-missing", SAMPLE)
    assert (report["added"], report["new_cards"]) == (8, 3)
    assert report["new"]["look_alikes"] == [["Kid Commet", "Kid Comet"]]
    assert either.reigns() == [("Iron Anvil", "2025-06-07", 2)]
    assert either.reigns("Tag Team") == [("Big Tom & Scrapyard Sal", "2025-06-07", 1)]
    events = either.events()
    assert either.json("results import", SAMPLE)["already_in"] == 8
    assert either.events() == events


def test_a_preview_writes_nothing_and_an_import_is_one_operation(empty):
    before = empty.events(), empty.reports()
    assert "Kid Comet def. Doc Sly" in empty("results import --create-missing --dry-run", SAMPLE)
    assert (empty.events(), empty.reports()) == before
    empty("results import --create-missing", SAMPLE)
    after = empty.reports()
    assert len(empty.json("match list --as-of 2025-09-13")) == 6
    empty("undo")
    assert empty.reports() == before[1]
    empty("redo")
    empty("rebuild")
    assert empty.reports() == after


def test_every_problem_is_told_at_once_and_an_unknown_name_only_once(gm, file):
    text = "Bul def. Ace\nBul def. Crow\nAce def. Ace\nAce and Crow\nTV title match: Ace def. Duke"
    refusal = gm.refused("results import", file(WEEK + text))
    assert [line.split(":")[2] for line in refusal.splitlines() if "Error" in line] == list("2456")
    assert "did you mean Bull?" in refusal
    assert "--create-missing" in refusal


def test_a_same_day_rematch_is_kept_and_a_longer_file_adds_only_what_is_new(gm, file):
    gm("results import", file(WEEK + "Ace def. Bull\n" * 2))
    longer = WEEK + "Crow def. Duke\nBull def. Ace\n" + "Ace def. Bull\n" * 3
    report = gm.json("results import", file(longer))
    assert (report["added"], report["already_in"]) == (3, 2)
    assert [line.split()[0] for line in lines(gm)] == ["Crow", "Bull", "Ace", "Ace", "Ace"]


def test_a_rematch_on_another_card_that_day_is_kept(gm, file):
    gm("results import", file("Matinee, 2027-01-08\nAce def. Bull"))
    assert gm.json("results import", file("Evening, 2027-01-08\nAce def. Bull"))["added"] == 1


def test_a_result_that_contradicts_the_league_is_refused(gm, file):
    gm("results import", file(WEEK + "Ace def. Bull"))
    assert "m1 is already in" in gm.refused("results import", file(WEEK + "Bull def. Ace"))


@pytest.mark.parametrize(
    "change",
    [
        "match overturn m1 'Bull def. Ace' --reason x",
        "match void m1 --reason x",
        "card edit c1 --name Opener --date 2027-01-09",
        "wrestler rename Ace Deuce",
        "wrestler merge Ace Crow",
    ],
)
def test_the_same_file_does_not_take_back_a_correction(gm, file, change):
    gm("results import", source := file(WEEK + "Ace def. Bull"))
    gm(change)
    events = gm.events()
    gm("results import", source)
    assert gm.events() == events


@pytest.mark.parametrize("card", ["Week 1", ""])
def test_a_booked_match_gets_its_result_and_says_who_was_on_which_side(gm, file, card):
    gm("card new 'Week 1' --date 2027-01-08")
    gm("card book c1 'Bull & Crow vs Ace'")
    gm("card book c1 'Duke vs Ace' --force")
    rows = ["Ace def. Duke,World", "Ace def. Bull and Crow,"]
    text = "\n".join(["date,card,result,title", *(f"2027-01-08,{card},{row}" for row in rows)])
    gm("results import", file(text, "results.csv"))
    assert lines(gm) == ["Ace def. Bull & Crow by pinfall", "Ace def. Duke by pinfall"]
    assert gm.reigns() == [("Ace", "2027-01-08", 0)]


def test_an_old_result_keeps_the_name_of_the_day(gm, file):
    gm("wrestler alias Ace 'The Masked Card'")
    gm("results import", file(WEEK + "the masked card def. BULL"))
    assert lines(gm) == ["The Masked Card def. Bull by pinfall"]
    assert gm.json("wrestler show Ace")["record"]["wins"] == 1


def test_a_champions_mark_means_the_belt_that_they_hold(gm, file):
    gm("title award World Ace --date 2027-01-01")
    results = [
        "Ace (c) def. Duke",
        "Bull def. Ace (c) by DQ",
        "Bull d. Ace (c) (21:40) - TITLE CHANGE !!!",
        "Crow def. Bull (c)",
        "Duke (c) def. Ace",
    ]
    text = "".join(f"Show, 2027-02-0{day}\n{line}\n" for day, line in enumerate(results, 1))
    [note] = gm.json("results import", file(text))["notes"]
    assert gm.reigns() == [
        ("Ace", "2027-01-01", 2),
        ("Bull", "2027-02-03", 0),
        ("Crow", "2027-02-04", 0),
    ]
    assert ":10: This speaks of a title" in note


def test_an_earlier_result_that_strands_a_later_match_needs_the_gms_word(gm, file):
    gm.result("2027-02-01", "Crow vs Duke", "Crow def. Duke", "--title World")
    source = file(WEEK + "World title match: Ace def. Bull")
    assert "m1" in gm.refused("results import", source)
    gm("results import --later void", source)
    assert gm.json("match show m1")["status"] == "void"


def test_an_unknown_match_type_is_noted_and_the_result_kept(gm, file):
    text = "date,result,type\n2027-01-08,Ace def. Bull,Steel Cage\n2027-01-08,Crow def. Duke,Mud"
    [note] = gm.json("results import", file(text, "results.csv"))["notes"]
    assert "Mud" in note
    assert [match["type"] for match in gm.json("card show c1")["matches"]] == ["cage", "singles"]


def test_a_card_past_the_limit_is_refused(gm, file):
    assert "more than 200" in gm.refused("results import", file(WEEK + "Ace def. Bull\n" * 201))


def _varied(gm):
    gm("init Test")
    gm.enter("Ace", "Bull", "Crow", "Duke", "*Star* [b]", "=Sum_1_")
    gm("team new 'Aces and Eights' Ace Bull")
    gm("title new World")
    gm("title new 'Tag Team' --tag")
    for sides, result, flags in [
        ("Ace vs Bull (w/ Duke)", "Bull def. Ace by submission (12:34)", "--title World"),
        ("Aces and Eights vs Crow & Duke", "Aces and Eights def. Crow", "--title 'Tag Team'"),
        ("=Sum_1_ vs *Star* [b] vs Crow", "=Sum_1_ def. *Star* [b]", "--type ladder"),
        ("Ace vs Crow & Duke", "Ace def. Crow & Duke by DQ", ""),
        ("Bull vs Crow", "Bull vs Crow - time limit draw (30:00)", "--title World"),
        ("Ace vs Duke", "Duke def. Ace [2:1]", "--type '2/3 falls'"),
    ]:
        gm.result("2027-01-08", sides, result, flags)
    gm("segment new c1 'Ace def. Bull, he says' --with Ace --text 'Crow beat Duke'")


@pytest.mark.parametrize("form", ["csv", "text", "markdown", "discord", "bbcode"])
def test_our_own_cards_read_back_here_and_elsewhere(built, empty, file, form):
    gm = built(_varied)
    source, events = file(gm(f"card show c1 --format {form}"), "card"), gm.events()
    gm("results import", source)
    assert gm.events() == events
    empty.enter("*Star* [b]")
    empty("results import --create-missing", source)
    assert lines(empty) == lines(gm)
    assert [empty.reigns(t) for t in ("World", "Tag Team")] == [
        gm.reigns(t) for t in ("World", "Tag Team")
    ]


@pytest.mark.parametrize("form", ["csv", "text", "markdown", "discord", "bbcode"])
def test_a_card_pasted_with_unplayed_and_void_matches_reads_back(built, file, form):
    gm = built(_varied)
    gm("card book c1 'Ace vs Crow' --force --title World")
    gm("match void m4 --reason x")
    source = file(gm(f"card show c1 --with standings,xp --format {form}"), "card")
    assert gm.json("results import", source)["already_in"] == 5


def test_a_result_that_a_rewind_has_changed_is_passed_over(gm, file):
    gm("card new 'Week 1' --date 2027-01-08")
    gm("card book next 'Ace vs Bull'")
    first = gm.json("match run m1 --seed 1")
    old = file(f"{WEEK}{first['line']}\n")
    for seed in range(2, 30):
        gm("match rewind m1 --reason 'the wrong sheet'")
        gm(f"match run m1 --seed {seed}")
        if gm.json("match show m1")["result"]["winners"] != first["result"]["winners"]:
            break
    else:
        pytest.fail("no new take had another winner")
    events = gm.events()
    assert gm.json("results import", old)["already_in"] == 1
    assert gm.events() == events
    assert "already in" in gm.refused("results import", file(f"{WEEK}Ace def. Bull by forfeit\n"))


@pytest.mark.parametrize("final", ["2027-01-08", "2027-01-15"])
def test_a_tournament_advances_as_its_results_are_read(gm, file, final):
    gm("tournament new Cup --type knockout --title World Ace Bull Crow Duke")
    for number, date in enumerate(["2027-01-08", final], start=1):
        if not any(card["date"] == date for card in gm.json("card list")):
            gm(f"card new 'Night {number}' --date {date}")
        gm(f"tournament book Cup --card {gm.json('card list')[-1]['id']}")
    rows = f"2027-01-08,Ace def. Duke\n2027-01-08,Crow def. Bull\n{final},Crow def. Ace\n"
    results = file(f"date,result\n{rows}", "results.csv")
    report = gm.json("results import", results)
    assert (report["added"], report["new_cards"], report["notes"]) == (3, 0, [])
    assert (gm.json("tournament show Cup")["winner"], len(lines(gm))) == ("Crow", 3)
    assert gm.reigns() == [("Crow", final, 0)]
    assert gm.json("results import", results)["already_in"] == 3


def _one_of_each_game(gm):
    gm("init Mixed")
    gm.enter("Ace", "Bull", "Crow", "Dart")
    gm("card new 'Week 1' --date 2027-01-08")
    gm("card book c1 'Ace vs Bull' --rules pccs --type no-dq --time-limit 5")
    gm("card book c1 'Crow vs Dart'")
    gm("card book c1 'Ace vs Dart' --rules pccs --force")
    gm("match record m1 'Ace def. Bull by knockout'")
    gm("match record m2 'Crow def. Dart'")


@pytest.mark.parametrize("form", ["csv", "text", "markdown", "discord", "bbcode"])
def test_a_pasted_card_keeps_the_rules_of_each_match(built, empty, file, form):
    pasted = built(_one_of_each_game)(f"card show c1 --format {form}")
    empty("results import --create-missing", file(pasted, "card"))
    assert [match["rules"] for match in empty.json("match list")] == ["pccs", "wrestling"]


def test_a_pasted_result_is_booked_under_the_rules_of_its_remark(gm, file):
    gm("card new 'Week 1' --date 2027-01-08")
    pasted = "Ace def. Bull by KO\n> PCCS rules\nCrow def. Ace\n> Crow rules"
    gm("card record c1 --book-missing", file(pasted))
    assert [match["rules"] for match in gm.json("match list")] == ["pccs", "wrestling"]


def test_rules_that_league_lacks_get_a_note(gm, file):
    table = file("date,result,rules\n2027-01-08,Ace def. Bull,Texas Death")
    [note] = gm.json("results import", table)["notes"]
    assert 'no set of rules called "Texas Death"' in note
    assert gm.json("match show m1")["rules"] == "wrestling"

def score(gm, flags=""):
    feud = gm.json(f"feud show Blood {flags}")
    return [side["wins"] for side in feud["sides"]], feud["undecided"]


def test_a_feud_gathers_its_rivals_matches_and_segments_between_its_dates(either):
    gm = either
    gm.enter("Ace", "Bull", "Crow", "Duke")
    gm.result("2027-01-01", "Ace vs Bull", "Ace def. Bull")
    gm("feud new Blood Ace Bull --date 2027-01-08")
    gm.result("2027-01-08", "Ace vs Bull", "Bull def. Ace")
    gm.result("2027-01-15", "Ace & Crow vs Bull & Duke", "Bull & Duke def. Ace & Crow")
    gm.result("2027-01-15", "Ace & Bull vs Crow & Duke", "Ace & Bull def. Crow & Duke")
    gm.result("2027-01-22", "Ace vs Bull vs Crow", "Crow def. Ace and Bull")
    gm("segment new last Brawl --with Ace --with Bull")
    gm("segment new last Interview --with Ace --with Crow")
    gm("feud end blood")
    gm.result("2027-01-29", "Ace vs Bull", "Ace def. Bull")

    (feud,) = gm.json("feud list")
    assert [match["id"] for match in feud["matches"]] == ["m2", "m3", "m5"]
    assert [segment["title"] for segment in feud["segments"]] == ["Brawl"]
    assert score(gm) == ([0, 2], 1)
    assert score(gm, "--as-of 2027-01-08") == ([0, 1], 0)
    assert gm.json("feud show f1 --as-of 2027-01-08")["running"]
    assert gm.json("feud list --as-of 2027-01-07") == []
    gm("rebuild")
    assert gm.json("feud list") == [feud]


def test_the_score_follows_corrections(gm):
    gm("feud new Blood Ace Bull")
    match = gm.result("2027-01-01", "Ace vs Bull", "Ace def. Bull")
    gm(f"match overturn {match} 'Bull def. Ace by DQ' --reason tape")
    assert score(gm) == ([0, 1], 0)
    gm(f"match void {match} --reason tape")
    assert score(gm) == ([0, 0], 0)


def test_a_side_can_be_a_team_or_partners(gm):
    gm("team new Birds Ace Crow")
    sides = gm.json("feud new Blood Birds 'Bull & Duke'")["sides"]
    assert [side["wrestlers"] for side in sides] == [["Ace", "Crow"], ["Bull", "Duke"]]


def test_a_merged_wrestler_keeps_their_feud_and_is_never_their_own_rival(gm):
    gm("feud new Blood Ace Bull")
    gm("feud new Mirror Bull Crow Duke")
    gm("wrestler merge Bull Crow")
    rivals = [[side["wrestlers"] for side in feud["sides"]] for feud in gm.json("feud list")]
    assert rivals == [[["Ace"], ["Crow"]], [["Crow"], ["Duke"]]]


def test_an_ended_feud_can_be_rekindled_or_its_end_undone(gm):
    gm("feud new Blood Ace Bull")
    assert "still running" in gm.refused("feud new BLOOD Ace Crow")
    gm("feud end Blood")
    assert "already ended" in gm.refused("feud end Blood")
    gm("undo")
    gm("feud end Blood")
    gm("feud new Blood Ace Bull")
    assert gm.json("feud show Blood")["id"] == "f2"


def test_a_feud_that_makes_no_sense_is_refused(gm):
    assert "two rivals" in gm.refused("feud new Blood Ace")
    assert "twice" in gm.refused("feud new Blood Ace ace")
    assert "did you mean Bull" in gm.refused("feud new Blood Ace Bul")
    gm("feud new Blood Ace Bull --date 2027-02-01")
    assert "can't end" in gm.refused("feud end Blood --date 2027-01-01")


def test_a_feud_goes_when_its_only_rivals_turn_out_to_be_one_person(gm):
    gm("feud new Grudge Ace Bull")
    assert "Grudge is dropped" in gm.tries("wrestler merge Ace Bull").err
    assert gm.json("feud list") == []
    gm("undo")
    assert len(gm.json("feud show Grudge")["sides"]) == 2

"""Title shots, write-ups and closing words."""

OWED = "A shot at World is owed to {}, for winning a match at Night."


def _owed(gm):
    return [line for line in gm.json("status")["attention"] if line.startswith("A shot")]


def test_a_title_shot_goes_to_the_winner_and_follows_a_correction(night):
    night("title award World Crow")
    assert "for a shot at the World title" in night("match edit m2 --shot World")
    assert night.json("match edit m2 --type cage")["shot"] == "World"
    night("match record m2 'Ace def. Bull'")
    assert _owed(night) == [OWED.format("Ace")]
    night("match overturn m2 'Bull def. Ace by DQ' --reason Chair")
    assert _owed(night) == [OWED.format("Bull")]
    night("card new Later --date 2027-01-15")
    assert "A title shot is owed to Bull" in night("card suggest Later")
    night("card book Later 'Crow vs Bull' --title World")
    night("match record m3 'Crow def. Bull'")
    assert _owed(night) == []


def test_a_draw_earns_no_shot(night):
    night("match edit m2 --shot World")
    night("match record m2 'Ace vs Bull - draw'")
    assert _owed(night) == []


def test_a_shot_must_fit_the_match(night):
    assert "itself is at stake" in night.refused("match edit m2 --shot World --title World")
    assert "singles title" in night.refused("card book c1 'Ace & Bull vs Crow & Duke' --shot World")
    night("match edit m2 --shot World")
    assert night.json("match edit m2 --shot none")["shot"] is None


def test_a_recorded_match_carries_a_write_up_and_any_match_a_closing_word(night):
    assert "no result yet" in night.refused("match closing-word m1 --text Soon")
    night("match record m1 'Crow def. Duke'")
    night("match run m2 --seed a")
    assert "was rolled" in night.refused("match write-up m2 --text Words")
    night("match write-up m1 --text 'A *classic*.'")
    night("match closing-word m2 --text 'They shake **hands**.'")
    assert "A <em>classic</em>." in night("match show m1 --format html")
    assert "They shake [b]hands[/b]." in night("match show m2 --format bbcode")
    assert night.json("match write-up m1 --text ''")["write_up"] is None
    assert "classic" not in night("match show m1")

"""`card run` and the rounds of a tournament that aren't known until it plays the ones before."""


def test_one_run_plays_every_round_that_is_kept_for_the_card(gm):
    gm("tournament new Cup --type knockout Ace Bull Crow Duke")
    gm("card new Night --date 2027-01-08")
    for number in (1, 2):
        gm(f"tournament book Cup --card Night --round {number}")
    matches = gm.json("card run Night --seed 1")["matches"]
    assert [match["status"] for match in matches] == ["finished"] * 3
    assert [gm.json("tournament show Cup")["winner"]] == matches[-1]["result"]["winners"]


def test_a_card_kept_for_a_later_round_says_so(gm):
    gm("tournament new Cup --type knockout Ace Bull Crow Duke")
    gm("tournament book Cup --from 2027-01-08")
    assert "earlier rounds first" in gm.refused("card run c2")

def thrown(gm, flags):
    """What Sam's pass and its catch each needed, and whether they were made."""
    report = gm.json(f"bowl pass Sam {flags}")
    return [c and (c["target"], c["success"]) for c in (report["throw"], report["catch"])]


def test_only_a_pass_that_is_on_target_has_a_catch(episode):
    assert thrown(episode, "--to Tess --range long --roll 5,3") == [(5, True), (3, True)]
    assert thrown(episode, "--to Tess --roll 3") == [(4, False), None]


def test_a_team_reroll_of_a_pass_brings_the_catch_which_can_be_rerolled_too(episode):
    episode("bowl pass Sam --to Tess --roll 1")
    assert "Tess tries Catch (needs 3+, accurate pass +1)" in episode("bowl reroll Sam --roll 4,2")
    again = episode.json("bowl reroll Tess --roll 3")
    assert (again["success"], again["rerolls_left"]) == (True, 0)


def test_pass_and_catch_give_a_free_second_try_and_then_no_third(episode):
    episode("bowl character correct Sam --skill Pass --reason Trained")
    episode("bowl character correct Tess --skill Catch --reason Trained")
    report = episode.json("bowl pass Sam --to Tess --roll 1,4,1,2")
    assert (report["throw"]["success"], report["catch"]["success"]) == (True, False)
    assert report["catch"]["rerolls_left"] == 2
    assert "twice" in episode.refused("bowl reroll Tess")
    assert episode.json("bowl check Tess catch --roll 3,4")["success"]
    assert episode.json("bowl audit Reavers")["ok"]


def test_correcting_a_pass_gives_or_takes_away_its_catch(episode):
    episode("bowl pass Sam --to Tess --roll 1")
    episode("bowl correct-die Reavers 1 6 --roll 5 --reason Typo")
    assert "rolls 5 and succeeds" in episode("bowl episode show Reavers")
    episode("bowl correct-die Reavers 1 2 --reason 'Typo again'")
    assert "Catch" not in episode("bowl episode show Reavers")
    assert episode.json("bowl audit Reavers")["ok"]


def test_a_pass_needs_no_catcher_or_episode_but_cannot_be_to_oneself(club):
    assert thrown(club, "--modifier 1 --roll 3") == [(3, True), None]
    assert "themselves" in club.refused("bowl pass Sam --to Sam")

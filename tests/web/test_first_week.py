"""From an empty league to a settled dispute, on phones, with one command typed."""

from tests.support.servers import Server
from tests.web.accessibility import SMALL_PHONE
from tests.web.phones import Phone


def _builds(player, name, **scores):
    player.sees("You have no wrestler yet", "new-player").tap("Build a wrestler")
    player.fill(name=name, move_1="Slam", move_2="Drop", **scores).tick("Tough as Nails")
    player.press("See how they would fare").sees(f"How {name} would fare", "builder")
    player.press("Send to the GM").sees("Waiting for the GM")


def test_a_league_is_started_played_and_put_right_from_phones(empty, tab):
    checked = {}
    gm, sam, kim = (Phone(tab(viewport=SMALL_PHONE, has_touch=True), checked) for _ in range(3))
    with Server(empty) as server:
        gm.joins(server.link, "GM").sees("invite your players", "empty-office").tap("Players")
        links = [server.link]
        for player, name in ((sam, "Sam"), (kim, "Kim")):
            gm.fill(name=name).press("Make their link").sees(f"{name}'s link", "players")
            links.append(gm.page.locator("#link").input_value())
            player.joins(links[-1], name)

        sam.tap("Build a wrestler").fill(strength=10).sees("4 over the budget")
        sam.fill(charisma=1, weight=7).sees("0 of 36 points left. Endurance 48").tap("Your page")
        _builds(sam, "Anvil", strength=8, charisma=4)
        _builds(kim, "Comet", agility=8, weight=4)
        for name in ("Anvil", "Comet"):
            gm.tap("The office").sees("Inbox", "office").tap(f"A new wrestler: {name}")
            gm.sees(f"How {name} would fare", "inbox").press("Put them on the roster")

        gm.tap("Titles").fill(name="World").press("Create the title").sees("Vacant", "titles")
        gm.tap("The office").tap("Make a card").fill(name="Opening Night", date="2027-01-08")
        gm.press("Make the card").fill(side_0="Anvil", side_1="Comet").tick("World")
        gm.press("Book the match").sees("Anvil vs Comet", "card").tap("Anvil vs Comet")
        gm.sees("Play it", "booked-match").tap("The card").press("Roll 1 match")
        gm.tap("Award XP by hand").tick("Anvil", exact=True).fill(points=2, reason="A fine promo")
        gm.press("Award it").sees("Awarded 2 XP to Anvil.", "played-card")
        rolled = empty.json("match show m1")

        sam.tap("Your page").sees("Last result", "own-page").tap("Spend XP").sees("2 XP", "xp")
        sam.press("Buy for 2 XP").sees("Anvil bought +1 Endurance")
        sam.tap("Your page").tap("Standing orders").sees("When to go for a pin", "orders")
        kim.tap("Your page").tap(rolled["line"]).sees("The story", "match").tap("See every roll")
        kim.page.get_by_label("Dispute die 2", exact=True).click()
        kim.sees("Dispute round 1", "dispute").fill(text="That die was cocked")
        kim.press("Open the dispute").sees("Not answered yet")

        other = "Comet" if rolled["result"]["winners"] == ["Anvil"] else "Anvil"
        gm.tap("The office").tap("Anvil vs Comet").sees("That die was cocked", "disputed")
        gm.tap("Overturn the result").fill(winner=other, reason="So it was")
        gm.press("See what would change").sees("Nothing is saved yet", "preview")
        assert empty.json("match show m1") == rolled
        gm.press("Overturn the result").sees("What changed", "corrected")
        assert empty.json("title history World")["holders"] == [other]
        kim.tap("Your page").sees("The GM: So it was")

        gm.tap("The office").tap("History").sees("Overturned", "history").tap("Overturned")
        gm.press("See what would change").sees("Nothing is saved yet", "undo").press("Undo it")
        gm.tap("The office").tap("Roster").sees("Played by Sam", "roster").tap("Anvil")
        gm.sees("Time away", "wrestler")
        for phone in (gm, sam, kim):
            phone.page.close()
        said = server.kill()
    assert empty.json("match show m1") == rolled
    assert empty.json("wrestler show Anvil")["bought_endurance"] == 1
    assert empty.json("verify")["ok"]
    assert {kind: faults for kind, faults in checked.items() if faults} == {}
    assert not [link for link in links if link.rpartition("/")[2] in said]

"""The show's pages on a small phone, in a real browser."""

from urllib.parse import urljoin

from tests.support.servers import Server
from tests.web.accessibility import SMALL_PHONE
from tests.web.phones import Phone


def test_axe_finds_no_serious_fault_on_the_pages_of_a_show(demo, tab):
    demo("card new Rumble --date 2027-06-04")
    demo("card book Rumble 'Tom vs Vex vs Sal vs Knot vs Mika vs Sly' --type rumble")
    demo("card run Rumble --seed a")
    played = demo.json("card show Rumble")["id"]
    demo("card new Night --date 2027-06-11 --deadline '2999-01-01 20:00 Europe/London'")
    match = demo.json("card book Night 'Tom vs Comet' --shot World")["id"]
    card, tom = demo.json("card show Night")["id"], demo.json("wrestler show Tom")["id"]
    demo("wrestler edit Tom --player Pat")
    demo("promo submit Tom --card Night --text", "You're **barred**.")
    demo("promo submit Comet --card Night --text", "A" * 200)
    demo(f"angle new {match} run-in Sly against Tom --at near-fall")
    invitation = demo.json("player invite Pat")["path"]
    checked = {}
    gm, pat = (Phone(tab(viewport=SMALL_PHONE), checked) for _ in range(2))
    with Server(demo) as server:
        gm.joins(server.link, "GM")
        pat.joins(urljoin(server.link, f"/{invitation.lstrip('/')}"), "Pat")
        for phone, path, words in (
            (pat, f"cards/{played}.html", "Put out by"),
            (pat, "cards/c1.html", "The aftermath"),
            (pat, "wrestlers/big-tom.html", "Last Orders"),
            (pat, f"me/promos/{card}", "barred"),
            (gm, f"gm/promos/{card}", "Score it"),
            (gm, f"gm/matches/{match}", "near fall"),
            (gm, "gm/commentary", "lines"),
        ):
            phone.page.goto(urljoin(server.link, f"/{path}"))
            phone.sees(words, path.replace("/", "-"))
        gm.page.goto(urljoin(server.link, f"/gm/cards/{card}"))
        gm.tap("Suggest matches").sees("Book", "suggestions")
        gm.page.goto(urljoin(server.link, f"/gm/wrestlers/{tom}"))
        gm.tap("Character").sees("A new portrait", "character")
        for phone in (gm, pat):
            phone.page.close()
    assert {kind: faults for kind, faults in checked.items() if faults} == {}

"""What only a browser shows of the signed-in pages: where things lie, and what scripts keep."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.servers import Server
from tests.web.phones import Phone

COVERED = """() => [...document.querySelectorAll("main a")].filter((link) => {
    const [box] = link.getClientRects();
    if (!box || !link.checkVisibility()) return false;
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const top = document.elementFromPoint(x, y);
    return top && top.closest("a") !== link;
}).map((link) => link.outerHTML)"""


@pytest.fixture
def office(gm, tab):
    """The GM's phone, and a function that opens a path on it."""
    gm("card new Night --date 2027-01-08")
    gm("card book c1 'Ace vs Bull' --time-limit 1")
    phone = Phone(tab(viewport={"width": 390, "height": 3000}), {})
    with Server(gm) as server:
        phone.joins(server.link, "GM")
        yield phone, lambda path: phone.page.goto(server.url + path)
        phone.page.close()


def test_nothing_that_signing_in_adds_to_a_page_covers_a_link(gm, office):
    phone, visit = office
    gm("match run m1 --seed 1")
    for path in ("dice/m1-1", "matches/m1", "cards/c1", "wrestlers/ace"):
        visit(f"{path}.html")
        assert phone.page.evaluate(COVERED) == []


def test_sending_one_form_keeps_what_is_typed_in_the_others(gm, office):
    phone, visit = office
    for name in ("Ace", "Bull", "Crow"):
        gm(f"promo submit {name} --card c1 --text Words")
    visit("gm/promos/c1")
    boxes = phone.page.locator("[name=points]")
    for place, score in enumerate("687"):
        boxes.nth(place).fill(score)
    for place in range(3):
        with phone.page.expect_navigation():
            phone.page.get_by_role("button", name="Score it").nth(place).click()
        expect(boxes.last).to_have_value("7")
        expect(phone.page.locator("form .unsaved")).to_have_count(2 - place)
        expect(phone.page.locator(".done + .unsaved")).to_have_count(int(place < 2))
    assert [promo["score"] for promo in gm.json("promo list c1")] == [6, 8, 7]


def test_the_builders_refusal_has_the_whole_width_and_no_link_leads_nowhere(office):
    phone, visit = office
    with phone.page.expect_response("**/api/me"):
        visit("me/build")
    expect(phone.page.locator(".your-turn")).to_have_attribute("href", re.compile("/me$"))
    for name, value in {"name": "Jolt", "strength": "9", "weight": "4", "charisma": "1"}.items():
        phone.page.locator(f"[name={name}]").fill(value)
    for number, box in enumerate(phone.page.locator("[name^=move_]").all()):
        box.fill(f"Move {number}")
    # The browser logs a refusal's 400 as an error, and `tab` allows none.
    phone.page.route("**/me/build", lambda route: route.fulfill(response=route.fetch(), status=200))
    phone.press("See how they would fare")
    fault = phone.page.locator(".scores .fault")
    assert fault.bounding_box()["width"] == phone.page.locator(".scores").bounding_box()["width"]
    expect(fault.locator("b")).to_have_css("text-align", "start")


def test_the_ring_labels_its_dice_and_drops_the_note_of_the_bell(gm, office):
    phone, visit = office
    visit("me/ring/m1")
    phone.tick("Ace").press("Ring the bell").sees("Started")
    gm("match run m1")
    expect(phone.page.locator(".result")).to_be_visible()
    expect(phone.page.locator(".done")).to_have_count(0)
    assert phone.page.url.endswith("/me/ring/m1")
    gm("card book c1 'Crow vs Duke'")
    gm("match start m2 --seed 2 --human all --ask all --dice auto")
    gm("match answer m2 body_blow")
    visit("me/ring/m2")
    phone.sees("d10 for body blow")

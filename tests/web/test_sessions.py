"""One account on several devices, and one device with several accounts."""

import pytest

from tests.web.people import serving


@pytest.fixture
def served(gm):
    with serving(gm) as served:
        yield served


def _link(served, name):
    return served.gm.json("player invite", name)["path"]


def _bearing(served, name):
    script, token = served.visitor(), served.gm.json("player token", name)["token"]
    script.client.headers["Authorization"] = f"Bearer {token}"
    return script


def _with_a_copy_of_the_cookie(served, person):
    other = served.visitor()
    other.client.cookies.update(dict(person.client.cookies))
    assert other.open("me").status == 200
    return other


def test_a_used_link_takes_its_own_device_home_and_no_other(served):
    sam, kim, link = served.visitor(), served.join("Kim"), _link(served, "Sam")
    sam.open(link).do("Sign in as Sam")
    assert sam.open(link).path == "/me"
    assert [one.open(link).status for one in (kim, served.visitor())] == [401, 401]


def test_signing_in_as_someone_else_warns_and_ends_the_old_sign_in(served):
    alex = served.join("Alex", "--gm")
    copy = _with_a_copy_of_the_cookie(served, alex)
    assert "sign you out" not in alex.open(_link(served, "Alex")).text
    page = alex.open(_link(served, "Sam"))
    assert "You are signed in here as Alex, and the button would sign you out" in page.text
    assert copy.open("gm").status == 200
    for _ in range(2):  # a second tap carries the new cookie
        assert page.do("Sign in as Sam").path == "/me"
    assert copy.open("gm").status == 401


def test_signing_out_ends_that_sign_in_alone(served):
    phone, laptop = served.join("Sam"), served.join("Sam")
    copy = _with_a_copy_of_the_cookie(served, phone)
    phone.open("me").do("Sign out on this device")
    assert [one.open("me").status for one in (phone, copy, laptop)] == [401, 401, 200]


def test_the_only_gm_can_shut_out_a_lost_phone_and_all_that_it_made(served):
    lost, laptop, sam = served.join("Alex", "--gm"), served.join("Alex"), served.join("Sam")
    script, link = _bearing(served, "Alex"), _link(served, "Alex")
    page = laptop.open("me")
    assert "also has 1 other device, 1 unused link, 1 script token." in page.text
    assert "signed in nowhere else" in page.do("Sign out everywhere else").text
    assert [one.open("me").status for one in (lost, script, laptop, sam)] == [401, 401, 200, 200]
    assert served.visitor().open(link).status == 401
    assert lost.send("sign-out-elsewhere", {}).status == 401


@pytest.mark.parametrize("by_redo", [False, True])
def test_a_players_link_or_token_never_comes_to_open_the_office(gm, served, by_redo):
    sam = served.join("Sam")
    if by_redo:
        gm("player invite Sam --gm")
        gm("undo")
    link, script = _link(served, "Sam"), _bearing(served, "Sam")
    gm("redo" if by_redo else "player invite Sam --gm")
    assert (served.visitor().open(link).status, script.open("gm").status) == (401, 401)
    assert sam.open("gm").status == 200


def test_a_gm_is_told_when_a_new_name_is_someones_already(served):
    page = served.join("Alex", "--gm").open("gm/players")
    served.join("José", "--gm")
    said = page.do("Make their link", name="jose").text
    assert "José has joined already" in said
    assert "signs José in as a GM" in said
    assert "joined already" not in page.do("Make their link", name="Kim").text

"""Links, sign-ins and tokens, and the commands over HTTP."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from league.actions.simulations import cores
from league.web import limits
from tests.support.gm import Gm
from tests.web.people import serving
from tests.web.reading import files_in, visiting

AWARD = {"names": ["Ace"], "points": 2, "reason": "Promo"}


@pytest.fixture
def served(gm):
    gm("wrestler edit Ace --player sam")
    with serving(gm) as served:
        yield served


def _script(served, name):
    script = served.visitor()
    token = served.gm.json("player token", name)["token"]
    script.client.headers["Authorization"] = f"Bearer {token}"
    return script


def test_a_link_is_used_only_by_its_button_and_only_once(gm, served):
    invitation = gm.json("player invite Sam")
    assert (invitation["role"], gm.json("player list")[0]["wrestlers"]) == ("player", ["Ace"])
    preview, sam = served.visitor(), served.visitor()
    assert not preview.open(invitation["path"]).response.cookies
    assert [player["joined"] for player in gm.json("player list")] == [False]
    page = sam.open(invitation["path"]).do("Sign in as Sam")
    cookie = page.response.history[0].headers["Set-Cookie"].lower()
    assert ("httponly" in cookie, "samesite=lax" in cookie, "secure" in cookie) == (
        True,
        True,
        False,
    )
    assert [player["joined"] for player in gm.json("player list")] == [True]
    for again in (preview.open(invitation["path"]), preview.send(invitation["path"], {})):
        assert again.status == 401
        assert "This link has been used" in again.text
        assert "ask the GM for a new link" in again.text


def test_a_second_tap_on_the_button_signs_in_though_the_first_reply_was_lost(gm, served):
    path = gm.json("player invite Sam")["path"]
    form = served.visitor().open(path).filled("Sign in as Sam")
    assert [served.visitor().send(path, form).path for _ in range(2)] == ["/me", "/me"]


def test_of_many_who_press_at_once_only_one_signs_in(gm, served):
    path = gm.json("player invite Sam")["path"]
    with ThreadPoolExecutor(4) as room:
        statuses = room.map(lambda _: served.visitor().send(path, {}).status, range(4))
    assert sorted(statuses) == [200, 401, 401, 401]


@pytest.mark.parametrize(("path", "prefix"), [("/league/", "__Secure-"), ("/", "__Host-")])
def test_the_cookie_is_secure_and_kept_to_its_path_under_https(gm, path, prefix):
    with serving(gm, f"https://example.test{path}") as served:
        page = served.visitor().send(gm.json("player invite Sam")["path"], {})
    assert (page.status, page.path) == (200, f"{path}me")
    cookie, *attributes = page.response.history[0].headers["Set-Cookie"].split("; ")
    assert cookie.startswith(prefix)
    assert {"Secure", f"Path={path}"} <= set(attributes)


def test_links_and_sign_ins_expire(gm, served, wait):
    sam, path = served.join("Sam"), gm.json("player invite Kim")["path"]
    own = sam.run("player.invite", name="Sam").json()["report"]["path"]
    wait(minutes=15)
    assert "This link has expired" in served.visitor().open(own).text
    assert served.visitor().open(path).status == 200
    wait(days=7)
    assert "This link has expired" in served.visitor().open(path).text
    assert sam.open("me").status == 200
    wait(days=173)
    assert "This sign-in has expired. Ask the GM" in sam.open("me").text


@pytest.mark.parametrize("steps", [["player revoke Sam"], ["undo"]])
def test_nothing_brings_back_what_was_revoked(gm, served, steps):
    sam, script = served.join("Sam"), _script(served, "Sam")
    path = gm.json("player invite Sam")["path"]
    for step in (*steps, "redo" if steps == ["undo"] else "undo", "player invite Sam"):
        gm(step)
        assert "This link has been revoked" in served.visitor().open(path).text
        assert (sam.open("me").status, script.client.get("api/me").status_code) == (401, 401)
    assert served.join("Sam").open("me").status == 200


def test_one_kind_of_secret_does_not_stand_for_another(gm, served):
    code = gm.json("player invite Sam")["path"].removeprefix("join/")
    token, client = gm.json("player token Sam")["token"], served.visitor().client
    assert client.get("api/me", headers={"Authorization": f"Bearer {code}"}).status_code == 401
    assert client.post(f"join/{token}").status_code == 401


def test_a_second_gm_is_named_and_nobody_locks_themselves_out(gm, served):
    alex, sam = served.join("Alex", "--gm"), served.join("Sam")
    assert sam.run("player.invite", name="Sam", gm=True).status_code == 403
    alex.open("gm/players").do("Make their link", name="sam", gm=True)
    assert sam.open("gm").status == 200
    for name, parameters in (("player.revoke", {"name": "Sam"}), ("undo", {})):
        assert "lock you out" in sam.run(name, **parameters).json()["error"]
    sam.open("gm/players").do("Revoke them", "Alex")
    assert alex.open("gm").status == 401


def test_a_wrestler_follows_the_player_on_their_sheet(gm, served):
    sam = served.join("Sam")
    gm("wrestler rename Ace Ace2")
    gm("wrestler edit Bull --player SAM")
    assert sam.client.get("api/me").json()["wrestlers"] == ["Ace2", "Bull"]
    gm("wrestler edit Bull --player Kim")
    assert sam.run("wrestler.edit", name="Bull", tactics=["cheat=never"]).status_code == 403


def test_no_secret_is_in_the_database_an_export_or_a_built_site(gm, served, tmp_path):
    alex = served.join("Alex", "--gm")
    code = alex.run("player.invite", "a", name="Sam").json()["report"]["path"][5:]
    token = alex.run("player.token", "b", name="Sam").json()["report"]["token"]
    assert alex.run("player.token", "b", name="Sam").json()["report"]["token"] == token
    gm("site", tmp_path / "site")
    assert "not in an export" in gm("export", tmp_path / "league.jsonl")
    kept = b"".join([*files_in(tmp_path).values(), *files_in(Path(gm.location).parent).values()])
    assert b"Alex" in kept
    assert not [one for one in (code, token, *alex.client.cookies.values()) if one.encode() in kept]


def test_a_command_answers_as_the_command_line_does(gm, served):
    gm("player invite Alex --gm")
    script = _script(served, "Alex")
    trial = script.run("xp.award", **AWARD, dry_run=True).json()
    assert (trial["operation"], trial["report"]) == (
        None,
        gm.json("xp award Ace 2 --reason Promo --dry-run"),
    )
    done = script.run("xp.award", **AWARD).json()
    assert list(done) == ["report", "notices", "changes", "operation"]
    assert done["changes"] == [{"kind": "xp", "subject": "Ace", "before": "0", "after": "2"}]
    assert gm.json("history")[done["operation"] - 1]["actor"] == "Alex"
    assert script.run("xp.ledger", name="Ace").json()["report"] == gm.json("xp ledger Ace")


def test_a_key_gives_the_same_reply_and_writes_once(either):
    either.enter("Ace")
    with serving(either) as served, ThreadPoolExecutor(4) as room:
        alex, bo = served.join("Alex", "--gm"), served.join("Bo", "--gm")
        replies = list(room.map(lambda _: alex.run("xp.award", "k", **AWARD).json(), range(4)))
        assert replies == [replies[0]] * 4
        assert either.json("xp ledger Ace")["balance"] == 2
        assert alex.run("xp.award", "k", **AWARD | {"points": 3}).status_code == 409
        assert bo.run("xp.award", "k", **AWARD).json()["operation"] > replies[0]["operation"]


def test_a_key_is_forgotten_after_two_days(gm, served, wait):
    alex = served.join("Alex", "--gm")
    for days, balance in ((0, 2), (1, 2), (1, 4)):
        wait(days=days)
        alex.run("xp.award", "weekly", **AWARD)
        assert gm.json("xp ledger Ace")["balance"] == balance


@pytest.mark.parametrize(
    ("name", "body", "status", "code", "field"),
    [
        ("xp.spend", '{"name": "Ace", "purchase": "endurance"}', 400, "cant_afford", "purchase"),
        ("xp.spend", '{"name": "Ace"}', 400, "usage", "purchase"),
        ("xp.spend", '{"name": "Zed", "purchase": "endurance"}', 404, "not_found", "name"),
        ("xp.spend", '{"name": "Ace", "date": "2027-01-01"}', 403, "forbidden", "date"),
        ("xp.spend", '{"dry_run": "perhaps"}', 400, "usage", "dry_run"),
        ("xp.spend", "[]", 400, "usage", None),
        ("xp.spend", "{", 400, "usage", None),
        ("xp.spend", "[" * 5000, 400, "usage", None),
        ("xp.spend", " " * (limits.BODY + 1), 413, "too_large", None),
        ("xp.advise", '{"name": "Ace", "matches": 20000}', 413, "too_large", "matches"),
        ("no.such", "{}", 404, "not_found", None),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_refusal_has_its_status_code_and_field(served, name, body, status, code, field):
    reply = served.join("Sam").client.post(f"api/commands/{name}", content=body)
    assert list(reply.json()) == ["error", "hint", "code", "field"]
    assert (reply.status_code, reply.json()["code"], reply.json()["field"]) == (status, code, field)


def test_a_body_of_unstated_length_is_cut_off_too(served):
    chunks = (b" " * 1024 for _ in range(limits.BODY // 1024 + 1))
    assert served.join("Sam").client.post("api/commands/status", content=chunks).status_code == 413


def test_failed_attempts_are_limited_without_shutting_out_those_who_are_in(gm, served, wait):
    sam, guesser = served.join("Sam"), served.visitor()
    statuses = [guesser.client.post(f"join/{n}").status_code for n in range(31)]
    assert statuses == [401] * 30 + [429]
    path = gm.json("player invite Kim")["path"]
    assert (guesser.open(path).status, sam.open("me").status) == (429, 200)
    wait(minutes=1)
    assert guesser.open(path).status == 200


def test_a_guessed_token_counts_as_a_failure_and_a_lapsed_sign_in_does_not(gm, served, wait):
    sam, guess = served.join("Sam"), {"Authorization": "Bearer guess"}
    gm("player revoke Sam")
    assert {sam.client.get("api/me").status_code for _ in range(31)} == {401}
    statuses = [sam.client.get("api/me", headers=guess).status_code for _ in range(31)]
    assert statuses == [401] * 30 + [429]


def test_one_persons_requests_are_limited(gm, wait, monkeypatch):
    monkeypatch.setattr(limits, "CALLS_A_MINUTE", 3)
    with serving(gm) as served:
        sam, kim = served.join("Sam"), served.join("Kim")  # each lands on their page
        assert [sam.run("rules.show").status_code for _ in range(3)] == [200, 200, 429]
        assert kim.run("rules.show").status_code == 200


def test_the_inbox_and_disputes_have_their_limits(gm, served):
    gm.enter(*(rivals := [f"Rival {n}" for n in range(11)]))
    gm.result("2027-01-08", "Ace vs Bull", "Bull def. Ace")
    sam = served.join("Sam")
    for name, calls in (
        ("challenge.new", [{"name": "Ace", "opponent": rival} for rival in rivals]),
        ("dispute.open", [{"match": "m1", "text": "No"}] * 11),
    ):
        assert [sam.run(name, **call).status_code for call in calls] == [200] * 10 + [400]


def test_trial_matches_are_turned_away_while_too_many_wait(served, monkeypatch):
    monkeypatch.setattr(cores, "_QUEUE", cores.threading.BoundedSemaphore(0))
    reply = served.join("Sam").run("xp.advise", name="Ace", matches=2)
    assert (reply.status_code, reply.headers["Retry-After"]) == (429, "60")


def test_a_database_that_is_down_keeps_the_form_for_when_it_is_back(cluster):
    gm = Gm(cluster.new_database())
    gm("init Test")
    with serving(gm) as served:
        page = served.join("Alex", "--gm").open("gm/titles")
        cluster.stop()
        try:
            page = page.press("Create the title", name="World")
        finally:
            cluster.start()
        assert page.status == 503
        assert "nothing was saved" in page.text
        assert "127.0.0.1" not in page.text
        page.do("Send it again")
    assert [title["title"] for title in gm.json("title list")] == ["World"]


def test_plain_serve_stays_open_and_read_only(gm):
    path = gm.json("player invite Alex --gm")["path"]
    token = {"Authorization": f"Bearer {gm.json('player token Alex')['token']}", "Host": "any.name"}
    with visiting(gm) as client:
        assert client.get("/index.html", headers=token).status_code == 200
        assert {client.get(f"/{one}", headers=token).status_code for one in (path, "gm")} == {404}
        assert client.post("/api/commands/undo", headers=token).status_code == 405
        assert client.head("/api/status").status_code == 200
        tag = client.get("/index.html").headers["ETag"]
        assert client.get("/", headers={"If-None-Match": f'"x", W/{tag}'}).status_code == 304

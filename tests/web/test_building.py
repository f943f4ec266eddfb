"""Building again: nothing stale, little rewritten, and nobody else's files touched."""

import shutil
from pathlib import Path

import pytest

from league.web.output_folder import MANIFEST, digest_of
from tests.web.reading import broken_links, files_in, visiting

THEIRS = b"not League's"


def two_weeks(gm):
    gm("init Test")
    gm.enter("Ace", "Bull", "Crow", "Duke")
    gm("title new World")
    gm("card new One --date 2027-01-08")
    gm("card book c1 'Ace vs Bull' --title World --time-limit 3")
    gm("card commit c1")
    gm("card run c1")
    gm("match overturn m1 'Ace def. Bull by pinfall' --reason First")
    gm("card new Two --date 2027-01-15")
    gm("card book c2 'Ace vs Crow' --title World --time-limit 3")
    gm("card book c2 'Crow vs Bull' --time-limit 3 --force")
    gm("card book c2 'Duke vs Bull' --time-limit 3 --force")
    gm("card commit c2")
    gm("match run m2")
    gm("match start m3 --human Crow --dice auto")


@pytest.fixture
def league(built):
    return built(two_weeks)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "site"


@pytest.fixture(scope="module")
def first_build(built, tmp_path_factory):
    built(two_weeks)("site", folder := tmp_path_factory.mktemp("first"))
    return folder


@pytest.fixture
def published(first_build, out):
    """A copy of the site of `league`, which saves each test a build."""
    return shutil.copytree(first_build, out)


def assert_fresh(gm, folder):
    gm("site", fresh := folder.with_name("fresh"))
    assert files_in(folder) == files_in(fresh)
    assert broken_links(folder) == []


@pytest.mark.parametrize(
    "commands",
    [
        ["match overturn m1 'Bull def. Ace by pinfall' --reason Why --later recount"],
        ["match void m1 --reason Why --later void"],
        ["match rewind m1 --to-round 2 --reason Why --later keep"],
        ["match ruling m3 damage Bull 3 --reason Why"],
        ["match run m3", "match run m4"],  # which reveals the seal over m2
        ["match run m3", "site", "undo"],
        ["match run m3", "undo", "site", "redo"],
        ["undo", "undo"],
        ["match unbook m4"],
        ["wrestler rename Ace Acer"],
        ["wrestler new Double", "site", "wrestler merge Bull Double"],
        ["title rename World Universal"],
        ["card edit c1 --name Uno"],
    ],
    ids=" / ".join,
)
def test_after_a_change_the_site_is_what_a_fresh_build_gives(league, published, commands):
    for command in [*commands, "site"]:
        league(command, *[published] * (command == "site"))
    assert_fresh(league, published)


def test_another_league_in_the_same_folder_leaves_nothing_of_the_first(league, demo, out):
    demo("site", out)
    league("site", out)
    assert_fresh(league, out)


def test_one_more_card_leaves_the_old_cards_matches_and_dice_alone(league, out):
    league("site", out)
    assert league.json("site", out)["written"] == 0
    old = [file for name in ("cards", "matches", "dice") for file in (out / name).iterdir()]
    old.remove(latest := max((out / "cards").iterdir()))  # which now announces the next
    identities = [file.stat().st_ino for file in old]
    league.result("2027-01-22", "Ace vs Duke", "Ace def. Duke")
    league("site", out)
    assert (out / "matches/m5.html").exists()
    assert "Show 2027-01-22" in latest.read_text("utf-8")
    assert [file.stat().st_ino for file in old] == identities


def test_a_page_that_went_missing_is_written_again(league, published):
    (published / "dice/m1-1.html").unlink()
    assert league.json("site", published)["written"] == 1


def test_a_folder_that_an_earlier_version_wrote_is_still_ours(league, published):
    _, *lines = (published / MANIFEST).read_text().splitlines(keepends=True)
    header = "# The files that `league site` wrote here, and may replace or remove.\n"
    (published / MANIFEST).write_text("".join([header, *lines]))
    assert league.json("site", published)["written"] == 0


def test_a_site_that_git_checked_out_with_windows_line_endings_is_still_ours(league, published):
    for file in filter(Path.is_file, published.rglob("*")):
        file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    assert league.json("site", published)["written"] == 0
    league("title new Hardcore")
    league("site", published)
    assert "Hardcore" in (published / "titles.html").read_text("utf-8")


def test_a_dry_run_writes_nothing(gm, out):
    assert gm.json("site --dry-run", out)["written"] > 0
    assert not out.exists()


def test_other_files_are_left_where_they_are(gm, out):
    gm("wrestler new Slip")
    gm("site", out)
    for path in ("CNAME", "wrestlers/poster.html"):
        (out / path).write_bytes(THEIRS)
    gm("undo")
    assert gm.json("site", out)["removed"] == 1
    assert (out / "CNAME").read_bytes() == (out / "wrestlers/poster.html").read_bytes() == THEIRS


@pytest.mark.parametrize("path", ["index.html", "wrestlers", MANIFEST])
def test_a_file_in_the_way_stops_the_build_before_it_writes(gm, tmp_path, path):
    (tmp_path / path).write_bytes(THEIRS)
    assert path in gm.refused("site", tmp_path)
    assert files_in(tmp_path) == {path: THEIRS}


def test_a_page_that_someone_has_edited_is_theirs(gm, out):
    gm("site", out)
    (page := out / "wrestlers/ace.html").write_bytes(THEIRS)
    assert "wrestlers/ace.html" in gm.refused("site", out)
    gm("wrestler rename Ace Acer")
    gm("site", out)
    assert page.read_bytes() == THEIRS


def test_a_manifest_cannot_name_a_file_outside(gm, out):
    gm("site", out)
    (outside := out.with_name("outside.html")).write_bytes(THEIRS)
    (out / "link").symlink_to(out.parent)
    with (out / MANIFEST).open("a") as manifest:
        for path in ("../outside.html", outside, "link/outside.html"):
            manifest.write(f"{path} {digest_of(THEIRS)} {'0' * 32}\n")
    assert gm.json("site", out)["removed"] == 0
    assert outside.read_bytes() == THEIRS


@pytest.mark.parametrize("path", ["wrestlers", "index.html", MANIFEST])
def test_a_link_is_never_followed(gm, out, path):
    gm("site", out)
    (elsewhere := out.with_name("elsewhere")).mkdir()
    (out / path).symlink_to((out / path).rename(elsewhere / path))
    before = files_in(elsewhere)
    gm("wrestler rename Ace Acer")
    assert path in gm.refused("site", out)
    assert files_in(elsewhere) == before


def test_a_link_further_up_is_not_followed_either(full, out):
    out.mkdir()
    (elsewhere := out.with_name("elsewhere")).mkdir()
    (out / "bowl").symlink_to(elsewhere)
    assert "the place of bowl in" in full.refused("site", out)
    assert not any(elsewhere.iterdir())


def test_the_folder_must_be_a_folder(gm):
    assert "is not a folder" in gm.refused("site", gm.location)
    assert "empty" in gm.refused("site", "")


@pytest.mark.parametrize("again", [False, True])
@pytest.mark.parametrize("files", [0, 1, 7])
def test_an_interrupted_build_can_be_run_again(league, out, monkeypatch, files, again):
    if again:
        league("site", out)
        league("wrestler rename Ace Acer")
    allowed, replace = [True] * files, Path.replace

    def interrupted(draft, file):
        if not allowed:
            raise KeyboardInterrupt
        allowed.pop()
        return replace(draft, file)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", interrupted)
        assert league.tries("site", out).code == 130
    league("site", out)
    assert_fresh(league, out)


def test_an_address_outlives_a_rename_or_a_merge(gm, out):
    gm("team new Wreckers Ace Bull")
    gm("site", out)
    gm("wrestler rename Ace Acer")
    gm("wrestler merge Crow Duke")
    gm("team edit Wreckers --name Demolition")
    gm("title rename World Universal")
    assert gm.json("site", out)["removed"] == 0
    with visiting(gm) as client:
        for path, name in {
            "wrestlers/ace.html": "Acer",
            "wrestlers/crow.html": "Duke",
            "teams/wreckers.html": "Demolition",
            "titles/world.html": "Universal title",
        }.items():
            assert f"<h1>{name}</h1>" in (out / path).read_text("utf-8")
            assert f"<h1>{name}</h1>" in client.get(f"/{path}").text

"""Characters and portraits: typed in, imported, proposed by a player, and hidden."""

import json
import re
import sqlite3
from contextlib import closing
from io import BytesIO

import pytest
from PIL import Image

from league.app import execute, opened
from league.formats.input_file import InputFile
from league.formats.portraits import portrait_from
from league.principals import Principal, Role
from tests.show.pictures import BLUE, RED, picture

SHEET = "strength,technique,agility,stamina,charisma,weight,finisher 1,finisher 2"
SIXES = "6,6,6,6,6,6,Slam:power,Kick:body_blow"


def character(gm, name="Ace", flags=""):
    return gm.json(f"wrestler show {flags}", name)["character"]


def _made(data):
    return Image.open(BytesIO(portrait_from(InputFile("p", data))))


def _near(pixel, colour):
    return all(abs(one - other) < 12 for one, other in zip(pixel, colour, strict=True))


def test_a_portrait_is_a_small_upright_jpeg_with_no_metadata():
    exif = Image.Exif()
    exif[0x010F], exif[0x0112] = "zebra", 6  # the camera's make; turn it a quarter clockwise
    data = picture("JPEG", (900, 600), exif=exif, comment="zebra", icc_profile=b"zebra") + b"zebra"
    assert data.count(b"zebra") == 4
    assert b"zebra" not in portrait_from(InputFile("p", data))
    made = _made(data)
    assert (made.format, made.size, dict(made.getexif())) == ("JPEG", (320, 320), {})
    assert _near(made.getpixel((300, 10)), RED)
    assert _near(made.getpixel((10, 310)), BLUE)


@pytest.mark.parametrize(
    ("format", "mode"), [("PNG", "RGBA"), ("GIF", "P"), ("WEBP", "RGB"), ("JPEG", "CMYK")]
)
def test_each_kind_of_picture_keeps_its_colours(format, mode):
    assert _near(_made(picture(format, (40, 40), mode)).getpixel((10, 10)), RED)


@pytest.mark.parametrize(
    ("mode", "colour", "seen"),
    [("RGBA", (0, 0, 0, 0), (246, 239, 223)), ("I;16", 32768, (128,) * 3)],
)
def test_a_clear_or_a_sixteen_bit_picture_looks_as_it_should(mode, colour, seen):
    Image.new(mode, (9, 9), colour).save(data := BytesIO(), "PNG")
    assert _near(_made(data.getvalue()).getpixel((9, 9)), seen)


def _blank(size, format="PNG", **options):
    Image.new("1", size).save(data := BytesIO(), format, **options)
    return data.getvalue()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "not a whole JPEG"),
        (lambda: b'<svg xmlns="http://www.w3.org/2000/svg"/>', "not a whole JPEG"),
        (lambda: picture("TIFF"), "not a whole JPEG"),
        (lambda: picture("JPEG")[:900], "not a whole JPEG"),
        (lambda: picture("PNG")[:200], "not a whole JPEG"),
        (lambda: _blank((2_237, 2_237)), "5 million pixels"),
        (lambda: _blank((2_237, 2_237), "JPEG", progressive=True), "5 million pixels"),
        (lambda: _blank((5_001, 5_001), "JPEG"), "25 million pixels"),
        (lambda: _blank((1, 10_001)), "10,000 pixels on a side"),
        (lambda: _blank((14_000, 14_000)), "25 million pixels"),
        (lambda: picture() + bytes(10 * 2**20), "10 MB"),
    ],
)
def test_a_bad_image_is_refused(night, tmp_path, make, cause):
    (file := tmp_path / "face.png").write_bytes(make())
    assert cause in night.refused("wrestler edit Ace --bio New --portrait", file)


def test_a_picture_is_decoded_without_the_write_lock(night, tmp_path):
    (file := tmp_path / "face.png").write_bytes(b"junk")
    with closing(sqlite3.connect(night.location)) as another_writer:
        another_writer.execute("BEGIN IMMEDIATE")
        assert "not a whole JPEG" in night.tries("wrestler edit Ace --portrait", file).err


def test_no_two_of_the_demos_wrestlers_have_the_same_mask(demo, tmp_path):
    demo("site", site := tmp_path / "site")
    pages = [page.read_text() for page in (site / "wrestlers").glob("*.html")]
    assert len({re.search('<svg class="portrait".*?</svg>', page)[0] for page in pages}) == 12


def test_the_site_has_a_portrait_only_while_it_is_in_use(night, tmp_path):
    (file := tmp_path / "face.png").write_bytes(picture())
    night("wrestler edit Ace --bio 'A **zebra**.' --portrait", file)
    night("site", site := tmp_path / "site")
    path = f"portraits/{character(night)['portrait']}.jpg"
    assert Image.open(site / path).size == (320, 320)
    page = (site / "wrestlers/ace.html").read_text()
    assert f'src="../{path}"' in page
    assert "<strong>zebra</strong>" in page
    assert '<svg class="portrait"' in (site / "wrestlers/bull.html").read_text()
    night("wrestler hide Ace portrait")
    night("site", site)
    assert not (site / "portraits").exists()


def test_a_character_is_dated_and_hiding_reaches_every_day(night):
    night("wrestler edit Ace --alignment babyface --bio Rude --date 2027-01-01")
    night("wrestler edit Ace --alignment heel --short-name Acey --date 2027-02-01")
    then = character(night, flags="--as-of 2027-01-15")
    assert (then["alignment"], then["bio"]) == ("face", "Rude")
    assert character(night, "acey")["alignment"] == "heel"
    assert "already goes by" in night.refused("wrestler edit Bull --short-name Acey")
    night("wrestler hide Ace biography")
    assert character(night, flags="--as-of 2027-01-15") == then | {"bio": None}
    night("undo")
    assert character(night)["bio"] == "Rude"


def test_a_players_change_waits_outside_the_log_until_it_is_accepted(night, caller):
    sam, before = caller(night, owns=["w1"]), night.events()
    upload = InputFile("face.png", picture())
    change = {"alignment": "heel", "describe": ["slam:a zebra"], "portrait": upload}
    item = sam("wrestler.propose", name="Ace", **change).report
    assert item.summary == "A change to Ace: alignment, finisher descriptions, portrait"
    assert night.events() == before
    assert sam.refused("wrestler.propose", name="Bull", bio="x").code == "forbidden"
    assert sam.refused("wrestler.propose", name="Ace", portrait="a.png").code == "forbidden"
    assert sam.refused("wrestler.edit", name="Ace", bio="x").code == "forbidden"
    assert "Slam: a zebra" in night("inbox show", item.id)
    night("inbox accept", item.id)
    now = character(night)
    assert (now["alignment"], now["finishers"]) == ("heel", {"Slam": "a zebra"})
    assert now["portrait"]
    assert night.json("history")[-1]["actor"] == "Sam"


def test_a_short_name_that_was_taken_meanwhile_is_refused(night):
    night("wrestler propose Ace --short-name Champ")
    night("wrestler edit Bull --short-name Champ")
    assert "Bull already goes by Champ" in night.refused("inbox accept i1")


def _roster(folder, header, row):
    (file := folder / "roster.csv").write_text(f"name,{SHEET},{header}\nEel,{SIXES},{row}\n")
    return file


def test_characters_come_in_with_a_roster_and_later_edits_stand(empty, tmp_path):
    (tmp_path / "eel.png").write_bytes(picture())
    header = (
        "Alignment,Short Name,Pronouns,Billed From,Theme Song,Bio,Finisher 2 Description,Portrait"
    )
    row = 'Rudo,Slippy,she/her,The Deep,Wet,"One.\nTwo.",a flick,eel.png'
    empty("wrestler import", file := _roster(tmp_path, header, row))
    first = character(empty, "Slippy")
    assert first | {"portrait": bool(first["portrait"])} == {
        "alignment": "heel",
        "short_name": "Slippy",
        "pronouns": "she/her",
        "hometown": "The Deep",
        "theme": "Wet",
        "bio": "One.\nTwo.",
        "finishers": {"Kick": "a flick"},
        "portrait": True,
    }
    empty("wrestler edit Eel --alignment face")
    assert empty.json("wrestler import --update", file)["unchanged"] == ["Eel"]
    _roster(tmp_path, header, row.replace("Wet", "Dry"))
    assert "another character for Eel" in empty.tries("wrestler import", file).err
    assert "theme was Wet, now Dry" in empty("wrestler import --update", file)
    assert character(empty, "Eel") == first | {"alignment": "face", "theme": "Dry"}


@pytest.mark.parametrize(("flags", "name"), [("--json", "r.json"), ("--format csv", "r.csv")])
def test_a_printed_roster_reads_back_with_its_characters(demo, empty, tmp_path, flags, name):
    (tmp_path / name).write_text(demo(f"wrestler list {flags}"))
    empty("wrestler import", tmp_path / name)
    was, now = ([w["character"] for w in gm.json("wrestler list")] for gm in (demo, empty))
    assert json.dumps(now) == json.dumps(was)


@pytest.mark.parametrize(
    ("header", "cell", "cause"),
    [
        ("alignment", "lawful", "face, heel, tweener"),
        ("short name", "x" * 41, "40 or fewer"),
        ("portrait", "gone.png", "There is no file"),
        ("portrait", "roster.csv", "not a whole JPEG"),
        ("portrait", "../eel.png", "outside the roster's folder"),
    ],
)
def test_a_faulty_character_names_its_line_and_its_column_can_be_left_out(
    empty, tmp_path, header, cell, cause
):
    refusal = empty.refused("wrestler import", file := _roster(tmp_path, header, cell))
    assert "roster.csv:2" in refusal
    assert cause in refusal
    empty("wrestler import --column", f"{header}=", file)


def test_an_uploaded_roster_reads_no_file_on_the_server(empty, tmp_path):
    (tmp_path / "eel.png").write_bytes(picture())
    file = _roster(tmp_path, "portrait", "eel.png")
    with opened(empty.location) as database:
        upload = {"file": InputFile(str(file), file.read_bytes())}
        done = execute(database, "wrestler.import", upload, by=Principal("Alex", Role.GM))
    assert "league's own machine" in done.notices[0]
    assert character(empty, "Eel")["portrait"] is None

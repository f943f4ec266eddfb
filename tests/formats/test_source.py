import codecs
import io
from types import SimpleNamespace

import pytest

from league.errors import BadFile, LeagueError
from league.formats.input_file import InputFile
from tests.formats.files import file, options_in


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_the_usual_encodings_need_no_flag(encoding):
    assert InputFile("f", "Halcón’s\r\nrow\r".encode(encoding)).text() == "Halcón’s\nrow\n"


def test_a_named_encoding_is_used():
    assert InputFile("f", "武藤".encode("shift-jis"), "shift-jis").text() == "武藤"


@pytest.mark.parametrize("encoding", ["klingon", "base64"])
def test_an_unknown_encoding_is_refused(encoding):
    with pytest.raises(LeagueError, match="no text encoding"):
        InputFile("f", b"x", encoding).text()


def test_unmarked_utf16_points_at_the_encoding_flag():
    with pytest.raises(BadFile) as refusal:
        InputFile("f", "name".encode("utf-16-le")).text()
    assert options_in(refusal.value.hint) == {"encoding": True}


MARKED = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


@pytest.mark.parametrize("encoding", MARKED)
@pytest.mark.parametrize("text", ["", "A", "Halcón 武藤 🤼"])
def test_a_byte_order_mark_names_the_encoding(encoding, text, caplog):
    assert InputFile("f", f"\ufeff{text}".encode(encoding)).text() == text
    assert caplog.records == []


def test_an_empty_file_is_empty_text(caplog):
    assert (InputFile("f", b"").text(), caplog.records) == ("", [])


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("top", ['<?xml version="1.0" encoding="koi8-r"?>', "<meta charset=gbk>"])
def test_a_declaration_inside_the_text_is_only_text(top, encoding):
    assert InputFile("f", f"{top}\nHalcón’s".encode(encoding)).text() == f"{top}\nHalcón’s"


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (codecs.BOM_UTF8 + b"Halc\xf3n", "utf-8"),
        (codecs.BOM_UTF16_LE + b"A\0B", "utf-16le"),
        ("武藤、".encode("shift-jis"), "utf-8 or windows-1252"),
        (b'<?xml version="1.0" encoding="cp437"?>M\x81ller', "utf-8 or windows-1252"),
    ],
)
def test_other_bytes_are_refused_and_never_guessed_at(data, expected, monkeypatch, caplog):
    chardet = SimpleNamespace(detect=lambda _: pytest.fail("chardet was asked"))
    monkeypatch.setattr("bs4.dammit.chardet_module", chardet)
    with pytest.raises(BadFile, match=f"This is not {expected} text"):
        InputFile("f", data).text()
    assert caplog.records == []


def test_opening_reads_it_all(tmp_path):
    (path := tmp_path / "results.txt").write_text("A def. B")
    source = InputFile.open(path)
    path.unlink()
    assert source.text() == "A def. B"


def test_a_dash_is_standard_input(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"A def. B")))
    assert InputFile.open("-").text() == "A def. B"


def test_a_missing_file_a_folder_and_a_huge_file_each_say_so(tmp_path):
    (tmp_path / "huge").write_bytes(b"x" * (10 * 2**20 + 1))
    for name, cause in [("none", "no file"), (".", "is a folder"), ("huge", "more than 10 MB")]:
        with pytest.raises(LeagueError, match=cause):
            InputFile.open(tmp_path / name)


def test_a_forbidden_file_says_so(monkeypatch):
    def forbid(*_):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr("pathlib.Path.open", forbid)
    with pytest.raises(LeagueError, match="cannot be read: Permission denied"):
        InputFile.open("roster.csv")


def test_syntax_errors_have_their_line():
    with pytest.raises(BadFile, match="f:2: This is not valid TOML"):
        file("a = 1\nb = “x”\nc = 3", "f").toml()
    with pytest.raises(BadFile, match="f:3: This is not valid JSON"):
        file("[\n1,\nx]", "f").json()


@pytest.mark.parametrize("text", ["a = " + "[" * 100_000, "a" + ".a" * 100_000 + " = 1"])
def test_deep_nesting_is_refused(text):
    with pytest.raises(BadFile, match="more than 32 levels"):
        file(text).toml()


def test_brackets_and_dots_in_strings_and_comments_are_not_nesting():
    noise = "[." * 50
    assert file(f'a = "{noise}" # {noise}\nb = """\n{noise}"""').toml() == {"a": noise, "b": noise}


def test_a_repeated_json_key_is_not_lost():
    with pytest.raises(BadFile, match='"name" twice'):
        file('{"name": "A", "name": "B"}').json()


def test_an_endless_number_is_refused():
    with pytest.raises(BadFile, match="thousands of digits"):
        file("9" * 5000).json()

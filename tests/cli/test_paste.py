"""Reports ready to paste, end to end, in a league whose names are all traps."""

import csv
import io
import re
from contextlib import redirect_stderr, redirect_stdout

import pytest
from markdown_it import MarkdownIt

from league.formats.paste import Format
from league_cli.main import run
from tests.web.leagues import HOSTILE, MARKUP, traps
from tests.web.reading import Html

INVISIBLE = "\u200b"
REPORTS = {
    "card": (("card show c1",), HOSTILE),
    "results": (("match list",), HOSTILE),
    "standings": (("standings",), HOSTILE),
    "lineage": (("title history", MARKUP), ()),
    "sheet": (("wrestler show", "[red]x[/red]"), ("[red]x[/red]",)),
    "roster": (("wrestler list",), HOSTILE),
    "audit": (("match audit m2 --round 1-3",), ("[b]", "@everyone")),
    "commentary": (("match show m1 --short",), ("<script>", "=1+1")),
}
OUR_TAGS = {"section", "details", "summary", "blockquote", "pre", "code", "meter", "br", "small"}
OUR_TAGS |= {"h1", "h2", "p", "strong", "table", "thead", "tbody", "tr", "th", "td"}


@pytest.fixture
def trapped(built):
    return built(traps)


@pytest.fixture(params=REPORTS)
def pasted(request, trapped):
    """Prints each report in turn, and checks that its names are in what a reader would see."""
    command, names = REPORTS[request.param]
    names = names or trapped.json(*command)["holders"]

    def paste(format, as_read=str):
        text = trapped(*command, *(("--format", format) if format else ()))
        assert [name for name in names if name not in as_read(text).replace(INVISIBLE, "")] == []
        return text

    return paste


def from_markdown(text):
    return Html(MarkdownIt("commonmark").enable("table").render(text))


@pytest.mark.parametrize("format", [None, "text"])
def test_plain_text_has_the_names_as_typed(pasted, format):
    assert "\x1b" not in pasted(format)


def test_a_colour_terminal_reads_no_markup_in_a_name(pasted, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("COLUMNS", "400")
    assert "\x1b[" in pasted(None)


@pytest.mark.parametrize(("format", "read"), [("html", Html), ("markdown", from_markdown)])
def test_a_name_adds_no_tag(pasted, format, read):
    page = read(pasted(format, lambda text: read(text).text))
    assert {tag for tag, _ in page.tags} <= OUR_TAGS


def test_discord_mentions_nobody(pasted):
    assert "@everyone" not in pasted("discord", lambda text: from_markdown(text).text)


def test_bbcode_closes_every_tag_that_it_opens(pasted):
    tags = re.findall(r"\[(/?)([a-z]+)\]", pasted("bbcode"))
    assert {name for _, name in tags} <= {"b", "i", "u", "code"}
    assert sorted(n for end, n in tags if end) == sorted(n for end, n in tags if not end)


def test_no_csv_cell_is_a_formula(pasted):
    cells = [cell for row in csv.reader(io.StringIO(pasted("csv"))) for cell in row]
    assert [cell for cell in cells if cell.startswith(("=", "@", "+"))] == []


def messages(gm, command):
    """As the GM sees them, between the dividers that go to stderr."""
    with redirect_stdout(io.StringIO()) as screen, redirect_stderr(screen):
        assert run(["--db", gm.location, *command.split(), "--format", "discord"]) == 0
    parts = re.split(r"--- message \d+ of \d+ ---", screen.getvalue())
    return [part.strip() for part in parts[1:]]


def test_a_long_card_is_cut_between_matches(trapped):
    for _ in range(14):
        match = trapped.json("card book c1 --force --time-limit 9", f"CON vs {HOSTILE[-1]}")["id"]
        trapped("match record", match, f"CON def. {HOSTILE[-1]}")
    parts = messages(trapped, "card show c1 --spoilers")
    assert len(parts) > 1
    assert max(map(len, parts)) <= 2000
    whole = r"\|\|CON def\. W+[^\n]*\|\|\n> 9:00 time limit"
    assert sum(len(re.findall(whole, part)) for part in parts) == 14


@pytest.mark.parametrize("command", ["match audit m4", "match show m4"])
def test_no_discord_message_is_too_long(trapped, command):
    assert 1000 < max(map(len, messages(trapped, command))) <= 2000


@pytest.mark.parametrize("format", list(Format))
def test_commentary_keeps_its_round_numbers(demo, format):
    rounds = {call["round"] for call in demo.json("match show m1")["commentary"]} - {0}
    text = demo("match show m1 --format", format)
    assert {int(number) for number in re.findall(r"\bR(\d+): ", text)} == rounds


@pytest.mark.parametrize("format", ["text", "markdown", "discord", "bbcode", "csv"])
def test_pasted_results_read_back(trapped, empty, tmp_path, format):
    def results(gm):
        return [(m["date"], m["line"], m["titles"]) for m in gm.json("match list")]

    file = tmp_path / ("results.csv" if format == "csv" else "results.txt")
    file.write_text(trapped("card show c1 --spoilers --format", format), "utf-8")
    empty("results import --create-missing", file)
    assert results(empty) == results(trapped)
    assert empty.json("card show c1")["name"] == MARKUP


def test_spoilers_hide_the_last_round_and_the_final_endurance(gm):
    gm("card new One --date 2027-01-08")
    gm("card book One 'Ace vs Bull'")
    last = gm.json("match run m1 --seed 1")["result"]["rounds"]
    story = gm("match show m1 --short --format discord --spoilers")
    visible = re.sub(r"\|\|.*?\|\|", "", story)
    ending = [
        c["text"] for c in gm.json("match show m1 --short")["commentary"] if c["round"] == last
    ]
    assert ending
    assert "/36" in story
    assert not any(text in visible for text in (*ending, "/36"))

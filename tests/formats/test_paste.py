import csv
import html
import io
import re
from datetime import date

import pytest
from markdown_it import MarkdownIt

from league.formats.document import Bar, Bars, Document, Drawing, Grid, Group, Heading, Line
from league.formats.file_names import safe_file_name
from league.formats.notation.bookings import KnownNames, TypedSide
from league.formats.notation.result_lines import ResultLine, write_result
from league.formats.paste import Format, render
from league.formats.results.file import read_results
from league.formats.results.text import result_lines_in
from league.games.engine.verdict import Finish
from tests.formats.files import file, read_by

HOSTILE = [
    *("<script>", "=1+1", "[b]", "[/code]", "@everyone", "<@123>", "*x*", "**x**", "```", "a|b"),
    *("||x||", "# One", "> Two", "1. Three", "- Four", "[x](y)", "&amp;", r"¯\_(ツ)_/¯", '"Q" T'),
    "www.a.b*c",
]


def everywhere(name):
    return Document(
        [
            Heading(name),
            Line(name),
            Line(name, "strong"),
            Line(name, "quiet", indent=1),
            Grid([name], [[name]]),
            Bars([Bar(name, 1, 2)]),
            Drawing([name]),
        ]
    )


def text_of(markup):
    return html.unescape(re.sub("<[^>]*>", "", markup))


@pytest.mark.parametrize("name", HOSTILE)
def test_a_name_stays_text_in_markdown_and_html(name):
    [markdown] = render(everywhere(name), Format.MARKDOWN)
    [fragment] = render(everywhere(name), Format.HTML)
    assert text_of(MarkdownIt().enable("table").render(markdown)).count(name) == 8
    assert text_of(fragment).count(name) == 8


@pytest.mark.parametrize("name", HOSTILE)
def test_a_name_adds_no_tag_to_bbcode(name):
    def tags(name):
        return re.findall(r"\[/?\w+\]", render(everywhere(name), Format.BBCODE)[0])

    assert tags(name) == tags("Tom")


@pytest.mark.parametrize("name", HOSTILE)
def test_a_name_mentions_nobody_and_closes_no_fence_in_discord(name):
    [message] = render(everywhere(name), Format.DISCORD)
    assert not re.search(r"@\w", message)
    assert message.count("```") == 6


@pytest.mark.parametrize(
    ("name", "written"),
    [("www.a.b*c", r"www\.a.b\*c"), ("(www.x.y)", r"(www\.x.y)"), ("a@b.c", "a\\@\u200bb.c")],
)
def test_a_name_is_not_what_github_links_unasked(name, written):
    assert render(Document([Line(name)]), Format.MARKDOWN) == [written]


def test_only_the_csv_for_excel_has_a_byte_order_mark():
    document = Document([Grid(["Name"], [["Halcón"]])])
    assert render(document, Format.CSV)[0].encode() == b"Name\nHalc\xc3\xb3n"
    assert render(document, Format.EXCEL)[0].encode() == b"\xef\xbb\xbfName\nHalc\xc3\xb3n"


def test_csv_cells_are_never_formulas_and_numbers_stay_numbers():
    grid = Grid(["name"], [["=1+1"], ["@x"], ["+a"], ["-2+3"], [-3], ['a,"b"']])
    [text] = render(Document([Grid(["other"], [])], sheet=grid), Format.CSV)
    cells = [cell for [cell] in csv.reader(io.StringIO(text))]
    assert cells == ["name", "'=1+1", "'@x", "'+a", "'-2+3", "-3", 'a,"b"']


def test_text_tables_line_up_by_the_width_of_their_letters():
    [text] = render(Document([Grid(["Name", "Wins"], [["武藤敬", 7], ["Al", 12]])]), Format.TEXT)
    assert text == "Name    Wins\n------  ----\n武藤敬     7\nAl        12"


@pytest.mark.parametrize("format", Format)
def test_control_characters_reach_no_format(format):
    assert "\x1b" not in render(everywhere("\x1b[31mRed"), format)[0]


def test_discord_messages_are_cut_between_matches():
    matches = [Group([Line(f"start{n}"), Line("😀" * 150), Line(f"end{n}")]) for n in range(30)]
    messages = render(Document([Heading("Card"), *matches]), Format.DISCORD)
    assert len(messages) == 5
    assert all(len(message.encode("utf-16-le")) <= 4000 for message in messages)
    assert re.findall(r"start(\d+)", "".join(messages)) == [str(n) for n in range(30)]
    for message in messages:
        assert re.findall(r"start(\d+)", message) == re.findall(r"end(\d+)", message)


def test_a_long_discord_table_repeats_its_header_and_loses_no_row():
    grid = Grid(["Name"], [[f"wrestler{n}"] for n in range(400)])
    messages = render(Document([grid]), Format.DISCORD)
    assert all(m.startswith("```\nName\n") and m.endswith("\n```") for m in messages)
    assert "".join(messages).count("wrestler") == 400


def test_no_discord_message_is_too_long_whatever_it_holds():
    messages = render(everywhere("@" * 5000), Format.DISCORD, spoilers=True)
    assert max(map(len, messages)) <= 2000
    assert "".join(messages).count("@") == 8 * 5000


@pytest.mark.parametrize(
    ("format", "hidden"),
    [
        (Format.DISCORD, "Card\n||A won||"),
        (Format.BBCODE, "Card\n[spoiler]A won[/spoiler]"),
        (Format.HTML, "<p>Card</p>\n<details><summary>Spoiler</summary>A won</details>"),
    ],
)
def test_spoilers_are_hidden_only_when_asked(format, hidden):
    document = Document([Line("Card"), Line("A won", spoiler=True)])
    assert render(document, format, spoilers=True) == [hidden]
    assert render(document, format) != [hidden]


@pytest.mark.parametrize("format", [f for f in Format if f is not Format.HTML])
@pytest.mark.parametrize("name", HOSTILE)
def test_pasted_results_read_back(format, name):
    sides = (TypedSide((name,)), TypedSide(("Tom",), champion=True))
    results = [
        ResultLine(sides, True, Finish.COUNT_OUT, 754, (2, 1)),
        ResultLine((sides[0], sides[0]), False, Finish.DRAW, titles=("World",)),
    ]
    remarks = [Line("Tom beats him to it\nand leaves", "quiet"), Line("A def. B", indent=1)]
    blocks = [
        Heading("Week #1, 2027-01-08"),
        Group([Line(write_result(results[0]), "strong", spoiler=True), *remarks]),
        Group([Line(write_result(results[1])), Bars([Bar(name, 1, 2)])]),
        Heading("Standings", 2),
        *([] if format in (Format.CSV, Format.EXCEL) else [Grid(["Name", "Wins"], [[name, 1]])]),
    ]
    pasted = file("\n".join(render(Document(blocks), format, spoilers=True)))
    rows, problems = read_by(read_results, pasted, KnownNames([name]))
    assert ([row.result for row in rows], problems) == (results, [])
    assert {(row.card, row.date) for row in rows} == {("Week #1", date(2027, 1, 8))}
    assert len(result_lines_in(pasted, KnownNames([name]))) == 2


def test_file_names_are_safe_and_distinct():
    names = [*HOSTILE, "../x", "x", "CON", "con.txt", "a b", "a-b", "武藤", "蝶野", ".", "y" * 200]
    stems = [safe_file_name(name) for name in names]
    assert len(set(stems)) == len(names)
    assert all(re.fullmatch(r"[a-z0-9][a-z0-9-]{0,79}", stem) for stem in stems)
    assert "con" not in stems
    assert safe_file_name("El Halcón") == "el-halcon"

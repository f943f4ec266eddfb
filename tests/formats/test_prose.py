"""Bold and italics reach every format, and all other markup stays text."""

import re

import pytest
from bs4 import BeautifulSoup
from hypothesis import given, seed, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from league.formats.document import Document, Span
from league.formats.paste import Format, render
from league.formats.paste.layout import BREAK
from league.formats.prose import prose

PROMO = "You are **done**, *little* man. ***Done.***"
HOSTILE = (
    "**@everyone** <@123> <script>x</script> [url=x]y[/url] ![a](http://x.test/a.png) `c` ||s||"
)


def written(markdown, format):
    return "\n".join(render(Document(prose(markdown)), format))


@pytest.mark.parametrize(
    ("format", "expected"),
    [
        (Format.MARKDOWN, PROMO),
        (Format.DISCORD, PROMO),
        (Format.TEXT, PROMO),
        (Format.CSV, f'"{PROMO}"'),
        (Format.BBCODE, "You are [b]done[/b], [i]little[/i] man. [b][i]Done.[/i][/b]"),
        (
            Format.HTML,
            "<p>You are <strong>done</strong>, <em>little</em> man. "
            "<strong><em>Done.</em></strong></p>",
        ),
    ],
)
def test_bold_and_italics_survive(format, expected):
    assert written(PROMO, format) == expected
    assert written(PROMO.replace("*", "_"), format) == expected


def test_a_style_runs_over_a_line_break_and_an_escaped_star_is_a_star():
    one, two, three = prose("**a\nb** c\n\n    # 2 \\* 3 &amp;")
    assert (one.spans, two.spans) == ((Span("a", True),), (Span("b", True), Span(" c")))
    assert (three.text, three.spans) == ("# 2 * 3 &amp;", ())


def test_other_markup_and_mentions_stay_text():
    typed = HOSTILE.replace("**", "")
    for html in (written(HOSTILE, Format.HTML), MarkdownIt().render(written(HOSTILE, "markdown"))):
        page = BeautifulSoup(html, "html.parser")
        assert [tag.name for tag in page.find_all()] == ["p", "strong"]
        assert page.text.strip().replace(BREAK, "") == typed
    assert re.findall(r"\[/?\w+", written(HOSTILE, Format.BBCODE)) == ["[b", "[/b"]
    assert not re.search(r"@\w|(?<!\\)[|`<]", written(HOSTILE, Format.DISCORD))


def _styles(html):
    """Each visible character, with the tags that it is within."""
    return [
        (letter, {tag.name for tag in text.parents} - {"p", "[document]"})
        for text in BeautifulSoup(html, "html.parser").find_all(string=True)
        for letter in text
        if letter != BREAK and not letter.isspace()
    ]


@seed(1)
@settings(max_examples=200, deadline=None, database=None)
@given(st.lists(st.sampled_from(["*", "**", "_", "a", "b", " ", "!", '"', "\\*", "<", "é"])))
def test_markdown_reads_back_with_the_same_styles(pieces):
    text = "x " + "".join(pieces) + " x"
    reader = MarkdownIt("commonmark", {"html": False})
    assert _styles(reader.render(written(text, Format.MARKDOWN))) == _styles(reader.render(text))


@pytest.mark.parametrize("text", ["**" + "word " * 1_100 + "end**", "***@***.*@*, " * 450])
def test_a_long_promo_is_cut_into_messages_that_each_close_their_stars(text):
    messages = render(Document(prose(text)), Format.DISCORD)
    assert len(messages) > 1
    assert max(map(len, messages)) <= 2_000
    read = [style for message in messages for style in _styles(MarkdownIt().render(message))]
    assert [(c, tags - {"br"}) for c, tags in read] == _styles(MarkdownIt().render(text))

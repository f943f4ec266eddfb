"""How a table is laid out for a pipe and for a screen."""

import io
import re
from contextlib import redirect_stdout

import pytest

from league.formats.document import Bar, Bars, Document, Grid
from league_cli.printing.terminal import show


class Screen(io.TextIOWrapper):
    def isatty(self):
        return True


def shown(block, kind=io.TextIOWrapper, encoding="utf-8"):
    with redirect_stdout(kind(io.BytesIO(), encoding)) as out:
        show(Document([block]))
    out.seek(0)
    return out.read().splitlines()


@pytest.fixture(params=[1, 300], ids=["short", "long"])
def times(request):
    return request.param


def test_text_stays_text_figures_go_right_and_an_empty_column_is_dropped(times):
    rows = [("[red]Ace :smile:", "", 7), ("武藤\x1b", "", 120)]
    assert shown(Grid(["[b]Name", "Note", "W"], rows * times)) == [
        "[b]Name             W",
        "────────────────  ───",
        *["[red]Ace :smile:    7", "武藤?             120"] * times,
    ]


def test_a_pipe_gets_unbroken_lines(times):
    words = "slam " * 999 + "slam"
    assert shown(Grid(["Id", "Moves"], [("m1", words)] * times))[2:] == [f"m1  {words}"] * times


def test_a_narrow_screen_wraps_the_widest_column_and_loses_nothing(times, monkeypatch):
    monkeypatch.setenv("COLUMNS", "20")
    rows = [("m1", "Iron Anvil def. Abcdefghijklmnop", 5), ("m2", "One\nTwo", 6)]
    wrapped = ["m1  Iron Anvil     5", "    def.", "    Abcdefghijklm", "    nop"]
    assert shown(Grid(["Id", "Result", "R"], rows * times)) == [
        "Id  Result         R",
        "──  ─────────────  ─",
        *[*wrapped, "m2  One            6", "    Two"] * times,
    ]


@pytest.mark.parametrize("width", range(1, 30))
def test_no_screen_is_too_narrow_to_print_on(width, monkeypatch):
    monkeypatch.setenv("COLUMNS", str(width))
    lines = shown(Grid(["Id", "Who", "Result"], [("m1", "武藤", "Ace def. Bull")] * 101))
    assert all(len(line) <= width for line in lines)


def test_an_ascii_terminal_gets_ascii(times, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    lines = shown(Grid(["Name", "W"], [("Ace", 1)] * times), Screen, "ascii")
    assert "\x1b[1m" in lines[0]
    assert [re.sub(r"\x1b\[\d+m", "", line) for line in lines[:3]] == [
        "Name  W",
        "----  -",
        "Ace   1",
    ]


def test_bars_line_up():
    bars = Bars([Bar("Ace", 10, 20, "stunned"), Bar("[b]Bull", 100, 100)])
    assert shown(bars, encoding="ascii") == [
        "Ace      ##########..........  10/20  stunned",
        "[b]Bull  #################### 100/100",
    ]

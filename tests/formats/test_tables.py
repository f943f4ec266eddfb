from datetime import date

import pytest

from league.errors import BadFile
from league.formats.input_file import InputFile
from league.formats.reading import Reading
from league.formats.tabular.headers import Schema, synonyms
from league.formats.tabular.layouts import read_cells
from league.formats.tabular.tables import read_table
from tests.formats.files import file, ods, parts_of, xlsx, zipped

NAMER = synonyms({"name": "wrestler", "strength": "str"})
SCHEMA = Schema(["name", "strength"], NAMER, lambda fields: "name" in fields)


def rows(source):
    found = list(read_table(reading := Reading(source), SCHEMA, "name").rows())
    assert not reading.problems.found
    return [(row.line, row["name"], row["strength"]) for row in found]


@pytest.mark.parametrize("mark", [",", ";", "\t", "|"])
def test_any_separator_under_a_title_with_blank_rows(mark):
    text = 'Roster, spring\n\nWRESTLER!Str\n!\n"Tom; Big, Bad"! 9\n'.replace("!", mark)
    assert rows(file(text)) == [(5, "Tom; Big, Bad", "9")]
    assert read_cells(file(text))[1:] == [[], ["WRESTLER", "Str"], [], ["Tom; Big, Bad", "9"]]


def test_a_declared_separator_is_obeyed():
    assert rows(file("sep=~\nname~str\nA,B~9")) == [(3, "A,B", "9")]


def test_lines_are_counted_through_cells_of_several_lines():
    assert rows(file('name,notes\nA,"x\ny"\nB,')) == [(2, "A", ""), (4, "B", "")]


@pytest.mark.parametrize("cell", ['"Big" Tom', '"""Big"" Tom"', r'"\"Big\" Tom"'])
def test_a_nickname_keeps_its_quotes(cell):
    assert rows(file(f"name,str\n{cell},9")) == [(2, '"Big" Tom', "9")]


def test_rules_fences_repeated_headers_and_totals_are_not_rows():
    text = "```\n| name | str |\n|---|--:|\n| A | 9 |\n| name | str |\n| Total | 9 |\n```"
    assert rows(file(text)) == [(4, "A", "9")]


def test_our_formula_guard_is_undone_and_other_apostrophes_stay():
    assert [name for _, name, _ in rows(file("name\n'=1+1\n'Tis"))] == ["=1+1", "'Tis"]


def test_broken_rows_are_problems_and_the_rest_is_read():
    reading = Reading(file('name,str,wrestler\n"A,9\nB,9,,x\nC,9,D\nE,9'))
    found = list(read_table(reading, SCHEMA, "name").rows())
    assert [problem.line for problem in reading.problems.found] == [2, 3, 4]
    assert [row["name"] for row in found if not row.faulty] == ["E"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("A,9", 'No header row with "name"'),
        ("name\n" + "A\n" * 60_000, "more than 60,000 rows"),
        ("name,str\n" + "x," * 300, "more than 200 columns"),
    ],
    ids=["empty", "headless", "long", "wide"],
)
def test_what_is_no_table_is_refused(text, cause):
    with pytest.raises(BadFile, match=cause):
        rows(file(text))


def test_a_workbook_gives_the_sheet_with_the_table_and_its_true_rows():
    book = xlsx([["Notes"]], [[], [None, "Name", "STR"], [None, date(2027, 1, 8), 9.0]])
    assert rows(book) == [(3, "2027-01-08", "9")]


def test_a_cell_merged_downward_holds_for_each_row():
    book = xlsx(
        [["name", "str"], ["A", 9], ["B"]], prepare=lambda b: b["Sheet1"].merge_cells("B2:B3")
    )
    assert rows(book) == [(2, "A", "9"), (3, "B", "9")]


def test_a_second_sheet_of_the_same_table_is_not_silently_dropped():
    with pytest.raises(BadFile, match="Sheet1 and Sheet2"):
        rows(xlsx([["name"], ["A"]], [["name"], ["B"]]))


def ods_row(text, repeats=1):
    return (
        f'<table:table-row table:number-rows-repeated="{repeats}"><table:table-cell '
        f'office:value-type="string"><text:p>{text}</text:p></table:table-cell></table:table-row>'
    )


def test_ods_is_read_despite_its_million_empty_rows():
    empty = (
        '<table:table-row table:number-rows-repeated="1048000">'
        '<table:table-cell table:number-columns-repeated="1024"/></table:table-row>'
    )
    assert rows(ods(ods_row("name") + ods_row("A") + empty)) == [(2, "A", "")]


def far_corner():
    return xlsx([["name"]], prepare=lambda book: book["Sheet1"].cell(1_000_000, 16_000, "x"))


def repeated_string():
    parts = parts_of(xlsx([["name"]]))
    parts["xl/sharedStrings.xml"] = f"<sst><si><t>{'x' * 1_000_000}</t></si></sst>"
    cells = '<row><c t="s"><v>0</v></c></row>' * 200
    parts["xl/worksheets/sheet1.xml"] = f"<worksheet><sheetData>{cells}</sheetData></worksheet>"
    return zipped(parts)


@pytest.mark.parametrize(
    "bomb",
    [
        far_corner,
        repeated_string,
        lambda: zipped({"xl/a.xml": b" " * 101 * 2**20}),
        lambda: ods(ods_row("x", repeats=10**9)),
    ],
)
def test_a_small_workbook_that_would_fill_memory_is_refused(bomb):
    with pytest.raises(BadFile, match="The file has more than"):
        rows(bomb())


def test_what_only_looks_like_a_workbook_is_refused():
    for source in (InputFile("f", xlsx([["name"]]).data[:500]), zipped({"a.txt": "x"})):
        with pytest.raises(BadFile, match="damaged"):
            rows(source)
    with pytest.raises(BadFile, match=r"old \.xls"):
        rows(InputFile("f", b"\xd0\xcf\x11\xe0"))

"""The manual is true: its examples run, its links lead somewhere, its reference is current."""

import doctest
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from league_cli.main import run
from tests.support import reference
from tests.support.requirements import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(page):
    return page.read_text(encoding="utf-8")


def examples(page):
    """Each `$ league` command in the page's console blocks, with the output shown under it."""
    for block in re.findall(r"^```console\n(.*?)^```", text_of(page), re.S | re.M):
        for example in re.split(r"^\$ ", block.replace("\\\n", " "), flags=re.M)[1:]:
            command, *shown = example.splitlines()
            yield command, [line for line in map(squeezed, shown) if line not in ("", "...")]


def squeezed(text):
    return " ".join(text.split())


@pytest.fixture
def _folder(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "fixtures", tmp_path / "fixtures")
    monkeypatch.chdir(tmp_path)


@pytest.mark.usefixtures("_folder")
@pytest.mark.parametrize(
    "page", [page for page in PAGES if any(examples(page))], ids=lambda p: p.name
)
def test_the_commands_of_a_guide_run_and_print_what_it_shows(page, capsys):
    for command, shown in examples(page):
        program, *arguments = shlex.split(command, comments=True)
        code, printed = run(arguments), squeezed("\n".join(capsys.readouterr()))
        refused = bool(shown) and shown[0].startswith("Error:")
        assert (program, code) == ("league", int(refused)), f"{command}\n{printed}"
        for line in shown:
            assert line in printed, command


@pytest.mark.usefixtures("_folder")
def test_the_python_examples_run():
    page = text_of(ROOT / "docs" / "python.md").replace("```", "")
    results = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(page, {}, "python.md", None, 0)
    )
    assert results.attempted > 0
    assert results.failed == 0


def test_the_guides_line_copies_the_samples(tmp_path):
    (line,) = re.findall(r"^python -c .*", text_of(ROOT / "docs" / "guide.md"), re.M)
    subprocess.run([sys.executable, *shlex.split(line)[1:]], cwd=tmp_path, check=True)
    assert "Big Tom" in text_of(tmp_path / "fixtures" / "roster.csv")


def test_the_reference_is_the_commands_own_help():
    assert text_of(reference.PAGE) == reference.page(), "run `python -m tests.support.reference`"


def anchors(page):
    """The fragment that GitHub gives each heading."""
    prose = re.sub(r"```.*?```", "", text_of(page), flags=re.S)
    headings = re.findall(r"^#+ (.+)", prose, re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    file, _, anchor = link.partition("#")
    target = page.parent / file if file else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", text_of(page), flags=re.S)
    links = re.findall(r"\]\((?!https?:)([^)\s]+)", prose)
    assert [link for link in links if not leads_somewhere(page, link)] == []


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in text_of(PAGES[0])] == []

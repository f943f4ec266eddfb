"""An everyday command pays for no format that it doesn't use."""

import subprocess
import sys

IMPORTING = """
import re, sys
import league.formats.document, league.games.engine.verdict, league.names

compiled, real = [], re.compile
re.compile = lambda *given: compiled.append(sys._getframe(1).f_globals["__name__"]) or real(*given)
import league.formats.dates, league.formats.notation.result_lines, league.formats.paste
import league.formats.source
print(*(name for name in compiled if name.startswith("league.formats")))
print(*(name for name in sys.modules if name == "tomllib" or ".formats.paste." in name))
"""


def test_importing_the_notation_compiles_no_pattern_and_loads_no_writer():
    child = subprocess.run([sys.executable, "-c", IMPORTING], capture_output=True, check=True)
    assert child.stdout.split() == []

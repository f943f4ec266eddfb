"""Each limit is in the manual, and holds in a process that can't have more than 200 MB."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from league.formats import limits
from tests.formats.extremes import INSIDE, PAST, RESTORE
from tests.support.gm import Gm
from tests.support.requirements import ROOT

LIMITS = [limit for limit in vars(limits).values() if isinstance(limit, limits.Limit)]
QUICKEST = ["long names", "TOML", "JSON", "export"]

# Only Linux enforces the cap. Elsewhere these tests show no more than the refusals.
CAPPED = """
import json, sys
if sys.platform == "linux":
    import resource
    resource.setrlimit(resource.RLIMIT_DATA, (200_000_000, 200_000_000))
from tests.support.gm import Gm
runs = (Gm(league).tries(command, file) for league, command, file in json.load(sys.stdin))
print(json.dumps([(ran.code, ran.err[:300]) for ran in runs]))
"""


@pytest.fixture
def capped(tmp_path):
    """Reads each file into a new league, and gives the exit codes and how the errors begin."""
    Gm(empty := tmp_path / "empty.db")("init Limits")

    def read(cases):
        jobs = []
        for number, (command, suffix, make) in enumerate(cases):
            league, file = tmp_path / f"{number}.db", tmp_path / f"{number}.{suffix}"
            if command != RESTORE:
                shutil.copy(empty, league)
            content = make()
            file.write_bytes(content.encode() if isinstance(content, str) else content)
            jobs.append((str(league), command, str(file)))
        child = subprocess.run(
            [sys.executable, "-c", CAPPED],
            input=json.dumps(jobs),
            capture_output=True,
            text=True,
            cwd=ROOT,
            check=False,
        )
        assert child.returncode == 0, child.stderr
        return json.loads(child.stdout)

    return read


def test_the_manual_gives_each_limit():
    manual = (ROOT / "docs" / "files.md").read_text("utf-8")
    table = manual.partition("## Limits")[2].partition("\n## ")[0]
    assert [limit for limit in LIMITS if f" {limit}" not in table] == []


def test_a_file_past_each_limit_is_refused_within_the_cap(capped):
    outcomes = zip(LIMITS, capped(PAST[limit] for limit in LIMITS), strict=True)
    missed = {
        limit: error
        for limit, (code, error) in outcomes
        if code != 1 or f"has more than {limit}" not in error
    }
    assert missed == {}


@pytest.mark.parametrize("name", INSIDE if "LEAGUE_EXAMPLES" in os.environ else QUICKEST)
def test_a_file_just_inside_the_limits_is_read_within_the_cap(capped, name):
    sound, *case = INSIDE[name]
    [(code, error)] = capped([case])
    assert code == (0 if sound else 1), error
    assert [limit for limit in LIMITS if limit != limits.FAULTS and f"than {limit}" in error] == []

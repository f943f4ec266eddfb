"""Break the rules in small ways, and see whether a test notices.

Each suite is a file in .dev/mutants, and mutation/suites.py says what one holds. A mutant that
survives is printed as a line for that file. Either write a test that notices it or, if it changes
no behaviour, put the line there with the reason. The exit code is 1 while any is left.

Run this with the Python that has the test tools. It works on a temporary copy, on one core at low
priority. It forks, so on Windows it needs WSL.
"""

import json
import os
import resource
import shutil
import sys
import tempfile
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections import Counter
from pathlib import Path

from mutation.changes import Mutant, mutants
from mutation.forks import DIED, forked
from mutation.suites import ROOT, Suite, read_suite, suite_names
from mutation.survey import Survey
from mutation.trials import trials

MEMORY = ROOT / ".mutants_cache"
"""For each source file, the keys of the mutants that were noticed when it was last tried."""
MOST_BYTES = 2 << 30
"""A mutant that loops may also grow, and must not take the machine with it."""
INSTALLED_AS = {
    "cli": "league_cli",
    "fixtures": "league_fixtures",
    "migrations": "league_migrations",
}


def run_suite(suite: Suite, files: list[str], again: bool) -> Counter[str]:
    survey = forked(Survey(files).taken, suite.tests)
    if survey == DIED or not survey.passed:
        sys.exit(f"With nothing changed, this fails: pytest {' '.join(suite.tests)}")
    score = Counter()
    for trial in trials(files, suite.tests, survey):
        every = list(mutants(trial.path.read_text("utf-8"), suite))
        if names := suite.only.get(trial.file):
            every = [one for one in every if one.function and one.function.name in names]
        harmless = {key for key, why in suite.harmless.get(trial.file, {}).items() if why}
        memory = MEMORY / suite.name / f"{trial.file}.json"
        known = json.loads(memory.read_bytes()) if again and memory.exists() else []
        noticed = {mutant.key for mutant in every}.intersection(known)
        settled = noticed | harmless if again else noticed
        noticed |= trial.noticed([mutant for mutant in every if mutant.key not in settled])
        memory.parent.mkdir(parents=True, exist_ok=True)
        memory.write_text(json.dumps(sorted(noticed)), "utf-8")
        score += report(trial.file, every, noticed, harmless)
    for file in suite.harmless.keys() - suite.sources:
        print(f"# {file} has harmless mutants listed, but is not among the sources")
    return score


def report(file: str, every: list[Mutant], noticed: set[str], harmless: set[str]) -> Counter[str]:
    survivors = {mutant.key: mutant.line for mutant in every if mutant.key not in noticed}
    left = {key: line for key, line in survivors.items() if key not in harmless}
    score = Counter(noticed=len(noticed), harmless=len(survivors) - len(left), left=len(left))
    print(f"# {file}: {in_words(score)}")
    if left:
        print(f'[harmless."{file}"]')
    for key, line in left.items():
        print(f"'{key}' = \"\"  # line {line}")
    for key in sorted(harmless - survivors.keys()):
        print(f"# listed as harmless, but {'noticed' if key in noticed else 'gone'}: {key}")
    return score


def in_words(score: Counter[str]) -> str:
    return (
        f"{score['noticed']} of {score.total()} noticed, "
        f"{score['harmless']} listed as harmless, {score['left']} left"
    )


def work_on_a_copy(folder: Path) -> None:
    for name in ("league", "tests", "docs", *INSTALLED_AS):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name, package in INSTALLED_AS.items():
        (folder / package).symlink_to(name)
    shutil.copy(ROOT / "pyproject.toml", folder)
    os.chdir(folder)
    sys.path.insert(0, str(folder))
    sys.dont_write_bytecode = True


def main() -> int:
    parser = ArgumentParser(description=__doc__, formatter_class=RawDescriptionHelpFormatter)
    parser.add_argument("suite", nargs="?", choices=suite_names(), help="default: all of them")
    parser.add_argument("file", nargs="*", default=[""], help="part of a source file's path")
    parser.add_argument("--again", action="store_true", help="try only what is left, or new")
    asked = parser.parse_args()
    sys.stdout.reconfigure(line_buffering=True)
    os.nice(15)
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    total = Counter()
    with tempfile.TemporaryDirectory(prefix="league-mutants-") as folder:
        work_on_a_copy(Path(folder).resolve())
        for suite in map(read_suite, [asked.suite] if asked.suite else suite_names()):
            files = [file for file in suite.sources if any(part in file for part in asked.file)]
            if not files:
                parser.error(f"no source file of {suite.name} has that in its path")
            if (score := forked(run_suite, suite, files, asked.again)) == DIED:
                return 2
            print(f"# {suite.name}: {in_words(score)}")
            total += score
    if not asked.suite:
        print(f"# in all: {in_words(total)}")
    return 1 if total["left"] else 0


if __name__ == "__main__":
    sys.exit(main())

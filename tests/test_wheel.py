"""The package works when installed away from this folder."""

import os
import shutil
import subprocess
import sys
import sysconfig
import zipfile

from tests.support.requirements import ROOT

SOURCES = ("league", "cli", "migrations", "fixtures")


def test_the_wheel_holds_all_that_it_needs_under_its_own_names(tmp_path):
    source, installed = tmp_path / "source", tmp_path / "installed"
    for folder in SOURCES:
        shutil.copytree(
            ROOT / folder, source / folder, ignore=shutil.ignore_patterns("__pycache__")
        )
    for_tests_alone = {*(source / "fixtures").glob("stored*"), source / "fixtures/released-takes"}
    expected = sum(p.is_file() and for_tests_alone.isdisjoint(p.parents) for p in source.rglob("*"))
    for file in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / file, source)
    subprocess.run(
        [sys.executable, "-m", "build", "-w", "--no-isolation", source],
        check=True,
        capture_output=True,
    )
    with zipfile.ZipFile(next((source / "dist").glob("*.whl"))) as wheel:
        wheel.extractall(installed)
        files = [name for name in wheel.namelist() if ".dist-info/" not in name]
    assert {name.partition("/")[0] for name in files} == {
        "league",
        "league_cli",
        "league_migrations",
        "league_fixtures",
    }
    assert len(files) == expected

    # -S keeps this checkout's editable install out of reach; the libraries are named directly.
    paths = os.pathsep.join(
        [str(installed), sysconfig.get_path("purelib"), sysconfig.get_path("platlib")]
    )
    demo = [sys.executable, "-S", "-m", "league_cli", "demo", "--weeks", "1"]
    ran = subprocess.run(
        demo, cwd=tmp_path, env=os.environ | {"PYTHONPATH": paths}, capture_output=True, check=True
    )
    assert b"Standings" in ran.stdout

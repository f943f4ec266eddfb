"""Things that a machine may lack. In CI none may be missing."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
IN_CI = os.environ.get("CI", "").lower() in ("1", "true")


def missing(reason):
    (pytest.fail if IN_CI else pytest.skip)(reason)

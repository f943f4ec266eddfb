"""One run of the tests with nothing changed, to learn which of them reach each line."""

import sys
from collections import defaultdict
from importlib import import_module
from pathlib import Path
from time import process_time

import pytest

from mutation.forks import run_pytest

IMPORTING = ""
"""Stands in for a test, for lines that run before any test does."""


def module_of(file: str) -> str:
    return file.removesuffix(".py").replace("/", ".")


class Survey:
    """A pytest plugin."""

    def __init__(self, files: list[str]) -> None:
        self.files = {str(Path(file).resolve()): file for file in files}
        self.reached: dict[tuple[str, int], set[str]] = defaultdict(set)
        self.seconds: dict[str, float] = {}
        self.modules: list[str] = []
        """All that the tests load, each after everything that it imports."""
        self.passed = False
        self._test = IMPORTING

    def taken(self, tests: list[str]) -> "Survey":
        sys.dont_write_bytecode = False
        sys.settrace(self._trace)
        self.passed = run_pytest(["--exitfirst", *tests], self)
        sys.settrace(None)
        self.modules = [name for name in list(sys.modules) if _can_preload(name)]
        return self

    def reaching(self, file: str, lines: range) -> set[str]:
        return {test for line in lines for test in self.reached.get((file, line), ())}

    def pytest_collection_finish(self) -> None:
        for file in self.files.values():
            import_module(module_of(file))

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item):
        self._test, start = item.nodeid, process_time()
        self._forget()
        sys.settrace(self._trace)  # Hypothesis may have put its own in
        result = yield
        self.seconds[item.nodeid] = process_time() - start
        return result

    def _forget(self) -> None:
        """Or only the first test to call a cached function would seem to reach it."""
        for file in self.files.values():
            for value in vars(sys.modules[module_of(file)]).values():
                if hasattr(value, "cache_clear"):
                    value.cache_clear()

    def _trace(self, frame, event, _):
        if file := self.files.get(frame.f_code.co_filename):
            if event == "line":
                self.reached[file, frame.f_lineno].add(self._test)
            return self._trace
        return None


def _can_preload(name: str) -> bool:
    """Tests are left to pytest, and some modules are made up by others."""
    spec = getattr(sys.modules[name], "__spec__", None)
    return bool(spec and spec.name == name and spec.has_location and not name.startswith("tests"))

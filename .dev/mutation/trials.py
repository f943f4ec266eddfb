"""Whether the tests notice each mutant of one file, found with as little work as will do.

Most mutants are in a function. The tests are collected once, and a fork for each mutant swaps
that function's code and runs the tests that reach it. Code that runs on import can't be swapped
afterwards, so for that the fork imports the changed file afresh and runs every test.

A failure counts only if the same tests pass without the mutant.
"""

import ast
import gc
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from importlib import import_module
from importlib.util import cache_from_source
from itertools import pairwise
from pathlib import Path
from types import CodeType, FunctionType

import pytest

from mutation.changes import Mutant
from mutation.forks import DIED, LOOPED, allow, forked, reply, run_pytest
from mutation.survey import IMPORTING, Survey, module_of

SECONDS_TO_IMPORT = 10
UNIMPORTABLE = "unimportable"


class Trial:
    """A pytest plugin. Use it in a process that has not yet imported `file`."""

    def __init__(self, file: str, tests: list[str], survey: Survey) -> None:
        self.file, self.tests, self.survey = file, tests, survey
        self.path = Path(file).resolve()
        self.order = sorted(survey.seconds, key=survey.seconds.get)
        """The tests: those that last noticed a mutant, and then the quickest."""
        self.patience = 0.5 + 3 * max(survey.seconds.values())
        self.trusted: set[str] = set()
        """Tests that have passed without a mutant, when run as they are with one."""

    def noticed(self, mutants: list[Mutant]) -> set[str]:
        """The keys of those that make a test fail, or loop."""
        keys = self._in_a_fork(self._swap_each, [mutant for mutant in mutants if mutant.function])
        left = [m for m in mutants if m.key not in keys and self._runs_on_import(m)]
        source = self.path.read_bytes()
        keys |= self._in_a_fork(self._import_each, left)
        self.path.write_bytes(source)
        return keys

    def _in_a_fork(self, work: Callable[[list[Mutant]], object], mutants: list[Mutant]) -> set[str]:
        keys = forked(work, mutants) if mutants else set()
        if not isinstance(keys, set):
            raise SystemExit(f"The mutants of {self.file} could not be tried.")
        return keys

    def _runs_on_import(self, mutant: Mutant) -> bool:
        if not (function := mutant.function):
            return True
        body = range(function.body[0].lineno, function.end_lineno + 1)
        return IMPORTING in self.survey.reaching(self.file, body)

    def _caught(self, by: str | None) -> bool:
        if by in self.order:
            self.order.remove(by)
            self.order.insert(0, by)
        return by not in (None, DIED)

    def _swap_each(self, mutants: list[Mutant]) -> None:
        trial = self

        class Loop:
            def pytest_runtestloop(self, session):
                items = {item.nodeid: item for item in session.items}
                live = trial._live_functions()
                reply({m.key for m in mutants if trial._caught(trial._try(m, live, items))})

        for module in self.survey.modules:
            import_module(module)
        run_pytest(self.tests, self, Loop())
        reply(DIED)

    def _live_functions(self) -> list[FunctionType]:
        gc.unfreeze()  # the tests freeze what they have loaded, which hides it from `get_objects`
        functions = (one for one in gc.get_objects() if type(one) is FunctionType)
        return [one for one in functions if one.__code__.co_filename == str(self.path)]

    def _try(self, mutant: Mutant, live: list[FunctionType], items: dict) -> str | None:
        reaching = self.survey.reaching(self.file, mutant.statement)
        chosen = [test for test in self.order if test in reaching]
        if not chosen:
            return None
        by = forked(self._swap, mutant, live, [items[test] for test in chosen])
        if by in (None, DIED):
            return by
        suspects = chosen if by == LOOPED else [by]
        if doubted := [test for test in suspects if test not in self.trusted]:
            control = chosen[: chosen.index(doubted[-1]) + 1]
            if fault := forked(_run, [items[test] for test in control]):
                print(f"# not counted, as it fails unchanged too: {fault}", file=sys.__stderr__)
                self.order = [test for test in self.order if test != fault]
                return self._try(mutant, live, items) if fault in chosen else None
            self.trusted.update(control)
        return by

    def _swap(self, mutant: Mutant, live: list[FunctionType], items: list[pytest.Item]) -> None:
        changed = _code_within(compile(mutant.made(), self.path, "exec"))
        first = (mutant.function.decorator_list or [mutant.function])[0].lineno
        place = (mutant.function.name, first)
        code = next(code for code in changed if _place_of(code) == place)
        for function in live:
            if _place_of(function.__code__) == place:
                function.__code__ = code
        _run(items)

    def _import_each(self, mutants: list[Mutant]) -> set[str]:
        _import_all_but_users_of(module_of(self.file), self.survey.modules)
        Path(cache_from_source(str(self.path))).unlink()
        if forked(self._run_afresh):
            raise SystemExit(f"The tests fail when {self.file} is imported afresh, unchanged.")
        return {m.key for m in mutants if self._caught(forked(self._import_changed, m))}

    def _import_changed(self, mutant: Mutant) -> str | None:
        self.path.write_text(ast.unparse(mutant.made()), "utf-8")
        return self._run_afresh()

    def _run_afresh(self) -> str | None:
        # Collecting one test is far cheaper than collecting them all, and often enough.
        for tests in ([self.order[0].partition("[")[0]], self.tests):
            allow(SECONDS_TO_IMPORT)
            if not run_pytest(tests, self):
                return UNIMPORTABLE
        return None

    def pytest_collection_modifyitems(self, items):
        places = {test: place for place, test in enumerate(self.order)}
        items.sort(key=lambda item: places.get(item.nodeid, len(places)))

    def pytest_runtest_logstart(self):
        allow(self.patience)

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, item, call):
        if call.excinfo and not call.excinfo.errisinstance(pytest.skip.Exception):
            reply(item.nodeid)


def trials(files: Iterable[str], tests: list[str], survey: Survey) -> Iterator[Trial]:
    """A trial for each file, with all that comes before it imported once for its forks."""
    wanted = {module_of(file): file for file in files}
    for module in sorted(survey.modules, key=lambda name: name.startswith("league")):
        # Ahead of its whole package, whose `__init__` may import it.
        for due in [one for one in wanted if module.startswith(one.rpartition(".")[0] + ".")]:
            assert due not in sys.modules, f"{due} was imported before it was changed"
            yield Trial(wanted.pop(due), tests, survey)
        import_module(module)


def _import_all_but_users_of(changing: str, modules: list[str]) -> None:
    sys.modules[changing] = None  # which makes importing it fail
    for module in modules:
        with suppress(ImportError):
            import_module(module)
    del sys.modules[changing]


def _run(items: list[pytest.Item]) -> None:
    for item, following in pairwise([*items, None]):
        item.ihook.pytest_runtest_protocol(item=item, nextitem=following)


def _code_within(code: CodeType) -> Iterator[CodeType]:
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield inner
            yield from _code_within(inner)


def _place_of(code: CodeType) -> tuple[str, int]:
    return code.co_name, code.co_firstlineno

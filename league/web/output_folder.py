"""The folder that a site is written to, where League touches only what it wrote itself.

A manifest lists each file written, with a digest of its bytes and the fingerprint of what it was
made from. A file is ours only while its bytes are those listed. Its line is added before the file
is put in place, so a build that is cut short anywhere can be run again.
"""

import hashlib
import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from league.errors import Code, LeagueError
from league.reports.phrasing import first_few
from league.saving import note_save

MANIFEST = ".league-site"

_HEADER = "# The files that League wrote here, and may replace or remove.\n"
_ANY_HEADER = re.compile(_HEADER.replace("League", ".+"))  # earlier versions named the command
# Nothing that fits can name a place outside the folder.
_LINE = re.compile(r"((?:[a-z-]+/)*[a-z0-9-]+\.[a-z]+) ([0-9a-f]{32}) ([0-9a-f]{32})")
_NAMED_AT_MOST = 5


class Written(NamedTuple):
    digest: str
    fingerprint: str


def digest_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


class OutputFolder:
    def __init__(self, root: Path) -> None:
        if os.path.lexists(root) and not root.is_dir():
            hint = "name a folder, or one to create."
            raise LeagueError(f"{root} is not a folder.", hint, field="folder")
        self.root = root
        self.ours: dict[str, Written] = {}
        for path, versions in self._listed().items():
            if self._is_plain_file(path):
                content = (root / path).read_bytes()
                # Git on Windows checks text out with other line endings, which is no edit.
                for digest in map(digest_of, {content, content.replace(b"\r\n", b"\n")}):
                    if digest in versions:
                        self.ours[path] = Written(digest, versions[digest])

    def fingerprint(self, path: str) -> str | None:
        return self.ours[path].fingerprint if path in self.ours else None

    def is_free(self, path: str) -> bool:
        return self._obstacle(path) is None

    def check_free(self, paths: Iterable[str]) -> None:
        """Refuse if writing these would replace someone else's file, or pass through a link."""
        blocked = sorted({obstacle for path in paths if (obstacle := self._obstacle(path))})
        if not blocked:
            return
        named = first_few(blocked, _NAMED_AT_MOST)
        raise LeagueError(
            f"The site needs the place of {named} in {self.root}, which League didn't write or "
            "which someone has changed since.",
            "move what is in the way, or choose another folder. Nothing was written.",
            Code.TAKEN,
            field="folder",
        )

    def write(self, path: str, content: bytes, fingerprint: str) -> None:
        written = Written(digest_of(content), fingerprint)
        with (self.root / MANIFEST).open("ab") as manifest:
            manifest.write(_line(path, written).encode())
        _replace(self.root / path, content)
        self.ours[path] = written

    def remove(self, path: str) -> None:
        (self.root / path).unlink()
        del self.ours[path]
        for name in reversed(_folders_of(path)):
            if not any((self.root / name).iterdir()):
                (self.root / name).rmdir()

    def save_manifest(self) -> None:
        """Write the manifest afresh, with only what is here now."""
        lines = (_line(path, written) for path, written in sorted(self.ours.items()))
        _replace(self.root / MANIFEST, "".join((_HEADER, *lines)).encode())

    def _listed(self) -> dict[str, dict[str, str]]:
        """For each path, the fingerprint of each digest that it may have."""
        if not os.path.lexists(manifest := self.root / MANIFEST):
            return {}
        text = manifest.read_text("utf-8", "replace") if self._is_plain_file(MANIFEST) else ""
        if not _ANY_HEADER.match(text):
            raise LeagueError(
                f"{manifest} is not a list that League wrote.",
                "move it, or choose another folder. Nothing was written.",
                Code.TAKEN,
                field="folder",
            )
        listed: dict[str, dict[str, str]] = {}
        for line in filter(None, map(_LINE.fullmatch, text.splitlines())):
            listed.setdefault(line[1], {})[line[2]] = line[3]
        return listed

    def _is_plain_file(self, path: str) -> bool:
        return not self._bad_folder(path) and _is_file_itself(self.root / path)

    def _obstacle(self, path: str) -> str | None:
        if path in self.ours:
            return None
        return self._bad_folder(path) or (path if os.path.lexists(self.root / path) else None)

    def _bad_folder(self, path: str) -> str | None:
        """The first of the path's folders that is a file, or a link of any kind."""
        for name in _folders_of(path):
            folder = self.root / name
            if not os.path.lexists(folder):
                return None
            if not folder.is_dir() or folder.resolve() != self.root.resolve() / name:
                return name
        return None


def _folders_of(path: str) -> list[str]:
    """The folders that a path is in, outermost first."""
    return [path[:end] for end, letter in enumerate(path) if letter == "/"]


def _is_file_itself(file: Path) -> bool:
    return file.is_file() and not file.is_symlink()


def _line(path: str, written: Written) -> str:
    return f"{path} {written.digest} {written.fingerprint}\n"


def _replace(file: Path, content: bytes) -> None:
    """Write a file whole, or not at all."""
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(f"{MANIFEST}-{file.name}.part")
    draft.unlink(missing_ok=True)  # a killed build's
    try:
        with draft.open("xb") as stream:
            stream.write(content)
        draft.replace(file)
        note_save()
    finally:
        draft.unlink(missing_ok=True)

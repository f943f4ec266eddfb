"""Writing the site to a folder: only the pages that have changed, and none left stale."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import cache, partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from league.app import Database, Snapshot, View, reading
from league.cores import spread
from league.progress import tracked
from league.reports.directory import cards_by_item
from league.reports.history.versions import SubjectVersions
from league.web.output_folder import OutputFolder, digest_of
from league.web.page import LazyPart
from league.web.rendering import assets, code_digest, render
from league.web.sitemap import Sitemap, every_portrait

_PAGES_IN_A_PART = 64


@dataclass(frozen=True, slots=True)
class Built:
    folder: str
    files: int
    written: int
    removed: int


class _File(NamedTuple):
    path: str
    content: bytes
    fingerprint: str


def build_site(
    database: Database, root: Path, dry_run: bool = False, workers: int | None = None
) -> Built:
    """Build the site of the league as it is now, whatever is written to it meanwhile."""
    folder = OutputFolder(root)
    with reading(database) as view:
        snapshot, versions = Snapshot.of(database, view.log), SubjectVersions(view)
        sitemap = Sitemap(view)
        # A former address gives way to someone else's file.
        former = filter(folder.is_free, sitemap.former_paths())
        paths = {*assets(), *every_portrait(view), *sitemap.paths(), *former}
        parts = _in_parts(paths, cards_by_item(view))
    folder.check_free(paths)
    gone = [path for path in folder.ours if path not in paths]
    held = [{path: folder.fingerprint(path) for path in part} for part in parts]
    make = partial(_stale_files, snapshot, versions, dry_run)
    with closing(snapshot), spread(make, held, workers) as made:
        doing = "Checking" if dry_run else "Writing"
        stale = chain.from_iterable(tracked(made, doing, len(parts)))
        written = sum(1 for _ in stale) if dry_run else _write(folder, stale, gone)
    return Built(str(root), len(paths), written, len(gone))


def _in_parts(paths: Iterable[str], cards: Mapping[str, str]) -> list[list[str]]:
    """A card's page goes with its matches' and their dice, so that each take is read once."""

    def place(path: str) -> tuple[str, str, str]:
        subject = Path(path).stem.partition("-")[0]
        return cards.get(subject, subject), subject, path

    ordered = sorted(paths, key=place)
    return [ordered[i : i + _PAGES_IN_A_PART] for i in range(0, len(ordered), _PAGES_IN_A_PART)]


def _write(folder: OutputFolder, files: Iterable[_File], gone: Sequence[str]) -> int:
    folder.save_manifest()
    written = 0
    for file in files:
        folder.write(*file)
        written += 1
    for path in gone:
        folder.remove(path)
    folder.save_manifest()
    return written


def _stale_files(
    snapshot: Snapshot, versions: SubjectVersions, dry_run: bool, held: Mapping[str, str | None]
) -> list[_File]:
    """Make those of some files whose fingerprints aren't the ones `held`. A worker runs this."""
    with snapshot.view() as view:
        site = _Site(view, versions, dry_run)
        return [file for path, before in held.items() if (file := site.changed(path, before))]


class _Site:
    def __init__(self, view: View, versions: SubjectVersions, dry_run: bool) -> None:
        self._view, self._sitemap, self._dry_run = view, Sitemap(view), dry_run
        self._version_of = cache(partial(versions.of, view))
        self._files = every_portrait(view) | {path: text.encode for path, text in assets().items()}

    def changed(self, path: str, before: str | None) -> _File | None:
        """The file, unless its fingerprint is as `before`.

        That is a digest of its own text, so that no input can be forgotten. The versions of a
        page's subjects stand in for its costly part.
        """
        page = None if path in self._files else self._sitemap.page_at(path)
        content = (
            render(self._view, path, page, play=False).encode() if page else self._files[path]()
        )
        stand_in = self._stand_in(page.play) if page and page.play else ""
        if (fingerprint := digest_of(content + stand_in.encode())) == before:
            return None
        if page and page.play and not self._dry_run:
            content = render(self._view, path, page).encode()
        return _File(path, content, fingerprint)

    def _stand_in(self, play: LazyPart) -> str:
        versions = "".join(self._version_of(subject).hex() for subject in play.subjects)
        return versions + code_digest() + play.inputs

"""Writing the site to a folder: only the pages that have changed, and none left stale."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from league.progress import tracked
from league.projections.play import take_numbers, take_stream
from league.projections.view import View
from league.reports.history.corrections import undos_by_subject
from league.store.log import Log, in_streams
from league.web.output_folder import OutputFolder, digest_of
from league.web.rendering import assets, edition, render
from league.web.sitemap import every_page


@dataclass(frozen=True, slots=True)
class Built:
    folder: str
    files: int
    written: int
    removed: int


def build_site(view: View, root: Path, dry_run: bool = False) -> Built:
    folder, site = OutputFolder(root), _Site(view)
    folder.check_free(site.paths)
    fingerprints = {path: site.fingerprint(path) for path in tracked(site.paths, "Checking")}
    stale = [path for path in site.paths if not folder.holds(path, fingerprints[path])]
    gone = [path for path in folder.ours if path not in fingerprints]
    if not dry_run:
        folder.save_manifest()
        for path in tracked(stale, "Writing"):
            folder.write(path, site.text(path), fingerprints[path])
        for path in gone:
            folder.remove(path)
        folder.save_manifest()
    return Built(str(root), len(site.paths), len(stale), len(gone))


class _Site:
    def __init__(self, view: View) -> None:
        self._view = view
        self._pages = every_page(view)
        self._undos = undos_by_subject(view.log)
        self._marks: dict[str, str] = {}
        self.paths = [*assets(), *self._pages]

    def text(self, path: str) -> str:
        return assets().get(path) or render(self._view, path, self._pages[path]())

    def fingerprint(self, path: str) -> str:
        """Of the page's own text, so that no input can be forgotten. A mark stands for its play."""
        if path in assets():
            return digest_of(assets()[path].encode())
        page = self._pages[path]()
        mark = "".join(map(self._mark, page.play.subjects)) if page.play else ""
        return digest_of((render(self._view, path, page, play=False) + mark).encode())

    def _mark(self, subject: str) -> str:
        if subject not in self._marks:
            hashes = (*_last_hashes(self._view.log, subject), *self._undos.get(subject, ()))
            self._marks[subject] = edition() + b"".join(hashes).hex()
        return self._marks[subject]


def _last_hashes(log: Log, subject: str) -> Iterable[bytes]:
    """A hash vouches for all before it, so each stream's last event stands for the stream."""
    for stream in (subject, *(take_stream(subject, n) for n in take_numbers(log, subject))):
        yield from (entry.hash for entry in log.latest(1, in_streams([stream])))

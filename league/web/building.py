"""Writing the site to a folder: only the pages that have changed, and none left stale."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from league.app import View
from league.progress import tracked
from league.reports.history.versions import SubjectVersions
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
        self._version_of = cache(SubjectVersions(view).of)
        self.paths = [*assets(), *self._pages]

    def text(self, path: str) -> str:
        return assets().get(path) or render(self._view, path, self._pages[path]())

    def fingerprint(self, path: str) -> str:
        """A digest of the page's own text, so that no input can be forgotten.

        The versions of its subjects stand in for its costly part.
        """
        if path in assets():
            return digest_of(assets()[path].encode())
        page = self._pages[path]()
        subjects = page.play.subjects if page.play else ()
        versions = "".join(edition() + self._version_of(subject).hex() for subject in subjects)
        return digest_of((render(self._view, path, page, play=False) + versions).encode())

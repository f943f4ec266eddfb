"""Reading a site as a player's browser would, with Python's own HTML parser."""

from contextlib import closing, contextmanager
from html.parser import HTMLParser
from urllib.parse import urljoin, urlsplit

from fastapi.testclient import TestClient

from league.store.database import Database
from league.web.server import application


class Html(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.tags, self._words = [], []
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))
        self._words.append(" " if tag in ("td", "th", "li", "p", "dt", "dd") else "")

    def handle_data(self, data):
        self._words.append(data)

    @property
    def text(self):
        return " ".join("".join(self._words).split())

    def values(self, *names):
        return [given[name] for _, given in self.tags for name in names if name in given]


def files_in(folder):
    return {
        file.relative_to(folder).as_posix(): file.read_bytes()
        for file in folder.rglob("*")
        if file.is_file()
    }


def pages_in(folder):
    files = files_in(folder)
    return {path: Html(files[path].decode()) for path in files if path.endswith(".html")}


def links_in(pages):
    """Each as the page that it is on, and the path and the anchor that it leads to."""
    for path, page in pages.items():
        for link in page.values("href", "src"):
            target = urlsplit(urljoin(f"/under/here/{path}", link))
            assert not target.netloc, f"{path} reaches out to {link}"
            assert target.path.startswith("/under/here/"), f"{path} leaves the site by {link}"
            yield path, target.path.removeprefix("/under/here/"), target.fragment


def broken_links(folder):
    pages, files = pages_in(folder), files_in(folder)
    anchors = {path: {"", *page.values("id")} for path, page in pages.items()}
    return [
        (source, path, anchor)
        for source, path, anchor in links_in(pages)
        if path not in files or anchor not in anchors.get(path, {""})
    ]


@contextmanager
def visiting(gm):
    with closing(Database.open(gm.location)) as database:
        yield TestClient(application(database))

"""Where the server listens, and the names that it answers to."""

import errno
import socket
from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

from league.errors import Code, LeagueError
from league.remedies import mention

_LOOPBACK = frozenset({"localhost", "127.0.0.1", "::1"})


@dataclass(frozen=True, slots=True)
class Hosting:
    """How a league is served with sign-in. `url` is where players go, and ends in a slash."""

    url: str
    hosts: frozenset[str] = _LOOPBACK
    """The names, beside the one in `url`, that a request may be addressed to."""
    private: bool = False

    @property
    def origin(self) -> str:
        parts = urlsplit(self.url)
        return f"{parts.scheme}://{parts.netloc}"

    @property
    def path(self) -> str:
        return urlsplit(self.url).path

    @property
    def is_secure(self) -> bool:
        return self.url.startswith("https:")

    @property
    def is_local_only(self) -> bool:
        return urlsplit(self.url).hostname in _LOOPBACK

    def answers_to(self, name: str | None) -> bool:
        return name in self.hosts or name == urlsplit(self.url).hostname


def hosting_at(host: str, port: int, public_url: str | None, private: bool) -> Hosting:
    """A server's address. With no public one, listening everywhere gives its home network's."""
    names = [host.lower()]
    if host in ("0.0.0.0", "::"):
        machine = socket.gethostname().lower()
        names = [*_own_addresses(), "127.0.0.1", machine, f"{machine}.local"]
    url = read_public_url(public_url) if public_url else url_of(names[0], port)
    return Hosting(url, _LOOPBACK.union(names), private)


def url_of(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/"


def read_public_url(text: str) -> str:
    """As a browser would give it in an `Origin`, so in lower case and without the usual port."""
    try:
        parts = urlsplit(text.strip())
        usual_port = parts.port == {"http": 80, "https": 443}[parts.scheme]
        host = parts.netloc.lower().encode("idna").decode()
        sound = parts.hostname and not (parts.username or parts.query or parts.fragment)
    except (KeyError, ValueError):
        sound = False
    if not sound:
        raise LeagueError(
            f'"{text[:200]}" is not an address for the site.',
            "give one like https://example.org/league/.",
            field="public_url",
        )
    host = host.rpartition(":")[0] if usual_port else host
    return f"{parts.scheme}://{host}{parts.path.rstrip('/')}/"


def _own_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be the room's network first."""
    import ifaddr

    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    addresses = (ip_address(ip) for ip in found if isinstance(ip, str))
    reachable = [str(ip) for ip in addresses if not (ip.is_loopback or ip.is_link_local)]
    return sorted(reachable, key=lambda ip: (not ip.startswith("192.168."), ip.startswith("172.")))


def listening(host: str, port: int) -> socket.socket:
    field, code = "host", Code.INVALID
    hint = (
        "give "
        + mention("the host", host=True)
        + " as localhost or one of this machine's addresses."
    )
    if not host.strip():  # to a socket, no host means every one
        raise LeagueError(mention("The host", host=True) + " is empty.", hint, field=field)
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
        # asyncio leaves a socket that it is handed to hold small writes back for up to 40 ms.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return listener
    except (OSError, TypeError) as error:  # TypeError is for a name that can't be encoded
        cause = getattr(error, "errno", None)
        if cause == errno.EADDRINUSE:
            message, field, code = f"Port {port} is in use.", "port", Code.TAKEN
            hint = "stop what uses it, or give another " + mention("port", port=True) + "."
        elif cause == errno.EACCES:
            message, field = f"You may not use port {port}.", "port"
            hint = "give a " + mention("port", port=True) + " above 1023."
        else:
            message = f'"{host}" is not an address of this machine.'
        raise LeagueError(message, hint, code, field=field) from error

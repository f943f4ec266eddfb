"""How much, and how often, the server takes from one caller."""

from fastapi import Request
from starlette.types import Message

from league.errors import BadUsage, Code, LeagueError
from league.formats import limits

BODY = 256 * 1024
FILE = limits.BYTES.most
UPLOAD = FILE * 4 // 3 + BODY  # a file comes back from its preview in Base64
FORM_FIELDS = 500

CALLS_A_MINUTE = 600
FAILURES_A_MINUTE = 30
UPLOADS_A_MINUTE = 10  # by a player, as a picture is read while others wait to write
VIEWERS = 500
OWN_VIEWERS = 50  # for each person's own screens, which no crowd of spectators can take


def file_too_large() -> LeagueError:
    hint = "go back, and choose a smaller one."
    return LeagueError(f"That file is more than {limits.BYTES}.", hint, Code.TOO_LARGE)


def bounded(request: Request, most: int) -> Request:
    """The same request, refused as soon as its body proves too long, or is cut short."""
    too_large = LeagueError(f"That is more than {most // 1024} KB.", "send less.", Code.TOO_LARGE)
    too_large = file_too_large() if most == UPLOAD else too_large
    if int(request.headers.get("Content-Length", 0)) > most:
        raise too_large
    received = 0

    async def receive() -> Message:
        nonlocal received
        message = await request.receive()
        if message["type"] == "http.disconnect":  # phones lose their signal, and it is no fault
            raise BadUsage("The request was cut short.", "send it again.")
        if (received := received + len(message.get("body", b""))) > most:
            raise too_large
        return message

    return Request(request.scope, receive)

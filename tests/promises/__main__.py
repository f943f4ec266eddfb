"""Records new commands, flags, JSON keys and API. It refuses to drop or change a recorded one."""

from tests.promises.snapshot import record
from tests.promises.surface import READERS
from tests.web.promises import READERS as WEB

news = record({name: read() for name, read in (READERS | WEB).items()})
print("\n".join(f"Recorded {new}" for new in news) or "Nothing is new.")

"""File names that are safe on every disk and in every URL."""

import hashlib
import re

from league.names import name_key

_LONGEST_STEM = 60
_WORDS = re.compile(r"[a-z0-9]+(?: [a-z0-9]+)*")
# Windows takes these for devices, with any extension; a web server takes `index` for its folder.
_RESERVED = re.compile(r"con|prn|aux|nul|(?:com|lpt)\d|index")


def safe_file_name(name: str) -> str:
    """A name as a file's, in lower-case ASCII with no extension. No other name gets the same.

    `Iron Anvil` is `iron-anvil`. Where that would lose something, a digest of the name follows.
    """
    key = name_key(name)
    stem = "-".join(re.findall(r"[a-z0-9]+", key))[:_LONGEST_STEM].rstrip("-")
    if _WORDS.fullmatch(key) and len(key) <= _LONGEST_STEM and not _RESERVED.fullmatch(key):
        return stem
    digest = hashlib.sha256(key.encode("utf-8", "surrogatepass")).hexdigest()[:10]
    return f"{stem or 'x'}--{digest}"

"""Making a portrait from a picture: a small square JPEG with nothing in it but its pixels."""

import warnings
from io import BytesIO
from threading import Lock

from PIL import Image, ImageOps

from league.errors import Code, LeagueError
from league.formats.input_file import InputFile

SIDE = 320
MOST_PIXELS = 5_000_000
MOST_IN_A_PHOTO = 25_000_000
"""A camera's JPEG is shrunk as it is read. Any other picture is held in memory whole."""
LONGEST_SIDE = 10_000
FORMATS = ("JPEG", "PNG", "WEBP", "GIF")

_QUALITY = 80
_PAPER = "#f6efdf"
_FACE = (0.5, 0.3)
"""Where a tall picture is cropped around: above its middle."""
_ONE_AT_A_TIME = Lock()
"""The largest picture takes 100 MB to decode."""


def portrait_from(file: InputFile) -> bytes:
    try:
        # The warnings are of odd metadata, or of a size that is refused below.
        with _ONE_AT_A_TIME, warnings.catch_warnings(action="ignore"):
            square = _square(file)
    except Image.DecompressionBombError:
        raise _too_large(file, f"{MOST_IN_A_PHOTO // 10**6} million pixels") from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise LeagueError(
            f"{file.name} is not a whole JPEG, PNG, WebP or GIF picture.",
            "open it in a photo viewer, and save it again as JPEG or PNG.",
            Code.BAD_FILE,
            field="portrait",
        ) from None
    # A new image has none of the old one's metadata, some of which Pillow would save again.
    portrait = Image.new("RGB", square.size, _PAPER)
    portrait.paste(square, mask=square)
    portrait.save(encoded := BytesIO(), "JPEG", quality=_QUALITY, optimize=True)
    return encoded.getvalue()


def _square(file: InputFile) -> Image.Image:
    picture: Image.Image = Image.open(BytesIO(file.data), formats=FORMATS)
    is_photo = picture.format in ("JPEG", "MPO") and not picture.info.get("progressive")
    if picture.width * picture.height > (most := MOST_IN_A_PHOTO if is_photo else MOST_PIXELS):
        raise _too_large(file, f"{most // 10**6} million pixels")
    if max(picture.size) > LONGEST_SIDE:
        raise _too_large(file, f"{LONGEST_SIDE:,} pixels on a side")
    picture.draft("RGB", (2 * SIDE, 2 * SIDE))
    ImageOps.exif_transpose(picture, in_place=True)
    if picture.mode.startswith("I"):  # 16 bits of grey, which converting would clip to white
        picture = picture.point(lambda shade: shade / 256)
    if picture.mode not in ("RGB", "RGBA"):
        picture = picture.convert("RGBA")
    return ImageOps.fit(picture, (SIDE, SIDE), centering=_FACE).convert("RGBA")


def _too_large(file: InputFile, limit: str) -> LeagueError:
    return LeagueError(
        f"{file.name} has more than {limit}.",
        f"make it smaller: a portrait is only {SIDE} pixels a side.",
        Code.TOO_LARGE,
        field="portrait",
    )

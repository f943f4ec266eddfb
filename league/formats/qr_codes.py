"""A link as a QR code, for a phone's camera."""

from io import StringIO


def qr_lines(link: str) -> list[str]:
    """In block characters, for a terminal."""
    import segno

    segno.make_qr(link).terminal(drawn := StringIO(), border=2, compact=True)
    return drawn.getvalue().splitlines()


def qr_svg(link: str) -> str:
    """An `svg` element, black on white whatever the page's colours."""
    import segno

    code = segno.make_qr(link)
    return code.svg_inline(light="#fff", omitsize=True, title="The link as a QR code")

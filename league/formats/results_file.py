"""Files of results."""

from league.formats.source import Source


def result_lines_in(source: Source) -> list[tuple[int, str]]:
    """The lines that should be results, with their numbers."""
    lines = enumerate((line.strip() for line in source.text().split("\n")), 1)
    return [(number, line) for number, line in lines if line and not line.startswith(("# ", ">"))]

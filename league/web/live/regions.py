"""A live page's block `regions`, which its script puts in place of what it has."""

from fastapi.sse import format_sse_event

from league.app import View
from league.principals import Role
from league.web.page import Page
from league.web.rendering import render


def as_event(view: View, path: str, page: Page, role: Role = Role.VISITOR) -> bytes:
    made = render(view, path, page, served=True, role=role, only_regions=True)
    return format_sse_event(data_str=made)

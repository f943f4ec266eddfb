"""Drawing posts and forms for Discord, within its limits. docs/discord.md cites each of them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

import discord
from discord import ui

from league.discord.parts import Button, Choice, Control, Form, Input, Post
from league.formats.paste.discord import length
from league.formats.paste.layout import one_line

BUTTONS_IN_A_ROW = 5
MOST_CHOICES = 25
BUTTON_LABEL = 80
CHOICE_TEXT = 100
MENU_PROMPT = 150
FORM_LABEL = 45
LONGEST_INPUT = 4_000
THREAD_NAME = 100


def cut(text: str, room: int) -> str:
    """One line that fits, for where Discord reads no markup."""
    if length(text := one_line(text)) <= room:
        return text
    return text.encode("utf-16-le")[: 2 * (room - 1)].decode("utf-16-le", "ignore") + "…"


def message(post: Post) -> dict[str, Any]:
    """The arguments for sending a post, or for editing a message into it."""
    users = [discord.Object(member) for member in post.mentions]
    allowed = discord.AllowedMentions(everyone=False, users=users, roles=False, replied_user=False)
    return {"content": post.text, "view": _view(post.controls), "allowed_mentions": allowed}


def modal(form: Form) -> ui.Modal:
    drawn = ui.Modal(title=cut(form.title, FORM_LABEL), custom_id=form.action)
    for one in form.inputs:
        label, about = cut(one.label, FORM_LABEL), cut(one.about, CHOICE_TEXT) or None
        drawn.add_item(ui.Label(text=label, description=about, component=_input(one)))
    drawn.stop()  # as for a view
    return drawn


def typed_in(components: Iterable[Mapping[str, Any]]) -> dict[str, str]:
    """The values in a form that has been sent."""
    inputs = (label["component"] for label in components)
    return {i["custom_id"]: i.get("value") or ",".join(i.get("values") or ()) for i in inputs}


def _view(controls: Sequence[Control]) -> ui.View:
    view = ui.View(timeout=None)
    for number, row in enumerate(_rows(controls)):
        for item in row:
            item.row = number
            view.add_item(item)
    view.stop()  # or the library would keep it. A control's action says all that is needed
    return view


def _rows(controls: Sequence[Control]) -> Iterator[Sequence[ui.Item[Any]]]:
    """Buttons share a row, and a menu that is too long becomes several."""
    for _, alike in groupby(controls, type):
        buttons: list[ui.Item[Any]] = []
        for one in alike:
            if isinstance(one, Button):
                label, style = cut(one.label, BUTTON_LABEL), discord.ButtonStyle[one.style]
                buttons.append(ui.Button(label=label, style=style, custom_id=one.action))
                continue
            for start in range(0, len(one.choices), MOST_CHOICES):
                options = _options(one.choices[start : start + MOST_CHOICES])
                prompt = cut(f"{one.prompt} (continued)" if start else one.prompt, MENU_PROMPT)
                name = f"{one.action}#{start}"  # no two in a message may be the same
                yield [ui.Select(custom_id=name, placeholder=prompt, options=options)]
        for start in range(0, len(buttons), BUTTONS_IN_A_ROW):
            yield buttons[start : start + BUTTONS_IN_A_ROW]


def _options(choices: Sequence[Choice], chosen: Sequence[str] = ()) -> list[discord.SelectOption]:
    return [
        discord.SelectOption(
            label=cut(choice.label, CHOICE_TEXT),
            value=choice.value,
            description=cut(choice.about, CHOICE_TEXT) or None,
            default=choice.value in chosen,
        )
        for choice in choices
    ]


def _input(one: Input) -> ui.Item[Any]:
    if one.choices:
        return ui.Select(
            custom_id=one.name,
            options=_options(one.choices, one.value.split(",")),
            required=one.required,
            min_values=int(one.required),
            max_values=min(one.most, len(one.choices)),
        )
    longest = min(one.longest, LONGEST_INPUT)
    return ui.TextInput(
        custom_id=one.name,
        style=discord.TextStyle.paragraph if one.lines else discord.TextStyle.short,
        default=one.value[:longest] or None,
        required=one.required,
        max_length=longest,
    )

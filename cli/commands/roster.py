"""`league wrestler` and `league team`."""

from typing import Any

from ..parsing.wording import NEW_NAME, WRESTLER, Wording, argument, option

_CHOSEN: dict[str, Any] = {
    "name": argument("NAME", "The wrestler.", "wrestlers"),
    **dict.fromkeys(
        ("strength", "technique", "agility", "stamina", "charisma", "weight"),
        option("N", "1 to 10; one score may be 11."),
    ),
    "finishers": option(
        "NAME:KIND",
        "Give two. KIND is body_blow, flying, power, drop or submission.",
        flag="--finisher",
    ),
    "styles": option("STYLE", "Up to two, or `none`.", flag="--style"),
    "moves": option("NAME:KIND", "An ordinary move, for the commentary; or `none`.", flag="--move"),
}
_CHARACTER: dict[str, Any] = {
    "alignment": option("SIDE", "face, heel or tweener. `none` clears this or any of the next."),
    "short_name": option("NAME", "What the commentary calls them. It finds them, too."),
    "pronouns": option("PRONOUNS", "Such as she/her or they/them."),
    "hometown": option("TEXT", "Where they are billed from."),
    "theme": option("TEXT", "Their entrance music."),
    "bio": option("TEXT", "Their story."),
    "describe": option("FINISHER:TEXT", "What a finisher looks like. Repeat for the other."),
    "portrait": option("FILE", "A JPEG, PNG, WebP or GIF. It is cropped square, and made small."),
}
_SHEET: dict[str, Any] = (
    _CHOSEN
    | _CHARACTER
    | {
        "bought_endurance": option("N", "Endurance that a veteran has bought."),
        "player": option("NAME", "Who plays them, or `none`."),
        "tactics": option(
            "KEY=VALUE", "A standing order: favourite, cover, cheat, chant or struggle."
        ),
        "figures": option("KEY=N", "A PCCS figure set by hand: sl, ca or will.", flag="--figure"),
    }
)
_NEWCOMER = (
    '"Iron Anvil" --strength 9 --technique 5 --agility 3 \\\n'
    '  --stamina 8 --charisma 4 --weight 7 --style "Power Wrestling" \\\n'
    '  --finisher "Anvil Drop:power" --finisher "Forge Hammer:body_blow"'
)
_UNTIL = option("DATE", "The day they can wrestle again.")
_TEAM = argument("TEAM", "A team or stable.", "teams")
_MEMBERS = argument("MEMBER...", "Wrestlers.", "wrestlers")
_MANAGER = option("NAME", "Who comes to the ring with them, or `none`.", "wrestlers")

WORDINGS = {
    "wrestler.list": Wording("league wrestler list"),
    "wrestler.show": Wording('league wrestler show "Iron Anvil"', name=WRESTLER),
    "wrestler.new": Wording(f"league wrestler new {_NEWCOMER}", **_SHEET),
    "wrestler.edit": Wording(
        'league wrestler edit "Iron Anvil" --agility 4 --charisma 3', **_SHEET
    ),
    "wrestler.forecast": Wording(
        f"league wrestler forecast {_NEWCOMER}", spoilers=False, **_CHOSEN
    ),
    "wrestler.submit": Wording(
        f"league wrestler submit {_NEWCOMER} --player Sam",
        **_CHOSEN,
        player=option("NAME", "Whose it is. Else the actor's."),
    ),
    "wrestler.propose": Wording(
        'league wrestler propose "Iron Anvil" --alignment heel --portrait anvil.jpg',
        name=WRESTLER,
        **_CHARACTER,
    ),
    "wrestler.hide": Wording(
        'league wrestler hide "Iron Anvil" bio portrait',
        name=WRESTLER,
        parts=argument("PART...", "Such as bio, portrait, theme, hometown or finishers."),
    ),
    "wrestler.rename": Wording(
        'league wrestler rename "Big Tom" "Tom Thunder"',
        name=WRESTLER,
        new=argument("NEW", "Their name from now on."),
    ),
    "wrestler.alias": Wording(
        'league wrestler alias "Iron Anvil" Anvil',
        name=WRESTLER,
        alias=argument("ALIAS", "Another name that finds them."),
    ),
    "wrestler.merge": Wording(
        'league wrestler merge "Iron Anvill" "Iron Anvil"',
        name=WRESTLER,
        into=argument("INTO", "The entry to keep.", "wrestlers"),
    ),
    "wrestler.injure": Wording(
        'league wrestler injure "Big Tom" --until 2027-03-01', name=WRESTLER, until=_UNTIL
    ),
    "wrestler.suspend": Wording(
        'league wrestler suspend "Big Tom" --until 2027-03-01', name=WRESTLER, until=_UNTIL
    ),
    "wrestler.retire": Wording('league wrestler retire "Big Tom"', name=WRESTLER),
    "wrestler.return": Wording(
        'league wrestler return "Big Tom"',
        name=WRESTLER,
        from_=option("CAUSE", "End only their injury, suspension or retirement. Else all."),
    ),
    "team.new": Wording(
        'league team new "The Wreckers" "Iron Anvil" "Big Tom"',
        name=NEW_NAME,
        members=_MEMBERS,
        manager=_MANAGER,
    ),
    "team.list": Wording("league team list"),
    "team.show": Wording('league team show "The Wreckers"', team=_TEAM),
    "team.edit": Wording(
        'league team edit "The Wreckers" --manager "Doc Sly"',
        team=_TEAM,
        name=option("NAME", "A new name."),
        manager=_MANAGER,
    ),
    "team.join": Wording(
        'league team join "The Wreckers" "Kid Comet"', team=_TEAM, members=_MEMBERS
    ),
    "team.leave": Wording(
        'league team leave "The Wreckers" "Big Tom"', team=_TEAM, members=_MEMBERS
    ),
}

"""`league title`."""

from ..parsing.wording import NEW_NAME, Wording, argument, option, switch

_AFTER = option(
    "MATCH",
    "Straight after this match, or at the `start` of the day. Else after all played that day.",
    "matches",
)

WORDINGS = {
    "title.list": Wording("league title list"),
    "title.history": Wording("league title history World"),
    "title.new": Wording(
        'league title new World\nleague title new "Tag Team" --tag',
        name=NEW_NAME,
        tag=switch("It is held by a team."),
        any_members=switch("A tag title that any members of the holding stable can defend."),
    ),
    "title.award": Wording(
        'league title award World "Iron Anvil"',
        holder=argument("HOLDER", 'A wrestler, a team, or "A & B".', "wrestlers"),
        after=_AFTER,
    ),
    "title.vacate": Wording('league title vacate World --reason "injury"', after=_AFTER),
    "title.rename": Wording('league title rename World "World Heavyweight"', name=NEW_NAME),
    "title.edit": Wording(
        'league title edit "Tag Team" --any-members',
        name=option("NAME", "A new name."),
        tag=switch("Whether a team holds it.", flag="--tag/--singles"),
        any_members=switch(
            "Whether any members of the holding stable can defend it, which makes it a tag title.",
            flag="--any-members/--no-any-members",
        ),
    ),
    "title.unify": Wording(
        "league title unify Television World",
        into=argument("INTO", "The title that goes on.", "titles"),
        after=_AFTER,
    ),
    "title.retire": Wording("league title retire Television", after=_AFTER),
}

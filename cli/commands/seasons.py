"""`league season` and `league standings`."""

from ..parsing.wording import NEW_NAME, Wording, argument, option, switch

_IN_SEASON = option("NAME", "Else the running or latest season.", "seasons")

WORDINGS = {
    "standings": Wording(
        "league standings --as-of 2027-03-01",
        season=_IN_SEASON,
        division=option("NAME", "Only this division.", "divisions"),
        all_time=switch("Count every result, in any season or none."),
        teams=switch("Count team matches instead of singles."),
    ),
    "season.start": Wording(
        'league season start "Season 2" --points win=3 --points win:dq=1',
        name=NEW_NAME,
        date=option("DATE", "Its first day. Else it starts with the next card."),
        until=option("DATE", "Its last day, to mark out a past season."),
        keep_divisions=switch("Start with the last season's divisions."),
    ),
    "season.end": Wording("league season end"),
    "season.division": Wording(
        'league season division Heavyweight "Iron Anvil" "Big Tom"',
        division=argument("DIVISION", "A new division, or an old one."),
        wrestlers=argument("[WRESTLER]...", "They leave any other.", "wrestlers"),
        season=_IN_SEASON,
        remove=switch("Take them out, or with nobody named, drop it."),
    ),
    "season.list": Wording("league season list"),
    "season.show": Wording(
        'league season show "Season 1"',
        season=argument("[SEASON]", "Else the running or latest one.", "seasons"),
    ),
    "season.run": Wording(
        "league season run --weeks 12 --seed spring",
        weeks=option("N", "How many weeks."),
        from_=option("DATE", "The first night. Else a week after the last card."),
    ),
}

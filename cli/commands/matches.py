"""`league match`: showing, changing and correcting one."""

from ..parsing.wording import Wording, argument, option, switch

_INVOLVING = option("NAME", "Only what this wrestler had a part in.", "wrestlers")

WORDINGS = {
    "match.show": Wording("league match show m12 --short"),
    "match.list": Wording(
        'league match list --wrestler "Iron Anvil"',
        wrestler=_INVOLVING,
        card=option("CARD", "Only this card's.", "cards"),
        title=option("TITLE", "Only those for this belt.", "titles"),
    ),
    "match.audit": Wording(
        "league match audit m12 --round 14",
        round=option("N", "Only this round, or a range such as 12-15."),
        wrestler=_INVOLVING,
    ),
    "match.record": Wording(
        'league match record m12 "Iron Anvil def. El Halcon by pinfall (12:34)"'
    ),
    "match.edit": Wording("league match edit m12 --title World --type cage"),
    "match.move": Wording(
        "league match move m12 --after m14",
        match=argument("MATCH", "A match's or a segment's id.", "matches"),
        after=option("MATCH", "A match or segment on its card, or `start`.", "matches"),
    ),
    "match.substitute": Wording(
        'league match substitute m12 "El Halcon" "Kid Comet"',
        old=argument("OLD", "Who comes out.", "wrestlers"),
        new=argument("NEW", "Who goes in.", "wrestlers"),
    ),
    "match.unbook": Wording(
        "league match unbook m12 m13",
        match=argument("MATCH...", "A match's id, or several.", "matches"),
    ),
    "match.overturn": Wording(
        'league match overturn m12 "El Halcon def. Iron Anvil by DQ" \\\n'
        '  --reason "the chair was seen" --dry-run'
    ),
    "match.void": Wording('league match void m12 --reason "wrong opponent"'),
    "match.unrecord": Wording('league match unrecord m12 --reason "typed into the wrong match"'),
    "match.rewind": Wording(
        'league match rewind m12 --to-round 14 --reason "a forgotten bonus"',
        to_round=option("N", "The round to play again from."),
        current_sheets=switch("Use today's sheets, with all that was bought since."),
        corrected_sheets=switch("Use that night's sheets as corrected. Else those at the bell."),
    ),
    "match.correct-die": Wording('league match correct-die m12 87 9 --reason "typed 6 for 9"'),
}

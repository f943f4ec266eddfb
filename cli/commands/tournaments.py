"""`league tournament`."""

from ..parsing.wording import NEW_NAME, Wording, argument, option, switch

_TOURNAMENT = argument("TOURNAMENT", "A tournament.", "tournaments")
_ENTRANT = argument("ENTRANT", "A wrestler, a team or its member.", "wrestlers")

WORDINGS = {
    "tournament.new": Wording(
        'league tournament new Cup --type knockout "Iron Anvil" "El Halcon" \\\n  "Big Tom"',
        name=NEW_NAME,
        entrants=argument(
            "ENTRANT...", 'Best seed first: wrestlers, teams, or partners as "A & B".', "wrestlers"
        ),
        type=switch("Its format."),
        blocks=option("N", "Split a round robin. The blocks' winners then meet."),
        final=switch("End a single block with a match between its top two."),
        title=option("TITLE", "A vacant belt to win.", "titles"),
        title_shot=option("TITLE", "A belt to win a shot at.", "titles"),
        match_type=option("TYPE", "Every match's type, such as cage."),
    ),
    "tournament.book": Wording(
        "league tournament book Cup --from 2027-03-05",
        tournament=_TOURNAMENT,
        card=option("CARD", "Put one round on this card.", "cards"),
        round=option("N", "With --card. Else the next one."),
        from_=option("DATE", "Put every round on a weekly card of its own."),
    ),
    "tournament.withdraw": Wording(
        'league tournament withdraw Cup "Big Tom"', tournament=_TOURNAMENT, entrant=_ENTRANT
    ),
    "tournament.advance": Wording(
        'league tournament advance Cup "El Halcon" --reason "won the toss"',
        tournament=_TOURNAMENT,
        entrant=_ENTRANT,
    ),
    "tournament.show": Wording("league tournament show Cup", tournament=_TOURNAMENT),
    "tournament.list": Wording("league tournament list"),
}

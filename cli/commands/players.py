"""`league player`, and what players send in: `inbox`, `challenge` and `dispute`."""

from ..parsing.wording import WRESTLER, Wording, argument, option, switch

_PLAYER = argument("NAME", "A person's name.", "players")
_ITEM = argument("ID", "Its id in the inbox, such as i3.")
_DISPUTE = argument("ID", "A dispute's id, such as d1.")

WORDINGS = {
    "player.invite": Wording(
        "league player invite Sam",
        name=_PLAYER,
        gm=switch("Let them into the GM's office too."),
    ),
    "player.list": Wording("league player list", spoilers=False),
    "player.token": Wording("league player token Sam", name=_PLAYER),
    "player.revoke": Wording("league player revoke Sam", name=_PLAYER),
    "inbox.list": Wording(
        "league inbox list", spoilers=False, all=switch("Also what has been answered.")
    ),
    "inbox.show": Wording("league inbox show i3", spoilers=False, id=_ITEM),
    "inbox.accept": Wording(
        "league inbox accept i3",
        id=_ITEM,
        card=option("CARD", "The card for a challenge. Else the next.", "cards"),
    ),
    "inbox.decline": Wording(
        'league inbox decline i3 --reason "Nobody could beat this sheet"',
        id=_ITEM,
        reason=option("TEXT", "Why, for the player."),
    ),
    "inbox.withdraw": Wording("league inbox withdraw i3", id=_ITEM),
    "challenge.new": Wording(
        'league challenge new "El Halcon" "Iron Anvil" --title World',
        name=WRESTLER,
        opponent=argument("OPPONENT", "Who is challenged.", "wrestlers"),
        title=option("TITLE", "A belt to put at stake.", "titles"),
        text=option("TEXT", "A message for the opponent and the GM."),
    ),
    "challenge.accept": Wording("league challenge accept i4", id=_ITEM),
    "challenge.decline": Wording(
        "league challenge decline i4", id=_ITEM, reason=option("TEXT", "Why, for the challenger.")
    ),
    "dispute.open": Wording(
        'league dispute open m12 --round 7 --text "That pin was on the floor" --actor Sam',
        text=option("TEXT", "What was wrong."),
        round=option("N", "The round in question."),
        die=option("N", "The die in question, by its number in the audit."),
    ),
    "dispute.list": Wording("league dispute list", spoilers=False),
    "dispute.close": Wording(
        'league dispute close d1 --reason "Falls counted anywhere"',
        id=_DISPUTE,
        reason=option("TEXT", "The answer, for everyone to see."),
    ),
    "dispute.hide": Wording("league dispute hide d1", id=_DISPUTE),
}

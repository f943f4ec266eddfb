"""Starting a league, its house rules, and its status."""

from ..parsing.wording import NEW_NAME, Wording, argument, option, run_by

WORDINGS = {
    "init": Wording(
        'league init "Tuesday Night Wrestling"', run_by("founding.found"), name=NEW_NAME
    ),
    "demo": Wording(
        "league demo sample --weeks 12",
        run_by("founding.demo"),
        folder=argument("[DIR]", "Where to put league.db. Else here, or at --db."),
        weeks=option("N", "Weeks to play: a card of six matches, or an episode."),
        seed=option("SEED", "Another seed gives another history."),
        game=option("GAME", "wrestling, pccs or bowl."),
    ),
    "status": Wording("league status"),
    "rules.show": Wording("league rules show"),
    "rules.set": Wording(
        "league rules set pin_counts 2",
        key=argument("KEY", "A rule from `league rules show`."),
        value=argument("VALUE", "A number, a word, on or off."),
    ),
    "rules.load": Wording(
        "league rules load match-types.toml\nleague rules load hit-table.csv --rules pccs",
        rules=option("GAME", "The game it is for."),
    ),
}

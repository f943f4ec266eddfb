"""`league bowl`: the campaign, outside its fights."""

from typing import Any

from ..parsing.wording import NEW_NAME, Spelling, Wording, argument, option, switch

_TEAM = argument("TEAM", "A Blood Bowl team.", "bowl teams")
_OF_TEAM = option("TEAM", "Only this team's.", "bowl teams")
_IN_TEAM = option("TEAM", "Their team.", "bowl teams")
_AT_TEAM = option(
    "TEAM", "For the referee, when more than one team is in an episode.", "bowl teams"
)
_WHO = argument("NAME", "A character.", "characters")
_HOLDER = argument("NAME", "A character, or `referee`.", "characters")
_MATCH = argument("MATCH", "A match's id, such as bm2.", "bowl matches")
_EPISODE = option("N", "The episode with this number.")
_TITLE = option("TEXT", "What to call it.")
_SCORE = option("N", "2 to 5. The three add up to 9.")
_STAFF: dict[str, Any] = {
    "rerolls": option("N", "Team re-rolls to buy."),
    "coaches": option("N", "Assistant coaches, at 10,000 each."),
    "cheerleaders": option("N", "Cheerleaders, at 10,000 each."),
    "apothecary": switch("An apothecary, at 50,000."),
    "wizard": switch("A wizard, at 150,000."),
}


def _feat(flag: str, about: str, metavar: str = "NAME[:N]") -> Spelling:
    return option(metavar, about, "characters", flag=flag)


_SCORESHEET: dict[str, Any] = {
    "winnings": option("[TEAM:]AMOUNT", "With no name, the first team's."),
    "fans": option("[TEAM:]N", "A change in fan factor."),
    "touchdowns": _feat("--touchdown", "3 points each."),
    "completions": _feat("--completion", "1 point each."),
    "interceptions": _feat("--interception", "2 points each."),
    "casualties": _feat("--casualty", "Inflicted: 2 points each."),
    "mvps": _feat("--mvp", "5 points, to one player a team.", "NAME"),
    "injuries": _feat(
        "--injury",
        "badly-hurt, seriously-injured or dead, and any stat lost.",
        "NAME:HARM[:STAT]",
    ),
}

WORDINGS = {
    "bowl.team.show": Wording("league bowl team show Reavers", team=_TEAM),
    "bowl.team.list": Wording("league bowl team list"),
    "bowl.team.accounts": Wording("league bowl team accounts Reavers", team=_TEAM),
    "bowl.team.new": Wording(
        "league bowl team new Reavers --race human --position Blitzer:2 \\\n"
        "  --rerolls 2 --apothecary",
        name=NEW_NAME,
        race=option("RACE", "One from `league bowl races`."),
        positions=option("POSITION:COUNT", "Players to buy. Repeat for more.", flag="--position"),
        fans=option("N", "Fan factor, at 10,000 a point."),
        **_STAFF,
    ),
    "bowl.team.hire": Wording(
        'league bowl team hire Reavers Catcher --name "Lofty Pike"',
        team=_TEAM,
        position=argument("POSITION", "One of its race's."),
        name=option("NAME", "Else a number."),
    ),
    "bowl.team.staff": Wording(
        "league bowl team staff Reavers --rerolls 1 --cheerleaders 2", team=_TEAM, **_STAFF
    ),
    "bowl.team.release": Wording('league bowl team release "Reavers #7"', name=_WHO),
    "bowl.team.treasury": Wording(
        'league bowl team treasury Reavers --add 20,000 --reason "A reward"',
        team=_TEAM,
        add=option("AMOUNT", "A reward or, below zero, a fine."),
    ),
    "bowl.character.new": Wording(
        'league bowl character new "Sam Spiker" --team Reavers --knowledge 3 \\\n'
        "  --charisma 3 --perception 3 --skill Criminology --toward Blitzer",
        name=NEW_NAME,
        team=_IN_TEAM,
        knowledge=_SCORE,
        charisma=_SCORE,
        perception=_SCORE,
        skill=option("SKILL", "A role-playing one from `league bowl skills`."),
        toward=option("POSITION", "A position to work towards."),
        player=option("NAME", "Who plays them."),
    ),
    "bowl.character.npc": Wording(
        "league bowl character npc Grum --team Reavers --race orc --position Blitzer \\\n"
        "  --stat st:4 --skill Intimidation --weapon chainsaw",
        name=NEW_NAME,
        team=_IN_TEAM,
        race=option("RACE", "Else the team's."),
        position=option("POSITION", "The one to start from."),
        stats=option("STAT:N", "Replaces a stat. Repeat for more.", flag="--stat"),
        skills=option("SKILL", "Of either kind. Repeat for more.", flag="--skill"),
        weapon=switch("What they carry."),
    ),
    "bowl.character.show": Wording('league bowl character show "Sam Spiker"', name=_WHO),
    "bowl.character.list": Wording("league bowl character list --team Reavers", team=_OF_TEAM),
    "bowl.character.correct": Wording(
        'league bowl character correct "Sam Spiker" --stat ag:3 --status fit \\\n'
        '  --reason "the wrong player"',
        name=_WHO,
        stats=option("STAT:N", "What a stat should be. Repeat for more.", flag="--stat"),
        status=option(
            "STATUS",
            "fit, knocked-out, badly-hurt, seriously-injured or dead. "
            "It also brings back the released.",
        ),
        match_points=option("N", "What their match points should be."),
        roleplay_points=option("N", "What their role-playing points should be."),
        skills=option("SKILL", "One that they should have. Repeat for more.", flag="--skill"),
        without=option("SKILL", "One that they shouldn't. Repeat for more."),
        player=option("NAME", 'Who plays them, or "" for nobody.'),
    ),
    "bowl.character.rename": Wording(
        'league bowl character rename "Reavers #4" "Lofty Pike"',
        name=_WHO,
        new=argument("NEW", "What to call them."),
    ),
    "bowl.character.arm": Wording(
        'league bowl character arm "Sam Spiker" dagger',
        name=_WHO,
        weapon=argument("WEAPON", "chainsaw, dagger or none."),
    ),
    "bowl.match.record": Wording(
        'league bowl match record Reavers "Dwarf Giants" 2-1 --winnings 60,000 \\\n'
        '  --touchdown "Sam Spiker:2" --mvp "Sam Spiker" --injury "Reavers #5:dead"',
        team=_TEAM,
        opponent=argument("OPPONENT", "Another team, in the league or outside it."),
        score=argument("SCORE", "Such as 2-1."),
        **_SCORESHEET,
    ),
    "bowl.match.correct": Wording(
        'league bowl match correct bm2 --score 2-2 --injury none --reason "misread the sheet"',
        match=_MATCH,
        score=option("SCORE", "Such as 2-1, in the order recorded."),
        date=option("DATE", "When it was really played."),
        **_SCORESHEET,
    ),
    "bowl.match.show": Wording("league bowl match show bm2", match=_MATCH),
    "bowl.match.list": Wording("league bowl match list"),
    "bowl.match.void": Wording('league bowl match void bm2 --reason "entered twice"', match=_MATCH),
    "bowl.standings": Wording("league bowl standings"),
    "bowl.advance.roll": Wording(
        'league bowl advance roll "Sam Spiker" --ledger roleplay',
        name=_WHO,
        ledger=switch("Which points earned it. Else one that is due."),
    ),
    "bowl.advance.pick": Wording(
        'league bowl advance pick "Sam Spiker" Stealth',
        name=_WHO,
        skill=argument("SKILL", "A skill, or a stat that the roll allows."),
    ),
    "bowl.advance.toward": Wording(
        'league bowl advance toward "Sam Spiker" Blitzer',
        name=_WHO,
        position=argument("POSITION", "Or `none`, to give up and keep the points."),
    ),
    "bowl.advance.position": Wording('league bowl advance position "Sam Spiker"', name=_WHO),
    "bowl.episode.start": Wording(
        'league bowl episode start Reavers --title "The Missing Mascot"',
        team=_TEAM,
        with_=option(
            "NAME", "A character who plays. Repeat for more. Else all of them.", "characters"
        ),
        title=_TITLE,
    ),
    "bowl.episode.join": Wording('league bowl episode join "Sam Spiker"', name=_WHO),
    "bowl.episode.end": Wording("league bowl episode end Reavers", team=_TEAM),
    "bowl.episode.correct": Wording(
        'league bowl episode correct Reavers --episode 2 --date 2027-01-15 --reason "a week out"',
        team=_TEAM,
        episode=_EPISODE,
        date=option("DATE", "When it was really played."),
        title=_TITLE,
        with_=option("NAME", "A character who played. Repeat to name them all.", "characters"),
        mvp=option("NAME", "The MVP, in place of the one who was drawn.", "characters"),
    ),
    "bowl.episode.show": Wording(
        "league bowl episode show Reavers --format discord", team=_TEAM, episode=_EPISODE
    ),
    "bowl.episode.list": Wording("league bowl episode list", team=_OF_TEAM),
    "bowl.card.draw": Wording(
        'league bowl card draw "Sam Spiker" --deck magic',
        name=_WHO,
        deck=option("DECK", "tricks, events or magic."),
        referee_deck=option("DECK", "The referee's. Else the same deck."),
        card=option("CARD", "The player's card, if a real one was drawn. It can have any name."),
        referee_card=option("CARD", "The referee's, likewise."),
    ),
    "bowl.card.hand": Wording("league bowl card hand referee", name=_HOLDER, team=_AT_TEAM),
    "bowl.card.play": Wording(
        'league bowl card play "Sam Spiker" "Pepper Pot" --target Grum\n'
        'league bowl card play referee "Forgotten Uncle" --as debt',
        name=_HOLDER,
        card=argument("CARD", "One in their hand: its name, the start of that, or its number."),
        effect=option("EFFECT", "What a card of the table's own does, such as down or stun."),
        amount=option("N", "Its modifier or Strength or, as a money card, its worth."),
        target=option("NAME", "Whom it is played on.", "characters"),
        as_=switch("The use of a money card."),
        cancels=option("CARD", "The money card to cancel. Else the latest."),
        text=option("TEXT", "What happens, for the recap."),
        team=_AT_TEAM,
    ),
    "bowl.check": Wording(
        'league bowl check "Sam Spiker" Criminology --roll 4',
        name=_WHO,
        skill=argument("SKILL", "A role-playing skill, a stat such as agility, or catch."),
        modifier=option("N", "Added to the die."),
    ),
    "bowl.pass": Wording(
        'league bowl pass "Sam Spiker" --to Tess --range long',
        name=_WHO,
        to=option("NAME", "Who is to catch it.", "characters"),
        range_=switch("A quick pass is at +1, a long one at -1 and a long bomb at -2."),
        modifier=option("N", "Added to the thrower's die."),
    ),
    "bowl.reroll": Wording('league bowl reroll "Sam Spiker"', name=_WHO),
    "bowl.clue": Wording(
        'league bowl clue "Sam Spiker" --text "A torn ticket stub."',
        name=_WHO,
        text=option("TEXT", "What they found."),
    ),
    "bowl.scene": Wording(
        'league bowl scene Reavers --title "The docks"', team=_TEAM, title=_TITLE
    ),
    "bowl.fall": Wording(
        'league bowl fall "Sam Spiker" --cause "a pit trap"',
        name=_WHO,
        cause=option("TEXT", "What felled them."),
        by=option("NAME", "Whose doing it was. A casualty earns them 2 points.", "characters"),
    ),
    "bowl.spell": Wording(
        "league bowl spell Reavers lightning --target Grum",
        team=_TEAM,
        spell=argument("SPELL", "lightning or fireball."),
        targets=option(
            "NAME",
            "A character in its way. Repeat for a fireball. Else the referee narrates it.",
            "characters",
            flag="--target",
        ),
    ),
    "bowl.heal": Wording(
        'league bowl heal "Sam Spiker"',
        name=_WHO,
        hospital=switch("Try a hospital instead of the apothecary."),
    ),
    "bowl.audit": Wording("league bowl audit Reavers --episode 2", team=_TEAM, episode=_EPISODE),
    "bowl.correct-die": Wording(
        'league bowl correct-die Reavers 14 5 --reason "typed 1 for 5"',
        team=_TEAM,
        pick=option("SKILL", "For a skill roll that is spent, what it buys instead."),
    ),
    "bowl.races": Wording("league bowl races orc", race=argument("[RACE]", "Only this one.")),
    "bowl.skills": Wording("league bowl skills"),
    "bowl.decks": Wording("league bowl decks"),
    "bowl.load": Wording("league bowl load fixtures/bowl-almanac.toml"),
}

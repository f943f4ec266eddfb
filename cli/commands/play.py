"""Playing matches and cards, and sealing their dice."""

from ..parsing.wording import Wording, argument, option, run_by

WORDINGS = {
    "card.run": Wording(
        "league card run next",
        except_=option("MATCH", "Leave this one unplayed. Repeat for more.", "matches"),
    ),
    "card.play": Wording(
        "league card play next --dice mixed --human Sam --human Jo",
        run_by("table.card_prompt.play_card"),
        match=None,
    ),
    "card.commit": Wording("league card commit next"),
    "card.word": Wording(
        'league card word next "purple moose" --by Dana',
        word=argument("WORD", "Any word or phrase that the GM couldn't guess."),
        by=option("NAME", "Whose word. Else the actor's."),
    ),
    "card.reveal": Wording("league card reveal last"),
    "card.seal": Wording("league card seal last --format discord"),
    "match.run": Wording("league match run m12"),
    "match.play": Wording(
        'league match play m12 --dice mixed --human "Iron Anvil"',
        run_by("table.contests.play_match"),
    ),
    "match.start": Wording(
        'league match start m12 --human "Iron Anvil" --ask key-moments', pastes=True
    ),
    "match.next": Wording("league match next m12 --format discord"),
    "match.answer": Wording(
        'league match answer m12 "Anvil Drop" 7 3 --format discord', pastes=True
    ),
    "match.ruling": Wording(
        'league match ruling m12 referee down --reason "Ref bump"', pastes=True
    ),
    "match.seat": Wording('league match seat m12 --auto "El Halcon"', pastes=True),
    "match.ask": Wording(
        'league match ask m12 "Iron Anvil" key-moments',
        name=argument("NAME", "A wrestler, a team or a player.", "wrestlers"),
        pastes=True,
    ),
    "match.clock": Wording("league match clock m12 --extend 12h", pastes=True, spoilers=False),
    "tick": Wording("league tick"),
}

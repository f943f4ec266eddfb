"""The ids that Blood Bowl's facts refer to."""

from typing import Annotated

from league.references import IdOf

ClubId = Annotated[str, IdOf("Blood Bowl team")]
FightId = Annotated[str, IdOf("fight")]
BoardMatchId = Annotated[str, IdOf("board game match")]
WoundSourceId = Annotated[str, IdOf("fight, board game match, fall or correction")]
CharacterId = Annotated[str, IdOf("character")]
CharacterOrText = Annotated[str, IdOf("character", "character-")]
Commitment = Annotated[str, IdOf("drawn card")]

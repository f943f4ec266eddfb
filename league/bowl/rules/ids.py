"""The ids that Blood Bowl's facts refer to."""

from typing import Annotated

from league.references import IdOf

ClubId = Annotated[str, IdOf("Blood Bowl team")]
FightId = Annotated[str, IdOf("fight")]
BoardMatchId = Annotated[str, IdOf("board game match")]
WoundSourceId = Annotated[str, IdOf("fight, board game match or fall")]
CharacterId = Annotated[str, IdOf("character", is_stream=False)]
Commitment = Annotated[str, IdOf("drawn card", is_stream=False)]

"""The booking assistant's judgment: from how the league stands, a card and the reasons for it."""

CARD_SIZE = 6

"""Pure league logic: the roster, cards, titles, XP and standings, and their facts."""

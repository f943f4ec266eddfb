"""The automatic player. It wrestles in character, from the sheet and any standing orders."""

"""The bot: slash commands, buttons and announcements, as a front end on `execute`."""

"""What the bot posts unasked. Each feed works out from the league what it has yet to say."""

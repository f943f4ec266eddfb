"""A match in words: the audit, the commentary, and the ring as a player sees it."""

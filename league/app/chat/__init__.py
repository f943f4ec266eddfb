"""A league in a chat: the server that it is bound to, and whose account each member has.

None of this is in the log. The use cases here are the bot's alone, so the catalog has none of them.
"""

"""The rules of a fight, from the Kick Off to the last one standing."""

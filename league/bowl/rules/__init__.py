"""Blood Bowl: the RPG, by Bruce Tong and the Athens Wargamers."""

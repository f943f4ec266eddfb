"""Blood Bowl: the RPG, in layers like the rest of League. It plugs in through the two catalogs."""

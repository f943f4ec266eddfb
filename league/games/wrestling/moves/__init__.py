"""The book's attack forms, one family a file. `catalog` lists them all.

A move returns the opening that its failure gave the target, if any. Only a move made on the
wrestler's own turn has that opening taken up, which is why a counter-move can't be countered.
"""

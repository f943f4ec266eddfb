"""What the league has to say: typed reports, as JSON and as documents."""

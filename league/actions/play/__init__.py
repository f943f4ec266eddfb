"""Rolling matches and fights: by the dice alone, or with people answering."""

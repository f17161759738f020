"""Tower Defender: lay the roads that the enemy walks, then line them with towers."""

"""Between levels: the campaign map, the players' own levels, the postcard and the album."""

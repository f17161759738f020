"""What is drawn over the field: the strip, name tags, prompts, banners and edge tabs."""

"""What is drawn over the field: cards, read-outs, prompts, banners and signs."""

"""Custom decks that match the real box: editing, validating, importing and choosing them."""

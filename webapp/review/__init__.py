"""The review of a finished game: its highlights, a turn-by-turn replay, and retrying a turn."""

"""Setting up a class: its list, its pupils, its cards and its data."""

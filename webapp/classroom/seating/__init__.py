"""A class's tables: who sits where, and how they play."""

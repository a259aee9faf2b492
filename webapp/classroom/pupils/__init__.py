"""A class's pupils: their names, how they join, and their data."""

"""The home page, and the static text pages."""

"""Teachers' and aides' accounts."""

"""Shared web infrastructure: languages, forms, errors, security and static files."""

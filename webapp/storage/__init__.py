"""The storage layer: models, sessions, migrations and backups."""

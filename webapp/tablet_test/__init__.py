"""“Test with one tablet”: checks that a tablet can connect and works. It never connects out."""

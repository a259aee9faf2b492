"""Class list import: extracts pupils' names from a school's file or from pasted text."""

"""From a text file's bytes to its text."""

from charset_normalizer import from_bytes

from webapp.spreadsheets.errors import FileProblem, FileRefused

# Given every encoding to choose from, the library takes most lists of French names for Baltic.
# Given the Arabic and Cyrillic code pages, it reads "Léa" as "Lйa".
_ENCODINGS = [
    *("utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"),
    *("cp1252", "mac_roman", "cp850"),  # Excel's "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)"
]


def decode(data: bytes) -> str:
    # Names are too few letters to tell a language by. Without that score, Windows wins a tie.
    match = from_bytes(data, cp_isolation=_ENCODINGS, language_threshold=1.0).best()
    if match is None:
        raise FileRefused(FileProblem.NO_TEXT)
    return str(match)

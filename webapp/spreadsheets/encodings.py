"""Text encodings: decoding a file, and flagging text that was garbled. It is never repaired."""

import re
from collections.abc import Sequence

from charset_normalizer import from_bytes

from webapp.spreadsheets.errors import FileProblem, FileRefused
from webapp.spreadsheets.sheet import Row

# Given every encoding to choose from, the library takes most lists of French names for Baltic.
# Given the Arabic and Cyrillic code pages, it reads "Léa" as "Lйa".
_ENCODINGS = [
    *("utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"),
    *("cp1252", "mac_roman", "cp850"),  # Excel's "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)"
]


def decode(data: bytes) -> str:
    # Names are too short for language detection. With it off, cp1252 wins a tie.
    match = from_bytes(data, cp_isolation=_ENCODINGS, language_threshold=1.0).best()
    if match is None:
        raise FileRefused(FileProblem.NO_TEXT)
    return str(match)


_LETTER = "[A-Za-zÀ-ÖØ-öø-ÿŒœŠšŽžŸ]"
_CAPITAL = "[À-ÖØ-ÞŒŠŽŸ]"
_SYMBOL = "[‚ƒ„†‡ˆ‰‹›˜™¡¢¤¥¦§¨©¬¯±¶¸¼½¾¿˘-˝⁄∂-≥─-▓◊\uf8ff]"
_SIGNS = (
    "\ufffd",
    f"[a-zß-öø-ÿ]{_CAPITAL}|{_CAPITAL}{_CAPITAL}[a-z]|[A-Z]{_CAPITAL}[a-z]",  # ThÈo, LÈa
    # Not é, è, à, ç or ù, which a French keyboard leaves in lower case among capitals.
    "[á-æê-öøú-ÿ][A-Z]|[A-Z]{2}[á-æê-öøú-ÿ]",
    f"{_LETTER}{_SYMBOL}|{_SYMBOL}{{2}}|{_SYMBOL}{_LETTER}",  # In‚s, ╔va
    f"{_LETTER}[…•‘“”«»´°]{_LETTER}|(?<!\\S)…{_LETTER}|[A-Z]…|[a-z]‘(?!\\w)",  # …va, Zo‘
    r"[À-ÖØ-öø-ÿ]{4}|\b[À-ÖØ-öø-ÿ]{2,3}\b",  # Another alphabet, read as Western letters.
    "[ÃÂ][\xa0-¿]|(?:[–—][^\\x00-\\x7f–—]){2}",  # UTF-8, read as Windows or Macintosh.
    "[aeo][æò]|nì[aou]",  # Macintosh, read as MS-DOS: Maælle, Anaòs, Franìois
    "[a-z][А-я]|[А-я][a-z]",
)
_GARBLED = re.compile("|".join(_SIGNS))
_LOST_LETTERS = re.compile(r"[^\W\d]*\?+[^\W\d]+|\?{3}\?*")


def garbled_rows(rows: Sequence[Row]) -> set[int]:
    """The numbers of all non-ASCII rows if any looks garbled: "Inäs" for "Inès" is undetectable."""
    accented = [row for row in rows if not all(map(str.isascii, row.cells))]
    garbled = any(_GARBLED.search(cell) for row in accented for cell in row.cells)
    return {row.number for row in accented if garbled}


def has_lost_letters(row: Row) -> bool:
    """Excel writes "?" for each letter that the chosen encoding lacks."""
    return any(_LOST_LETTERS.fullmatch(word) for cell in row.cells for word in cell.split())

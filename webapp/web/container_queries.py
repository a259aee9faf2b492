"""Rewrites the stylesheets' `@container` queries, which Safari 15 lacks, as media queries.

A media query's rem ignores the text size setting, so each block becomes one media query per text
size. Every browser gets the same CSS, so every test covers it.
"""

import re
from collections.abc import Iterator

TEXT_SIZES = (125, 150, 200)
"""The values of `data-text-size`, which is absent at 100%."""

_BLOCK = re.compile(r"@container ([^{]+)\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}")
_SELECTORS = re.compile(r"(?:^|(?<=[{}]))([^{}@]+)(?=\{)")
_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_REM = re.compile(r"([\d.]+)rem")


def as_media_queries(css: str) -> str:
    return _BLOCK.sub(lambda block: "\n".join(_copies(*block.groups())), _COMMENT.sub("", css))


def _copies(condition: str, rules: str) -> Iterator[str]:
    yield _copy(condition, rules, 100, ":root:not([data-text-size])")
    for size in TEXT_SIZES:
        yield _copy(condition, rules, size, f'[data-text-size="{size}"]')


def _copy(condition: str, rules: str, size: int, root: str) -> str:
    scaled = _REM.sub(lambda length: f"{float(length[1]) * size / 100:g}rem", condition)
    scoped = _SELECTORS.sub(lambda found: ",".join(_within(root, found[1])), rules)
    return f"@media {scaled.replace(' or ', ', ')}{{{scoped}}}"


def _within(root: str, selectors: str) -> Iterator[str]:
    """Each selector of the list, limited to `root` with no change in its specificity."""
    selector = ""
    for piece in selectors.split(","):
        selector += piece
        if selector.count("(") > selector.count(")"):
            selector += ","
            continue
        element, colons, pseudo = selector.rstrip().partition("::")
        yield f"{element}:where({root} *){colons}{pseudo}"
        selector = ""

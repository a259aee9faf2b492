"""QR codes, for addresses that a tablet scans."""

from typing import NewType

import segno
from markupsafe import Markup

QrCode = NewType("QrCode", Markup)
"""Inline SVG, for the `qr` macro of `components/qr.html`."""


def qr_code(text: str) -> QrCode:
    """Black on white in every theme, or cameras may not read it."""
    svg = segno.make_qr(text, error="m").svg_inline(
        dark="#000", light="#fff", omitsize=True, svgclass=None, lineclass=None
    )
    return QrCode(Markup(svg))  # noqa: S704 - the SVG holds none of the text

"""The web app manifest, from which a tablet makes its home-screen icon."""

import json

from webapp.web.catalogues import LANGUAGES
from webapp.web.i18n import gettext, speaking


def manifests() -> dict[str, bytes]:
    """One static file per language, as a browser asks for it without cookies."""
    return {f"{code}.webmanifest": _manifest(code) for code in LANGUAGES}


def _manifest(code: str) -> bytes:
    with speaking(code):
        description = gettext("Learn and play card games in your browser.")
    # The addresses are relative to /static/<edition>/, so they hold under any script root.
    manifest = {
        "name": "Cartable",
        "description": description,
        "lang": code,
        "start_url": "../../",
        # A standalone app on an iPad has no address bar and no Back button. It has its own cookies
        # too, so a pupil who scanned the class's QR code in Safari would be a stranger in it.
        "display": "browser",
        "icons": [
            {"src": "art/home-screen.png", "sizes": "180x180", "type": "image/png"},
            {"src": "art/favicon.svg", "sizes": "any", "type": "image/svg+xml"},
        ],
    }
    return json.dumps(manifest).encode()

"""Locates the folders of templates, translations and docs."""

from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).resolve().parent.parent


def resource_folder(name: Literal["templates", "translations", "docs"]) -> Path:
    """The folder inside this package, as a wheel has it, or beside it, as a checkout has it."""
    for folder in (_PACKAGE / name, _PACKAGE.parent / name):
        if folder.is_dir():
            return folder
    raise FileNotFoundError(f"No {name} folder in or beside {_PACKAGE}")

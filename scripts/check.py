"""Install what the checks need, then run them all. Other arguments go to pytest."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from private_environment import ROOT, prepare
from system_programs import (
    chromium,
    headless_chromium,
    install_npm_packages,
    install_programs,
    node_command,
)

_BIOME = "node_modules/@biomejs/biome/bin/biome"
_LINTERS = {
    "lint": ["ruff", "check"],
    "format": ["ruff", "format", "--check"],
    "types": ["mypy", "--strict"],
    "imports": ["lint-imports", "--no-logo"],
    "templates": ["djlint", "--lint", "templates"],
    "scripts and styles": ["python", *node_command("node"), _BIOME, "check", "--error-on-warnings"],
    "catalogues": ["python", "-m", "translations", "check"],
}
_PYTEST = ["pytest", "--dist", "loadgroup"]
# tests/conftest.py says which tests are quick.
_QUICK_TESTS = [*_PYTEST, "--numprocesses", "logical", "--maxprocesses", "4", "-m", "quick"]
# Twice as many processes as CI has cores, as browsers and Orca spend time waiting.
_ALL_TESTS = [*_PYTEST, "--numprocesses", "4", "--postgresql"]
_HTML = ["python", "-m", "tests.support.html_check"]


def main() -> int:
    part, for_pytest = _parser().parse_known_args()
    # The tests start Python hundreds of times, and each would compile Flask and the rest again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    python = prepare(".venv-check", extras="[postgresql,test]")
    install_npm_packages(python, ROOT)
    missing = "" if part.quick else install_programs()
    variables = {**os.environ, "CARTABLE_CHROMIUM": chromium(python), "PYTHONUTF8": "1"}
    variables["CARTABLE_HEADLESS_CHROMIUM"] = headless_chromium(install=not part.quick)

    if part.quick:
        checks = {**_LINTERS, "tests": [*_QUICK_TESTS, *for_pytest]}
    elif part.rest:
        checks = {"tests": [*_ALL_TESTS, "-m", "not quick", *for_pytest], "html": _HTML}
    else:
        checks = {**_LINTERS, "tests": [*_ALL_TESTS, *for_pytest], "html": _HTML}
    with tempfile.TemporaryDirectory() as pages:
        if "html" in checks:
            variables.setdefault("CARTABLE_PAGES", pages)  # .ci/run has one for both its parts.
        failed = _run_checks(checks, python, variables)
    if missing:
        print(f"\n{missing}")
        failed.append("programs")
    kind = "quick " if part.quick else "remaining " if part.rest else ""
    print(f"\nFailed: {', '.join(failed)}." if failed else f"\nEvery {kind}check passed.")
    return 1 if failed else 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    part = parser.add_mutually_exclusive_group().add_argument
    part(
        "--quick",
        action="store_true",
        help="only linters, types, the engine, web and storage tests on SQLite, a game in Chromium",
    )
    part("--rest", action="store_true", help="only what --quick leaves out")
    return parser


def _run_checks(checks: dict[str, list[str]], python: Path, variables: dict[str, str]) -> list[str]:
    """A failure does not stop the run, so that one run shows all that is wrong."""
    failed = []
    for name, (program, *arguments) in checks.items():
        print(f"\n== {name}", flush=True)
        started = time.monotonic()
        if subprocess.call([python.parent / program, *arguments], cwd=ROOT, env=variables) != 0:
            failed.append(name)
        print(f"({time.monotonic() - started:.0f} s)")
    return failed


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)

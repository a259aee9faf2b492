"""Make the sheets of a trial without words, or score the answers to them."""

import argparse
import json
import re
from pathlib import Path

from benchmarks.figures import note
from benchmarks.wordless.frames import Key, capture
from benchmarks.wordless.sheets import write_sheets

TARGET = 0.9


def score(keys: dict[str, Key], answers: str) -> bool:
    """A question with no answer is wrong."""
    lines = re.findall(r"^\s*(Q\d+)\s*:\s*([A-Z])\s+(\w+)", answers, re.MULTILINE)
    right = {
        name: how for name, press, how in lines if name in keys and press in keys[name]["right"]
    }
    for name, key in keys.items():
        if right.get(name) != "glance":
            print(f"{name}, {key['step']}: {right.get(name, 'wrong')}")
    at_a_glance = [*right.values()].count("glance")
    note(f"Right at the first try, of {len(keys)}", len(right), "steps")
    note("Right, and at a glance", at_a_glance, "steps")
    return at_a_glance >= TARGET * len(keys)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.wordless", description=__doc__)
    parser.add_argument("task", choices=("make", "score"))
    parser.add_argument("folder", type=Path, help="for the sheets, and later answers.txt")
    parser.add_argument("key", type=Path, help="a file outside the folder, for the right answers")
    arguments = parser.parse_args()
    folder, key = arguments.folder, arguments.key
    if arguments.task == "score":
        answers = (folder / "answers.txt").read_text("utf-8")
        return 0 if score(json.loads(key.read_text("utf-8")), answers) else 1
    folder.mkdir(parents=True, exist_ok=True)
    with capture() as (browser, frames):
        keys = {frame.title: frame.key for frame in frames if frame.key}
        key.write_text(json.dumps(keys, indent=1), "utf-8")
        write_sheets(browser, frames, folder)
    return 0


if __name__ == "__main__":
    raise SystemExit(main())

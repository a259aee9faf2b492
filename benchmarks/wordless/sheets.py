"""Lays a trial's pictures out on sheets, with instructions that name no game and no rule."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from pathlib import Path

from playwright.sync_api import Browser

from benchmarks.wordless.frames import Frame

MOST_ON_A_SHEET = 6
_STYLE = """<style>
  body { display: grid; grid-template-columns: 1fr 1fr; gap: 8px; font: bold 22px sans-serif; }
  img { display: block; width: 100%; }
  .question { padding: 4px; background: #ffd9ec; }
</style>"""
_INSTRUCTIONS = """# Screens without words

These are screens of an app for children, in the order in which a child meets them. Every letter
has been blanked. Use the pictures alone: open nothing outside this folder.

Look at `sheet-01.png` to `sheet-{sheets:02}.png` in order, each from left to right and top to
bottom. Settle a sheet's answers before you open the next, and never change one afterwards.

- An **Example** shows, moment by moment, what a child did. A pink frame marks what they pressed.
- **Q1** to **Q{questions}** are for you. Each control has a pink letter, which no child sees.

For each Q, give the control that you would press first, and say how you found it:

- `glance`: the cards and the picture showed it, as the examples had;
- `decoded`: you had to read a row of signs one by one, and work out what it meant;
- `guess`: you did not know.

Write one line for each in `answers.txt`:

    Q98: B glance
    Q99: A guess

Then write in `remarks.txt` which pictures were unclear, what you took them to mean, and where you
guessed.
"""


def _sheets(frames: Sequence[Frame]) -> Iterator[list[Frame]]:
    """No example comes after a question on the same sheet, where it could help with it."""
    sheet: list[Frame] = []
    for frame in frames:
        if len(sheet) == MOST_ON_A_SHEET or (sheet and sheet[-1].key and not frame.key):
            yield sheet
            sheet = []
        sheet.append(frame)
    yield sheet


def write_sheets(browser: Browser, frames: Sequence[Frame], folder: Path) -> None:
    page, sheets = browser.new_page(viewport={"width": 1600, "height": 100}), list(_sheets(frames))
    for number, sheet in enumerate(sheets, 1):
        cells = (
            f'<div class="{"question" if frame.key else ""}">{frame.title}'
            f'<img src="data:image/png;base64,{b64encode(frame.picture).decode()}"></div>'
            for frame in sheet
        )
        page.set_content(_STYLE + "".join(cells))
        page.screenshot(path=folder / f"sheet-{number:02}.png", full_page=True)
    questions = sum(bool(frame.key) for frame in frames)
    text = _INSTRUCTIONS.format(sheets=len(sheets), questions=questions)
    (folder / "INSTRUCTIONS.md").write_text(text, "utf-8")

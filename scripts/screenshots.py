"""Renew the guide's pictures from the real app: `python -m scripts.screenshots`."""

import base64
import os
import re
import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from tests.support import same_luck
from tests.support.serving import ROOT, Server

_TABLETS = (
    ("Adam", "Chloé", "Inès", "Léo"),
    ("Jade", "Lina", "Malo", "Noé"),
    ("Rose", "Sami", "Yanis", "Zoé"),
)
_HOST = "cartable.test"
"""Chromium maps it to loopback. At a loopback address, the projector would show a warning."""
_PASSWORD = "three green otters"
_WIDTH, _HEIGHT, _MARGIN = 1024, 690, 8


class Camera:
    def __init__(self, browser: Browser, language: str) -> None:
        self._browser, self._language = browser, language

    def new_device(self) -> Page:
        return self._browser.new_page(
            base_url=f"http://{_HOST}",
            viewport={"width": _WIDTH, "height": _HEIGHT},
            locale=self._language,
            reduced_motion="reduce",
        )

    def take(self, page: Page, name: str, down_to: str = "") -> None:
        page.reload()  # Drops the messages and the focus that the last press left.
        page.mouse.move(0, 0)
        page.wait_for_timeout(1500)  # For the typeface and the drawings.
        last = page.locator(down_to).bounding_box() if down_to else None
        height = round(last["y"] + last["height"]) + _MARGIN if last else _HEIGHT
        clip = {"x": 0, "y": 0, "width": _WIDTH, "height": height, "scale": 1}
        # Playwright's own call has no WebP, which is far smaller than PNG.
        options = {"format": "webp", "quality": 70, "clip": clip}
        shot = page.context.new_cdp_session(page).send("Page.captureScreenshot", options)
        path = ROOT / "docs" / "guide" / self._language / f"{name}.webp"
        path.write_bytes(base64.b64decode(shot["data"]))
        print(path.relative_to(ROOT))


def _press(page: Page, *selectors: str) -> None:
    for selector in selectors:
        with page.expect_response(lambda response: response.status == 200):
            page.locator(selector).first.click()
        page.wait_for_timeout(700)  # Any sooner, the next press would be ignored as a double one.


def _make_class(teacher: Page, invitation: str) -> str:
    """Returns the class's address."""
    teacher.goto(invitation)
    for name, value in {"name": "Mme Roy", "password": _PASSWORD, "again": _PASSWORD}.items():
        teacher.fill(f"[name={name}]", value)
    _press(teacher, "main button.main")
    teacher.fill("[name=name]", "CE1")
    teacher.fill("#names", "\n".join(name for names in _TABLETS for name in names))
    _press(teacher, "#import button.main", "#offer-1 button.main")
    teacher.wait_for_url("**/projector")
    return teacher.url.removesuffix("/projector")


def _join(tablet: Page, code: str, names: tuple[str, ...]) -> None:
    tablet.goto("/join")
    tablet.fill("#code", code)
    _press(tablet, ".code-form button")
    for name in names:
        tablet.goto("/join")
        _press(tablet, f"#names button:has-text('{name}')")


def _photograph_a_period(camera: Camera, invitation: str) -> None:
    teacher = camera.new_device()
    room = _make_class(teacher, invitation)
    for names in _TABLETS:
        _join(camera.new_device(), teacher.inner_text("#code"), names)
    camera.take(teacher, "projector", down_to="#arrived")

    teacher.goto(f"{room}/plans")
    _press(teacher, "#plan-cocofors-1-few", "#copy-plan")
    camera.take(teacher, "plan", down_to="main")
    _press(teacher, "#start-plan")
    teacher.goto(room)
    while not teacher.locator("#turn").count():  # On to the workshops.
        _press(teacher, "#next-step")
        teacher.goto(room)
    camera.take(teacher, "today", down_to="main")
    _press(teacher, "#groups a")
    camera.take(teacher, "observations", down_to="#observing")


def _photograph_a_tablet(camera: Camera) -> None:
    tablet = camera.new_device()
    tablet.goto("/learn/cocofors/higher")
    camera.take(tablet, "lesson")
    tablet.goto("/play/cocofors")
    tablet.check("[name=players][value='4']")
    _press(tablet, "main form button.main")
    tablet.wait_for_url("**/table/*")
    camera.take(tablet, "table")


def main() -> None:
    chromium = os.environ.get("CARTABLE_CHROMIUM") or shutil.which("chromium")
    flags = ["--no-browser", "--classroom", "--host", "127.0.0.1"]
    for language in ("en", "fr"):
        with (
            tempfile.TemporaryDirectory() as data,
            Server(Path(data), same_luck.COMMAND, flags=flags) as server,
            sync_playwright() as playwright,
        ):
            mapping = f"--host-resolver-rules=MAP {_HOST} 127.0.0.1:{server.port}"
            browser = playwright.chromium.launch(
                executable_path=chromium, args=[mapping, "--no-proxy-server"]
            )
            camera = Camera(browser, language)
            _photograph_a_period(camera, re.findall(r"/teacher/\S+", server.output)[0])
            _photograph_a_tablet(camera)


if __name__ == "__main__":
    main()

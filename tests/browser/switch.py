"""A pupil who has only switches, and watches the frame."""

_LOOK = """selector => {
  const target = document.querySelector(selector);
  const framed = [...document.querySelectorAll("[data-scan]")];
  const kind = framed[0]?.dataset.scan, holds = framed.some((one) => one.contains(target));
  return { kind, wanted: kind === "back" ? !holds : holds };
}"""
HOLD = """async () => {
  const pageScript = document.querySelector("script[src$='/page.js']").src;
  const { hold } = await import(new URL("holding.js", pageScript));
  Object.assign(window, { skipped: false, release: hold(() => (skipped = true)) });
}"""
"""What a script does while it shows something."""


class Switch:
    """With one key the frame moves by the browser's clock, which this stops and winds by hand.

    Make it before the page opens. `presses` counts every press of either switch.
    """

    def __init__(self, tab, choose, move=None):
        self.tab, self.page, self.presses = tab, tab.page, 0
        self.keys(choose, move)
        self.page.clock.install(time=0)
        self.page.clock.pause_at(3600)

    def keys(self, choose, move):
        self._choose, self._move = choose, move

    def press(self, key=None):
        self.presses += 1
        key = key or self._choose
        if key == "click":
            self.page.mouse.down()
            self.page.mouse.up()
        else:
            self.page.keyboard.press(key)

    def wait(self, seconds):
        self.page.clock.run_for(int(seconds * 1000))

    def reach(self, selector):
        """Bring the frame on to the first match, through whatever groups hold it."""
        while self.tab.has(".animating"):
            self.wait(1)
        self.page.wait_for_selector("[data-scan]")
        self.wait(0.45)
        for _ in range(150):
            frame = self.page.evaluate(_LOOK, selector)
            if frame["wanted"] and frame["kind"] == "item":
                return
            if frame["wanted"]:
                self.press()
                self.wait(0.45)
            elif self._move:
                self.press(self._move)
            else:
                self.wait(1)
        raise AssertionError(f"the frame never comes to {selector}")

    def choose(self, selector):
        self.reach(selector)
        self.press()

    def play(self, selector):
        """Choose something that updates the page, or opens another."""
        self.reach(selector)
        with self.tab.update():
            self.press()

    @property
    def framed(self):
        return self.page.evaluate("[...document.querySelectorAll('[data-scan]')].map(e => e.id)")

"""A finger and a mouse on a page whose clock stands still, so that no test is a race."""

from contextlib import contextmanager


class Hand:
    """Make it before the page opens."""

    def __init__(self, tab):
        self.tab, self.page = tab, tab.page
        self.page.clock.install(time=0)
        self.page.clock.pause_at(3600)
        self._resting = self._last = []
        self._browser = self.page.context.new_cdp_session(self.page)

    def wait(self, seconds):
        self.page.clock.run_for(int(seconds * 1000))

    def ready(self):
        """Wait for the scripts of a page that has just been loaded."""
        self.page.wait_for_load_state("networkidle")

    def middle(self, selector):
        box = self.page.locator(selector).first.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def point_at(self, selector):
        self.page.mouse.move(*self.middle(selector))

    def touch(self, place, *, drift=(0, 0), meanwhile=None):
        """Through Chromium's own gestures, which decide on clicks, scrolling and long presses."""
        (x, y), (right, down) = place, drift
        self._finger("touchStart", (x, y))
        for step in range(1, 6) if any(drift) else ():
            self._finger("touchMove", (x + right * step / 5, y + down * step / 5))
        if meanwhile:
            meanwhile()
        self._finger("touchEnd")

    @contextmanager
    def resting(self, place):
        """Another finger stays down during the block."""
        self._resting = [{"x": place[0], "y": place[1], "id": 9}]
        self._browser.send(
            "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": self._resting}
        )
        self.wait(0.3)
        yield
        self._resting = []
        self._finger("touchEnd")

    def _finger(self, kind, *places):
        points = [{"x": x, "y": y, "id": 0} for x, y in places]
        if self._resting:  # Beside another finger, an end names the one that is lifted.
            points = self._last if kind == "touchEnd" else [*self._resting, *points]
        self._last = points[-1:]
        self._browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def long_press(self):
        """What Android adds to a touch that lasts. Whether it would open its menu."""
        self.wait(1.5)
        return self.page.evaluate(
            """touched.dispatchEvent(
              new PointerEvent("contextmenu", { bubbles: true, cancelable: true }))"""
        )

    def note_touches(self):
        self.page.evaluate("addEventListener('touchstart', (e) => (window.touched = e.target))")

    @contextmanager
    def answer(self):
        """As `Tab.update`, but with no time taken: the next press may be this one's second half."""
        before = self.page.evaluate("updates")
        yield
        self.page.wait_for_function("n => updates > n", arg=before)

    @contextmanager
    def slow_link(self):
        """No press reaches the server before the block ends."""
        kept = []

        def keep(route):
            if kept is None or route.request.method != "POST":
                route.continue_()
            else:
                kept.append(route)

        self.page.route("**/*", keep)
        yield
        waiting, kept = kept, None
        for route in waiting:
            route.continue_()

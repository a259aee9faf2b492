"""A Playwright page, with what our tests keep doing to it."""

import re
from contextlib import contextmanager
from urllib.parse import urlencode

from axe_playwright_python.sync_playwright import Axe

AXE_TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "wcag2aaa", "best-practice"]
NEXT_MOVE = ":is(#hand, #controls) button:not([aria-disabled]):not([value=tap])"
TAKE_TIME = "sessionStorage.removeItem('firstPress')"
"""Stands for the time that a person takes between two presses. Without it they are a double one."""
_AXE = Axe().axe_script
_LISTEN = """
window.heard = [];
window.updates = 0;
window.posts = 0;
document.addEventListener("htmx:beforeSend", ({ detail }) => {
  if (detail.requestConfig.verb === "post") posts++;
});
document.addEventListener("cartable:updated", () => window.updates++);
document.addEventListener("cartable:leaving", () => Object.assign(window, { heard: [], posts: 0 }));
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    if (target.id === "announcer") heard.push(...[...addedNodes].map((node) => node.textContent));
  }
}).observe(document, { childList: true, subtree: true });
"""
# The key, and at least how many presses of it: asking again after each one takes twice as long.
_WAY_TO = """selector => {
  const target = document.querySelector(selector), now = document.activeElement;
  const before = (a, b) => Boolean(a.compareDocumentPosition(b) & 4);
  const ahead = before(now, target), [first, last] = ahead ? [now, target] : [target, now];
  const between = [...document.querySelectorAll("a[href], button:enabled, summary")].filter((e) =>
    e.tabIndex >= 0 && before(first, e) && before(e, last) &&
    e.checkVisibility({ visibilityProperty: true }));
  return [ahead ? "Tab" : "Shift+Tab", target === now ? 0 : between.length + 1];
}"""
_TOO_WIDE = """() => {
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth <= clientWidth) return [];
  const out = (e) => e.getBoundingClientRect().right > clientWidth || (
    e.scrollWidth > e.clientWidth + 1 && getComputedStyle(e).overflowX === "visible");
  const deepest = [...document.body.querySelectorAll(":not(svg *)")]
    .filter((e) => out(e) && ![...e.children].some(out));
  return [scrollWidth, ...deepest.slice(0, 4).map((e) => e.outerHTML.slice(0, 120))];
}"""
# A link within a sentence is exempt, as in WCAG.
_SMALL_TARGETS = """size => [...document.querySelectorAll(
    "a[href]:not(.skip), button, input, select, textarea, summary")]
  .filter((e) => !(e.matches("p a") && getComputedStyle(e).display === "inline"))
  .map((e) => [e, (e.closest("label") ?? e).getBoundingClientRect()])
  .filter(([, box]) => box.width > 0 && Math.min(box.width, box.height) < size - 0.1)
  .map(([e, box]) => `${box.width} by ${box.height}: ${e.outerHTML.slice(0, 120)}`)"""


class Tab:
    """`faults` gathers script errors and breaches of the security policy: tests fail on any."""

    def __init__(self, page, *, scripts=True):
        self.page, self.scripts, self.faults = page, scripts, []
        page.set_default_timeout(20_000)
        page.add_init_script(_LISTEN)
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self._note_policy_breach)

    def _note_policy_breach(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def start(self, game, *, specials=(), **answers):
        """Fill in the set-up form, and let the table's opening go by. `_` in a name is `-`."""
        page = self.page
        page.goto(f"/play/{game}")
        page.evaluate("document.getElementById('more-choices').open = true")
        for name, value in [*answers.items(), *(("specials", one) for one in specials)]:
            field = page.locator(f"[name={name.replace('_', '-')}]")
            if field.count() > 1:
                field.and_(page.locator(f"[value='{value}']")).check()
            elif field.and_(page.locator("select")).count():
                field.select_option(str(value))
            else:
                field.fill(str(value))
        with self.update():
            page.locator("main form button.main").click()
        page.wait_for_url("**/table/*")
        if self.scripts:
            self.heard()

    def post(self, address, **fields):
        """Send a form without opening it. Field names take `_` for `-`."""
        client = self.page.request
        token = re.search('name="csrf_token" value="([^"]+)', client.get("/").text())[1]
        named = {name.replace("_", "-"): value for name, value in fields.items()}
        response = client.post(
            address,
            data=urlencode({**named, "csrf_token": token}, doseq=True),
            headers={"Content-Type": "application/x-www-form-urlencoded"},
        )
        assert response.ok, response.text()
        return response

    def set(self, **settings):
        """Change settings, from the next page on."""
        self.post("/settings", **settings)

    def open_table(self, game, **answers):
        """As `start`, with no press on the set-up form."""
        self.page.goto(self.post(f"/play/{game}", **answers).url)

    def posts_since_load(self):
        return self.page.evaluate("posts")

    @contextmanager
    def update(self):
        """Wait, after the block, for the update that it asks for, or for the page that it opens."""
        if not self.scripts:
            with self.page.expect_navigation():
                yield
            return
        before = self.page.evaluate(f"{TAKE_TIME}, window.waiting = true, updates")
        yield
        arrived = "window.waiting ? updates > n : document.readyState === 'complete'"
        self.page.wait_for_function(f"n => ({arrived}) && ({TAKE_TIME}, true)", arg=before)

    def unfold_help(self):
        if self.has("#help:not([open])"):
            self.page.press("#help-button", "Enter")

    def open_covers(self):
        """Open what is folded, but for a menu that would lie over the page."""
        self.page.locator("details:not(#more)").evaluate_all("all => all.map(d => d.open = true)")

    def click(self, selector):
        if self.page.locator(selector).first.and_(self.page.locator("#help *")).count():
            self.unfold_help()
        with self.update():
            # Forced, as Playwright will not press what is aria-disabled, and a pupil may.
            self.page.locator(selector).first.click(force=True)

    def press(self, action):
        self.click(f"button[name=action][value='{action}']")

    def tab_to(self, selector):
        """Reach the first match with Tab and Shift+Tab alone."""
        for _ in range(120):
            key, presses = self.page.evaluate(_WAY_TO, selector)
            if not presses:
                return
            for _ in range(presses):
                self.page.keyboard.press(key)
        raise AssertionError(f"the keyboard cannot reach {selector}")

    def enter(self, selector):
        self.tab_to(selector)
        with self.update():
            self.page.keyboard.press("Enter")

    def has(self, selector):
        return self.page.locator(selector).count() > 0

    def text(self, selector):
        return " ".join(self.page.locator(selector).first.text_content().split())

    @property
    def phase(self):
        return self.page.get_attribute("main", "data-phase")

    @property
    def focused(self):
        return self.page.evaluate("document.activeElement.id")

    def heard(self):
        """What the live region has been given on this page, since the last call."""
        return [" ".join(text.split()) for text in self.page.evaluate("heard.splice(0)")]

    def axe_faults(self, only=AXE_TAGS):
        """`only` lists tags, or else rules."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(_AXE)
        run = """only => axe.run({runOnly: only, resultTypes: ["violations"], preload: false})
          .then((results) => results.violations)"""
        found = self.page.evaluate(run, only)
        return [(v["id"], n["html"], n["failureSummary"]) for v in found for n in v["nodes"]]

    def too_wide(self):
        """If the page scrolls sideways, its width and what sticks out."""
        return self.page.evaluate(_TOO_WIDE)

    def small_targets(self, size=44):
        return self.page.evaluate(_SMALL_TARGETS, size)

    def check_accessibility(self):
        """axe finds nothing, and nothing scrolls sideways."""
        assert self.axe_faults() == [], self.page.url
        assert self.too_wide() == [], self.page.url

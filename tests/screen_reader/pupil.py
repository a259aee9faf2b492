"""A pupil who has a keyboard and Orca, and never looks at the page."""

import re

import pytest

ONE_AT_A_TIME = pytest.mark.xdist_group("orca")

_ORCA_SAYS = {
    "en": {
        "loaded": "Page has ",
        "title": "heading level 1",
        "control": r"(push button|toggle button|link)\b",
        "link": r"link\.$",
        "no card": "Listen",
        "list": r"(List with \d+ items?|leaving list)\.?",
    },
    "fr": {
        "loaded": "La page possède ",
        "title": "en-tête niveau 1",
        "control": r"(bouton|lien)\b",
        "link": r"lien\.$",
        "no card": "Écouter",
        "list": r"(Liste à \d+ éléments?|sortie de la liste)\.?",
    },
}
_FARTHEST = 25


class Pupil:
    """`control` is what Orca last called the focused control, and `news` the last announcement."""

    def __init__(self, orca, page, site, visitor):
        self.orca, self.visitor = orca, visitor
        self.control = self.news = self.braille = ""
        self._page, self._site, self._says = page, site, _ORCA_SAYS[orca.language]
        self._tools = page.context.new_cdp_session(page)

    def words(self, *, en, fr):
        return {"en": en, "fr": fr}[self.orca.language]

    def allow_scripts(self, allowed):
        self._tools.send("Emulation.setScriptExecutionDisabled", {"value": not allowed})

    def open(self, path):
        """Open a page in the browser, as `visitor`."""
        self.visitor.get(path)
        context, cookie = self._page.context, self.visitor.client.get_cookie("cartable")
        context.add_cookies([{"name": cookie.key, "value": cookie.value, "url": self._site}])
        self._page.goto(self._site + path)
        self.orca.listen(self._says["loaded"])

    def skip_to_cards(self):
        """Follow the skip link, and return what that says."""
        self.orca.press("1", self._says["title"])
        self.back_to(self.words(en="Skip to your cards", fr="Aller à tes cartes"))
        heard = self.orca.press("Return")
        self.control, self.news = "", heard.text
        return heard

    def move(self, key):
        """Press a key that names a control. Nothing may be said twice, nor any old news."""
        heard = self.orca.press(key, self._says["control"])
        assert len(set(heard.speech)) == len(heard.speech), heard
        assert self.news not in heard.speech, heard
        (self.control,) = self._controls(heard.speech)
        self.braille = heard.braille[-1]
        return heard

    def forward_to(self, pattern):
        return self._seek("Tab", pattern)

    def back_to(self, pattern):
        return self._seek("shift+Tab", pattern)

    def read_hand(self, button):
        """Tab through the cards as far as `button`. Returns each one's speech and braille."""
        if self.control:
            self.back_to(self._says["link"])
        cards = {}
        for _ in range(_FARTHEST):
            self.move("Tab")
            if self.control.startswith(button):
                return cards
            # The loudspeaker comes between the link and the cards.
            if not re.match(self._says["no card"], self.control):
                cards[self.control] = self.braille
        raise AssertionError(f"no {button} after {cards}")

    def choose(self, control):
        self.back_to(f"^{re.escape(control)}$")

    def press_and_hear(self, announcement, also=None):
        """`also` is a word of Orca's own that must be heard too."""
        heard = self.orca.press("Return", re.escape(announcement))
        if also:
            assert also in heard.speech, heard
            heard.speech.remove(also)
        return self._check(heard, announcement)

    def hear(self, announcement):
        return self._check(self.orca.listen(re.escape(announcement)), announcement)

    def wait_for_page(self, key):
        """Press a key that loads a page, and return all that is said of it."""
        self.control = ""
        return self.orca.press(key, self._says["loaded"])

    def _check(self, heard, announcement):
        """It was said once and whole, with nothing else but the name of a newly focused control."""
        assert heard.speech.count(announcement) == 1, heard
        assert announcement not in heard.cut_off, heard
        rest = [text for text in heard.speech if text != announcement]
        rest = [text for text in rest if not re.fullmatch(self._says["list"], text)]
        assert rest == self._controls(rest)[:1], heard
        assert any(announcement.startswith(line) for line in heard.braille), heard
        self.news = announcement
        # Orca's own "where am I?" shows that the focus is not lost, and flushes out any late echo.
        self.move("KP_Enter")
        return heard

    def _controls(self, speech):
        return [text for text in speech if re.search(self._says["control"], text)]

    def _seek(self, key, pattern):
        passed = []
        while not re.search(pattern, self.control):
            assert len(passed) < _FARTHEST, f"no {pattern!r} among {passed}"
            self.move(key)
            passed.append(self.control)
        return passed

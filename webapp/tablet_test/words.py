"""The tablet test's results as translated messages, for both the teacher and the tablet."""

from typing import NamedTuple

from webapp.storage.tablet_tests import TabletTest
from webapp.web.i18n import gettext


class Check(NamedTuple):
    name: str
    passed: bool | None
    text: str


def checks(test: TabletTest) -> list[Check]:
    cookies = {
        None: gettext("Cookies: not checked yet."),
        True: gettext("Cookies work."),
        False: gettext(
            "Cookies are blocked, so no pupil can join. Allow them in the tablet’s browser, "
            "then scan the code again."
        ),
    }
    live = {
        None: gettext("Live updates: not checked yet. If this lasts, the tablet’s page says why."),
        True: gettext("Live updates work."),
        False: gettext(
            "Live updates do not get through, so other players’ moves will come late. "
            "Give the note to your technician."
        ),
    }
    speech = {
        None: gettext("Speech: not checked yet. Press “Listen” on the tablet."),
        True: gettext("Speech works."),
        False: gettext("Speech does not work. Try the steps below, in order."),
    }
    return [
        Check("cookies", test.cookies, cookies[test.cookies]),
        Check("live", test.live, live[test.live]),
        Check("speech", test.speech, speech[test.speech]),
    ]

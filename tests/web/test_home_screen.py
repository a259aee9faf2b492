"""The icon that a tablet puts on its home screen, and the version that a teacher can quote."""

import struct
from urllib.parse import urljoin

import lxml.html
import pytest

from webapp.version import __version__


@pytest.mark.parametrize(("code", "word"), [("fr", "cartes"), ("en", "card")])
@pytest.mark.parametrize("root", ["http://localhost/", "http://localhost/school/"])
def test_the_manifest_leads_home_in_the_browser(app, root, code, word):
    def get(address):
        assert address.startswith(root)
        answer = app.test_client().get("/" + address.removeprefix(root), base_url=root)
        assert answer.status_code == 200
        return answer

    page = lxml.html.fromstring(get(f"{root}?lang={code}").text)
    links = {link.get("rel"): urljoin(root, link.get("href")) for link in page.iter("link")}
    manifest = get(links["manifest"]).json
    assert (manifest["lang"], manifest["display"]) == (code, "browser")
    assert word in manifest["description"]
    assert urljoin(links["manifest"], manifest["start_url"]) == root
    for icon in manifest["icons"]:
        assert get(urljoin(links["manifest"], icon["src"])).mimetype == icon["type"]
    assert struct.unpack(">II", get(links["apple-touch-icon"]).data[16:24]) == (180, 180)


def test_the_teachers_pages_show_the_version(teacher):
    assert teacher.get("/teacher/account").tree.findtext(".//*[@id='app-version']") == __version__

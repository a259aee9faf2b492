import pytest

from tests.support.classes import follow
from tests.support.client import Visitor
from tests.support.serving import ROOT
from translations.files import read_catalogue
from webapp.teacher.guide import TOPICS

each_language = pytest.mark.parametrize("language", ["en", "fr"])


def every_page(reader):
    addresses = [link["href"] for link in reader.get("/teacher/guide").all("#topics a")]
    return {address: reader.get(address) for address in addresses}


@each_language
def test_every_page_and_picture_of_the_folder_opens_with_no_account(app, language):
    reader, folder = Visitor(app, language), ROOT / "docs" / "guide" / language
    pages = every_page(reader)
    assert {file.stem for file in folder.glob("*.md")} == {*TOPICS}
    for page in pages.values():
        assert page.text("h1") == page.text("#topics [aria-current]")
        assert {link["href"] for link in page.all("#topic a")} <= pages.keys()

    pictures = [picture for page in pages.values() for picture in page.all("#topic img")]
    assert all(picture["alt"] for picture in pictures)
    answers = [reader.client.get(picture["src"], buffered=True) for picture in pictures]
    assert {answer.mimetype for answer in answers} == {"image/webp"}
    assert {one.data for one in answers} == {file.read_bytes() for file in folder.glob("*.webp")}


@each_language
def test_every_label_that_the_guide_names_is_in_the_catalogue(app, language):
    pages = every_page(Visitor(app, language)).values()
    labels = {label for page in pages for label in page.texts("#topic strong")}
    messages = read_catalogue(ROOT, "fr")
    assert len(labels) > 60
    assert labels - {one.string if language == "fr" else one.id for one in messages} == set()


def test_changing_the_language_stays_on_the_topic(visitor):
    visitor.get("/teacher/guide/trouble")
    assert follow(visitor, "#to-fr").text("h1") == "En cas de problème"


@pytest.mark.parametrize("path", ["nowhere", "pictures/en/nowhere.webp", "pictures/en/plans.md"])
def test_what_is_not_in_the_guide_is_not_found(visitor, path):
    assert visitor.client.get(f"/teacher/guide/{path}").status_code == 404

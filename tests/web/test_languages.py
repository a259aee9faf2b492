import pytest

from tests.support.client import Visitor, next_action
from webapp.web.i18n import gettext, lazy_gettext, speaking


@pytest.mark.parametrize(
    ("accepted", "language"),
    [
        ("en-GB,en;q=0.9", "en"),
        ("fr-CA,en;q=0.8", "fr"),
        ("de,en-US;q=0.5,fr;q=0.2", "en"),
        ("en;q=0,fr", "fr"),
        ("de", "fr"),
        ("", "fr"),
    ],
)
def test_the_browser_chooses_the_language(app, accepted, language):
    assert Visitor(app, accepted).get("/").soup.html["lang"] == language


def test_a_choice_is_remembered_and_an_unknown_one_is_not(visitor):
    visitor.get("/?lang=fr")
    assert visitor.get("/rules/finito?lang=xx").text("h1") == "Les règles de Finito"


def test_switching_keeps_ones_place(visitor):
    visitor.start("cocofors")
    english = visitor.press(next_action(visitor.page))
    french = visitor.get(english.one("#to-fr")["href"])
    assert (french.version, french.actions) == (english.version, english.actions)
    assert french.text("#strip-title") == "Depuis ton dernier tour"


@pytest.mark.parametrize(
    ("game", "author"), [("cocofors", "Thomas Lario"), ("finito", "Reinhard Staupe")]
)
@pytest.mark.parametrize(("language", "ours"), [("en", "Our rule."), ("fr", "Notre règle.")])
def test_the_rules_have_pictures_marked_rulings_and_credit(app, game, author, language, ours):
    page = Visitor(app, language).get(f"/rules/{game}")
    assert author in page.text()
    assert set(page.texts(".callout b")) == {ours}
    assert page.all("figure .card")
    assert page.all(".reminder")


def test_a_look_at_the_other_language_leaves_the_visitors_own():
    with speaking("en"):
        with speaking("fr"):
            assert gettext("Home") == "Accueil"
        assert gettext("Home") == "Home"


def test_lazy_words_are_the_same_on_a_class_and_on_its_instances():
    class Page:
        title = lazy_gettext("Home")

    with speaking("fr"):
        assert str(Page().title) == str(Page.title) == "Accueil"


def test_an_error_page_says_tu_to_pupils_and_vous_to_teachers(app):
    visitor = Visitor(app, "fr")
    assert "Vérifie l’adresse" in visitor.get("/nothing").text()
    assert "Vérifiez l’adresse" in visitor.get("/teacher/nothing").text()
    assert "votre" not in visitor.get("/").text()

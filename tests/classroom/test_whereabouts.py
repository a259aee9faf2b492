"""The dashboard follows a pupil from page to page, however the page was opened."""


def test_a_page_opened_in_place_counts_and_an_update_of_an_old_tab_does_not(room):
    tablet = room.tablet("Léa")
    in_place = {"HX-Request": "true", "HX-Boosted": "true"}
    tablet.client.get("/learn/cocofors/higher", headers=in_place)
    at_the_lesson = room.where("Léa")
    assert at_the_lesson == "The lesson “Bigger”"
    tablet.get("/class", htmx=True)
    assert room.where("Léa") == at_the_lesson

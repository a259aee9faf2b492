"""What holds for every page state, in every theme."""

import pytest

from tests.browser.conftest import LANGUAGES
from tests.browser.looks import check_in_every_look, nameless_controls
from tests.browser.states import STATES


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", STATES)
def test_axe_reflow_and_targets(open_tab, name, language):
    tab = open_tab(language)
    STATES[name](tab)
    check_in_every_look(tab)


def test_the_tap_button_has_its_name_and_would_be_missed(tab):
    tab.open_table("cocofors", seed=1, players=3, specials="hat")
    assert nameless_controls(tab.page) == []
    tab.page.eval_on_selector("#do-tap", "button => button.removeAttribute('aria-label')")
    (nameless,) = nameless_controls(tab.page)
    assert 'id="do-tap"' in nameless

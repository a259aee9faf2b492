"""The forest friends that lessons earn, and that then live on the map."""

from collections.abc import Iterable

from webapp.games.api.teaching import N_
from webapp.storage.learning import StoredRun
from webapp.storage.people import Learner
from webapp.storage.session import db
from webapp.web.i18n import gettext

FRIENDS_RUN = "friends/"
"""The name of the stored run that lists them, so that a friend outlives the lesson that gave it."""
FRIENDS = {
    "squirrel": N_("The squirrel"),
    "fawn": N_("The young deer"),
    "frog": N_("The frog"),
    "snail": N_("The snail"),
    "ladybird": N_("The ladybird"),
    "mole": N_("The mole"),
    "mouse": N_("The wood mouse"),
    "bear": N_("The bear cub"),
    "wolf": N_("The wolf cub"),
    "boar": N_("The boar"),
    "butterfly": N_("The butterfly"),
    "bee": N_("The bee"),
    "beaver": N_("The beaver"),
    "robin": N_("The robin"),
    "bat": N_("The bat"),
    "lynx": N_("The lynx"),
    "duck": N_("The duckling"),
    "tortoise": N_("The tortoise"),
}
"""By their symbol in `art/forest.svg`."""


def friend_name(friend: str) -> str:
    return gettext(FRIENDS[friend])


def earn(learner: Learner, game: str, friends: Iterable[str]) -> None:
    key = {"learner_id": learner.id, "game": game, "name": FRIENDS_RUN}
    run = db().get(StoredRun, key) or StoredRun(**key, finished=True, state={"earned": []})
    run.state = {"earned": sorted({*run.state["earned"], *friends})}
    db().add(run)

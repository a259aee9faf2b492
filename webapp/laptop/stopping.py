"""The page that stops the server. Served only on the laptop, where it can be started again."""

from flask import Blueprint, Response, current_app, url_for

from webapp.laptop.presence import only_a_teacher_at_the_laptop
from webapp.teacher.confirming import confirm_first
from webapp.web.i18n import gettext
from webapp.web.pages import GET_OR_POST, render_page

blueprint = Blueprint("stopping", __name__, url_prefix="/stop")
blueprint.before_request(only_a_teacher_at_the_laptop)


@blueprint.route("", methods=GET_OR_POST)
def stop() -> Response:
    text = gettext("Every tablet loses its connection. Games and progress are saved.")
    confirm_first(gettext("Stop Cartable"), text, url_for("teacher.classes.index"), "cross")
    response = render_page("laptop/stopped.html")
    response.call_on_close(current_app.config["STOP"])
    return response

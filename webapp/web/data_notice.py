"""What every device is shown while the data is missing, emptied or damaged."""

from collections.abc import Callable
from typing import Any, TypeVar
from urllib.parse import urlsplit

from flask import Blueprint, Flask, current_app, redirect, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.wrappers import Response

from webapp.storage.database import database
from webapp.storage.errors import DataLost
from webapp.web.i18n import gettext, sentences
from webapp.web.languages import address_here
from webapp.web.pages import Announcement, go_to, htmx, is_update, render_page
from webapp.web.security import local_address

View = TypeVar("View", bound=Callable[..., Any])

blueprint = Blueprint("data_notice", __name__)

_SECONDS_BETWEEN_LOOKS = 3
_MARK = "works_without_data"


def works_without_data(view: View) -> View:
    """While the data is lost, the view runs with no check before it, and its pages must be bare."""
    setattr(view, _MARK, True)
    return view


@blueprint.get("/waiting-for-data")
@works_without_data
def wait() -> Response:
    """The notice asks here, and so goes back by itself to the page that it interrupted."""
    back = local_address(request.args.get("next"), url_for("home.index"))
    if not database().damage:
        return go_to(back)
    return _notice(back, 200 if is_update() else 503)


def notice() -> Response:
    """In answer to any request."""
    if not htmx:
        is_page = current_app.url_map.bind("").test(request.path, "GET")
        return _notice(address_here() if is_page else url_for("home.index"), 503)
    # The scripts take a 5xx for a passing failure, and would keep the page that is open.
    open_page = urlsplit(htmx.current_url or "")._replace(scheme="", netloc="", fragment="")
    address = url_for("data_notice.wait", next=open_page.geturl())
    if not is_update():
        return redirect(address, 303)
    return Response(status=423, headers={"HX-Redirect": address})


def _notice(back: str, status: int) -> Response:
    title = gettext("Cartable needs an adult’s help")
    advice = gettext("It is not your fault. Tell your teacher.")
    return render_page(
        "data_notice.html",
        status=status,
        bare=True,
        announcement=Announcement(sentences(f"{title}.", advice), news=False),
        title=title,
        advice=advice,
        refresh_from=url_for("data_notice.wait", next=back),
        refresh_in=_SECONDS_BETWEEN_LOOKS,
    )


def _stop_if_lost() -> ResponseReturnValue | None:
    if request.endpoint == "static":
        return None
    try:
        database().check_file()
    except DataLost:
        view = current_app.view_functions.get(request.endpoint or "")
        return current_app.dispatch_request() if hasattr(view, _MARK) else notice()
    return None


def init_app(app: Flask) -> None:
    """Call it before any other check is added."""
    app.before_request(_stop_if_lost)
    app.register_error_handler(DataLost, lambda _error: notice())
    app.register_blueprint(blueprint)

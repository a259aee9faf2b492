"""The notice shown on every device while the database is missing, emptied or damaged."""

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

_REFRESH_SECONDS = 3
_MARK = "works_without_data"


def works_without_data(view: View) -> View:
    """Let a view run while the data is lost. It then skips every hook, and must render `bare`."""
    setattr(view, _MARK, True)
    return view


@blueprint.get("/waiting-for-data")
@works_without_data
def wait() -> Response:
    """Polled by the notice. Redirects to the interrupted page once the data is back."""
    back = local_address(request.args.get("next"), url_for("home.index"))
    if not database().damage:
        return go_to(back)
    return _notice(back, 200 if is_update() else 503)


def notice() -> Response:
    """Answer any kind of request with the notice, or with a redirect to it."""
    if not htmx:
        is_page = current_app.url_map.bind("").test(request.path, "GET")
        return _notice(address_here() if is_page else url_for("home.index"), 503)
    # The scripts treat a 5xx as transient, and would keep the current page.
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
        refresh_in=_REFRESH_SECONDS,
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
    """Call this before any other `before_request` hook is added."""
    app.before_request(_stop_if_lost)
    app.register_error_handler(DataLost, lambda _error: notice())
    app.register_blueprint(blueprint)

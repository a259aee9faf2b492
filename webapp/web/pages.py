"""Renders a page: whole, or as the fragment that htmx morphs into the open one.

A page is requested in one of three ways. The browser loads it; htmx opens it in place of another
page; or htmx updates it while it is open. Only the last is `is_update()`.
"""

import hashlib
from typing import Any, NamedTuple

from flask import (
    Response,
    abort,
    current_app,
    g,
    get_flashed_messages,
    redirect,
    render_template,
    request,
    session,
)
from flask_htmx import HTMX
from markupsafe import Markup, escape
from werkzeug.wrappers import Response as AnyResponse

from webapp.web.forms import Answers
from webapp.web.i18n import language, sentences

htmx = HTMX()
"""Truthy for any htmx request: a script will show the page, and can make its announcement."""

GET_OR_POST = ("GET", "POST")

_FOR_ADULTS = {"teacher", "laptop"}
"""Blueprints whose links and forms are not boosted, as they handle files and passwords."""


class Announcement(NamedTuple):
    """What an update says, once, through the page's live region."""

    text: str
    aloud: str | None = None
    """What the loudspeaker says instead. None if `text` holds no secret."""
    news: bool = True
    """False when nothing happened, so that a page that refreshed itself can stay quiet."""


def is_post() -> bool:
    return request.method == "POST"


def is_update() -> bool:
    """Whether this request updates the open page, as opposed to navigating to a page."""
    if (update := g.get("is_update")) is None:
        update = g.is_update = bool(htmx) and not htmx.boosted
    return bool(update)


class BoardUpdate(NamedTuple):
    """Lets an update be the board alone, for as long as the rest of the page stays the same."""

    template: str
    around: object
    """The view's own values that the rest of the page shows."""


def _layout_digest(update: BoardUpdate | None, context: dict[str, Any]) -> str | None:
    frame, learner = context["frame"], context["learner"]
    if not update or (frame and frame.curtain):
        return None
    visitor = learner and learner.id, context["settings"].attributes(), frame and frame.bar
    cookie = sorted(item for item in session.items() if item[0] != "_flashes")
    shown = repr((language(), cookie, visitor, update.around))
    return hashlib.blake2s(shown.encode(), digest_size=8).hexdigest()


def _news(context: dict[str, Any]) -> Markup:
    """The hidden element from which the scripts read what to say, and when to ask again."""
    said: Announcement | None = context["announcement"]
    if frame := context["frame"]:
        said = frame.announcement(said)
    attributes = {
        "data-say": said and said.text,
        "data-say-aloud": said and said.aloud,
        "data-no-news": "" if said and not said.news else None,
        "data-watch": context["poll_address"] or None,
        "data-refresh-in": round(context.get("refresh_in") or 0, 2) or None,
    }
    written = (
        f' {name}="{escape(value)}"' for name, value in attributes.items() if value is not None
    )
    return Markup(f'<div id="news" hidden{"".join(written)}></div>')  # noqa: S704


def render_page(
    template: str,
    *,
    status: int | None = 200,
    announcement: Announcement | None = None,
    bare: bool = False,
    board_update: BoardUpdate | None = None,
    **context: Any,
) -> Response:
    """Render a template that extends `layout.html`. A form whose `answers` have errors is a 422."""
    if status == 200 and isinstance(answers := context.get("answers"), Answers) and answers.errors:
        status = 422
    g.bare_page = bare
    posted = request.method == "POST" and not is_update()
    has_address = posted and current_app.url_map.bind("").test(request.path, "GET")
    context |= {"announcement": announcement}
    for provide in current_app.config["PAGE_CONTEXT"]:
        context = provide() | context
    digest = _layout_digest(board_update, context)
    alone = is_update() and digest is not None and digest == request.headers.get("Cartable-Layout")
    page = render_template(
        board_update.template if board_update and alone else template,
        fragment=is_update(),
        board_alone=alone,
        layout_digest=digest,
        news=_news(context),
        boosted=_FOR_ADULTS.isdisjoint(request.blueprints),
        answers_its_own_form=has_address,
        **context,
    )
    response = Response(page, status)
    if posted and htmx.boosted and not has_address:
        response.headers["HX-Push-Url"] = "false"  # A reload would find nothing at this address.
    return response


def is_bare_page() -> bool:
    """Whether the page being rendered must do without the database, which may be what failed."""
    return bool(g.get("bare_page"))


def go_to(address: str) -> AnyResponse:
    """Send the browser to another page, whether or not htmx is asking."""
    return Response(headers={"HX-Redirect": address}) if is_update() else redirect(address, 303)


def back_to_status() -> AnyResponse:
    """Answer a move made without JavaScript: reload, with the focus on what to do now."""
    return redirect(f"{request.script_root}{request.path}#status", 303)


def flashed() -> str:
    """The messages flashed by this request or the previous one, joined."""
    return sentences(*map(str, get_flashed_messages()))


def pressed() -> tuple[str, int]:
    """The action of the button that was pressed, and the version that its page showed."""
    action, version = request.form.get("action"), whole_number(request.form.get("version"))
    return abort(400) if action is None or version is None else (action, version)


def whole_number(text: str | None) -> int | None:
    """Read a field that our own pages fill with digits. None if it holds anything else."""
    return int(text) if text and text.isascii() and text.isdigit() and len(text) < 10 else None

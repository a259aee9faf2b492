"""Checks that a request comes from the `--laptop` computer, and validates its one-time ticket."""

from ipaddress import ip_address

from flask import abort, current_app, request

from webapp.identity.teachers import teacher_or_sign_in
from webapp.laptop import tickets
from webapp.web.errors import ExplainedError
from webapp.web.i18n import gettext


def at_the_laptop() -> bool:
    # Only --laptop sets `STOP`. The address alone is not enough: a proxy may be local too.
    if not (current_app.config.get("STOP") and request.remote_addr):
        return False
    own_address = current_app.config["LISTENING"][0]
    return request.remote_addr == own_address or ip_address(request.remote_addr).is_loopback


def only_at_the_laptop() -> None:
    if not at_the_laptop():
        abort(404)


def only_a_teacher_at_the_laptop() -> None:
    teacher_or_sign_in()
    only_at_the_laptop()


def new_ticket(purpose: tickets.Purpose) -> str:
    return tickets.issue_ticket(current_app.config["DATA_DIR"], purpose)


def check_ticket(purpose: tickets.Purpose, ticket: str) -> None:
    if not tickets.is_valid(current_app.config["DATA_DIR"], purpose, ticket):
        advice = gettext(
            "It works once, and for %(minutes)d minutes. Double-click the same file again.",
            minutes=tickets.LIFETIME // 60,
        )
        raise ExplainedError(404, gettext("This link no longer works"), advice)


def consume_ticket(purpose: tickets.Purpose, ticket: str) -> None:
    tickets.use_up(current_app.config["DATA_DIR"], purpose, ticket)

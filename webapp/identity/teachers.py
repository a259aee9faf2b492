"""Which teacher is signed in, and signing in and out."""

import hashlib
import secrets
from dataclasses import dataclass

from flask import Flask, abort, request, session, url_for
from flask_login import LoginManager, UserMixin, current_user, login_user, logout_user
from sqlalchemy import delete

from webapp.identity.aides import enforce_aide_permissions
from webapp.storage.base import now
from webapp.storage.session import db, writing
from webapp.storage.teachers import SignIn, Teacher
from webapp.web.languages import address_here
from webapp.web.pages import go_to

SCHOOL_DAY = 12 * 3600
SCHOOL_YEAR = 365 * 24 * 3600
_TOKEN = "_user_id"
"""Where Flask-Login keeps `_SignedIn.id` in the session."""


@dataclass(eq=False)
class _SignedIn(UserMixin):
    id: str
    teacher: Teacher


def digest(secret: str) -> str:
    """Hash a secret for storage, so that a copy of the database opens no account."""
    return hashlib.sha256(secret.encode()).hexdigest()


def _load(token: str) -> _SignedIn | None:
    row = db().get(SignIn, digest(token))
    return _SignedIn(token, row.teacher) if row and row.until > now() else None


def sign_in(teacher: Teacher, *, lasting: bool) -> None:
    token = secrets.token_urlsafe(24)
    until = now() + (SCHOOL_YEAR if lasting else SCHOOL_DAY)
    with writing():
        db().add(SignIn(digest=digest(token), teacher_id=teacher.id, until=until))
    login_user(_SignedIn(token, teacher))


def sign_out() -> None:
    if token := session.get(_TOKEN):
        with writing():
            db().execute(delete(SignIn).filter_by(digest=digest(token)))
        logout_user()


def sign_out_elsewhere(teacher: Teacher) -> None:
    others = SignIn.digest != digest(session.get(_TOKEN, ""))
    db().execute(delete(SignIn).filter_by(teacher_id=teacher.id).where(others))


def signed_in_teacher() -> Teacher | None:
    user: object = current_user._get_current_object() if _TOKEN in session else None
    return user.teacher if isinstance(user, _SignedIn) else None


def teacher_or_sign_in() -> Teacher:
    back = address_here() if request.method == "GET" else None
    teacher = signed_in_teacher()
    if teacher is None:
        abort(go_to(url_for("teacher.accounts.sign_in", next=back)))
    if teacher.only_aide:
        enforce_aide_permissions()
    return teacher


def _teacher_was_here() -> bool:
    """Whether the header shows the teacher's link. No query, as the database may be what failed."""
    return _TOKEN in session


def init_app(app: Flask) -> None:
    manager = LoginManager(app, add_context_processor=False)
    manager.user_loader(_load)
    app.config["SESSION_PROTECTION"] = None  # A tablet's IP address changes as it moves.
    app.add_template_global(_teacher_was_here, "teacher_was_here")

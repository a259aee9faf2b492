"""Teachers' passwords: what is accepted, how they are kept, and how often one can be tried."""

import secrets
import unicodedata
from functools import cache, partial

from flask import request, session
from sqlalchemy import delete, select
from werkzeug.security import check_password_hash, generate_password_hash

from webapp.classroom.pupils.codes import random_code
from webapp.identity.login_throttle import Limit, forget, note_guess
from webapp.identity.visitors import visitor
from webapp.spreadsheets import folded
from webapp.storage.session import db, release_connection, writing
from webapp.storage.teachers import SignIn, Teacher
from webapp.web.cpu_pool import WorkQueue, compute
from webapp.web.forms import Answers
from webapp.web.i18n import gettext

SHORTEST, LONGEST = 10, 200
_FEWEST_DIFFERENT = 5
_OBVIOUS = ("password", "motdepasse", "azertyuiop", "qwertyuiop", "123456789", "cartable")
_TRUSTED = "trusted"
"""In the session: the accounts that this browser has been signed in to."""
_MOST_TRUSTED = 10


def login_of(name: str) -> str:
    return folded(name).replace(" ", "") or name.casefold()


def teacher_named(name: str) -> Teacher | None:
    return db().scalar(select(Teacher).filter_by(login=login_of(name)))


def new_password(answers: Answers, name: str) -> str:
    """Read a password typed twice. What is wrong with it goes into `answers.errors`."""
    password = answers.text("password")
    rest = login_of(password)
    for obvious in (*_OBVIOUS, login_of(name)):
        rest = rest.replace(obvious, "")
    if not SHORTEST <= len(password) <= LONGEST:
        answers.errors["password"] = gettext(
            "A password has from %(least)d to %(most)d characters.", least=SHORTEST, most=LONGEST
        )
    elif len(set(password)) < _FEWEST_DIFFERENT or len(rest) < _FEWEST_DIFFERENT:
        answers.errors["password"] = gettext("A pupil could guess this password. Choose another.")
    if password != answers.text("again"):
        answers.errors["again"] = gettext("The two passwords are not the same.")
    return password


def hashed(password: str) -> str:
    return compute(partial(generate_password_hash, _composed(password)), WorkQueue.PASSWORDS)


def check_password(name: str, password: str) -> Teacher | None:
    """Raises `TooManyGuesses`. Others' guesses never lock a teacher out of their usual browser."""
    teacher = teacher_named(name)
    # Guesses count against one password, so that a new one starts afresh on every device.
    guessed = f"{login_of(name)} {teacher.password_hash if teacher else ''}"
    limits = [Limit(f"password device {visitor().device} {guessed}", guesses=5, minutes=5)]
    if not (teacher and teacher.id in session.get(_TRUSTED, ())):
        limits.append(Limit(f"password account {guessed}", guesses=30, minutes=15))
        limits.append(Limit(f"password address {request.remote_addr}", guesses=200, minutes=15))
    noted = note_guess(limits)
    release_connection()
    # An unknown name takes as long as a known one.
    stored = teacher.password_hash if teacher else _nobodys_hash()
    check = partial(check_password_hash, stored, _composed(password))
    if compute(check, WorkQueue.PASSWORDS) and teacher:
        forget(noted)
        return teacher
    return None


def trust_this_browser(teacher: Teacher) -> None:
    others = [number for number in session.get(_TRUSTED, ()) if number != teacher.id]
    session[_TRUSTED] = [teacher.id, *others][:_MOST_TRUSTED]


def reset_password(teacher: Teacher) -> str:
    """Give the account a new random password."""
    password = "-".join(random_code(4).lower() for _ in range(3))
    replace_password(teacher, password)
    return password


def replace_password(teacher: Teacher, password: str) -> None:
    """It also signs the account out everywhere, and ends any wait after wrong guesses."""
    password_hash = hashed(password)
    with writing():
        teacher.password_hash = password_hash
        db().execute(delete(SignIn).filter_by(teacher_id=teacher.id))


def _composed(password: str) -> str:
    """A tablet and a laptop may not write "é" alike."""
    return unicodedata.normalize("NFKC", password)


@cache
def _nobodys_hash() -> str:
    return hashed(secrets.token_hex())

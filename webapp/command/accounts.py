"""Teacher accounts on the command line: the sign-in link and `cartable reset-password`."""

from contextlib import closing
from pathlib import Path

from flask import Flask
from sqlalchemy import select

from webapp import create_app
from webapp.command.errors import UsageError
from webapp.command.parser import Parser
from webapp.command.storage_errors import explaining_storage
from webapp.storage.session import db
from webapp.storage.teachers import Teacher
from webapp.teacher.accounts.invitations import any_teacher, new_invitation
from webapp.teacher.accounts.passwords import reset_password, teacher_named
from webapp.web.terminal import gettext as _

__all__ = ["add_options", "new_password_for", "run_reset_password", "teachers_entry_address"]


def teachers_entry_address(app: Flask, address: str) -> tuple[str, str]:
    """The teacher's start URL, and a message that describes it. `address` ends with a slash."""
    with app.app_context():
        if any_teacher():
            page = f"{address}teacher"
            return page, _("The teacher’s pages are at %(address)s", address=page)
        page = f"{address}teacher/welcome/{new_invitation()}"
    return page, _("Create the first teacher’s account at %(address)s", address=page)


def add_options(parser: Parser) -> None:
    parser.option("name", nargs="?", metavar=_("NAME"), help=_("which teacher, among several"))
    parser.data_option()


def run_reset_password(name: str | None, data: Path) -> None:
    with explaining_storage():
        app = create_app({"DATA_DIR": data})
        with closing(app.extensions["database"]):
            print(new_password_for(app, name))


def new_password_for(app: Flask, name: str | None) -> str:
    """Reset a password and return the message to print. `name` is optional with one account."""
    with app.app_context():
        teachers = db().scalars(select(Teacher).order_by(Teacher.login)).all()
        if not teachers:
            raise UsageError(_("There is no teacher’s account yet. Run cartable --classroom."))
        only = teachers[0] if len(teachers) == 1 else None
        teacher = only if name is None else teacher_named(name)
        if teacher is None:
            question = _("Give one of these names: cartable reset-password “NAME”")
            raise UsageError("\n  ".join([question, *(one.name for one in teachers)]))
        return _(
            "The new password of %(name)s is %(password)s\n"
            "Sign in with it, then change it under “My account”.",
            name=teacher.name,
            password=reset_password(teacher),
        )

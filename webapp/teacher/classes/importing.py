"""Making a class from a list, or adding to one: the form, the preview, then the import.

The file is read in memory, once. The preview's forms carry nothing of it but short names.
"""

from functools import partial
from typing import Any

from flask import Blueprint, flash, g, request, url_for
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge
from werkzeug.wrappers import Response

from webapp.class_lists.reading import Ambiguity, AmbiguityKind, ClassList, read_class_list
from webapp.classroom.changes import Audience, changing
from webapp.classroom.pupils import roster
from webapp.classroom.pupils.moving import names_moved_out
from webapp.identity.taught_classes import classes_of, taught_class
from webapp.identity.teachers import teacher_or_sign_in
from webapp.spreadsheets import MOST_BYTES, FileProblem, FileRefused
from webapp.storage.classes import Classroom
from webapp.storage.people import LONGEST_NAME
from webapp.storage.session import release_connection, writing
from webapp.teacher.classes.list_preview import offer_of, read_intake, sent_offer
from webapp.web.cpu_pool import WorkQueue, compute
from webapp.web.errors import ExplainedError
from webapp.web.forms import Answers, normalise_name
from webapp.web.i18n import gettext, ngettext
from webapp.web.pages import GET_OR_POST, go_to, is_post, render_page
from webapp.web.time_slices import sliced

blueprint = Blueprint("importing", __name__)

MOST_CLASSES = 50
"""Per teacher."""
_ROOM_FOR_THE_FORM = 20_000
_MOST_OFFERS = 100


@blueprint.url_value_preprocessor
def _allow_a_file(_endpoint: str | None, _values: dict[str, Any] | None) -> None:
    # Here, as the CSRF check reads the form before any view runs.
    request.max_content_length = request.max_form_memory_size = MOST_BYTES + _ROOM_FOR_THE_FORM


@blueprint.errorhandler(RequestEntityTooLarge)
def _too_big(_error: RequestEntityTooLarge) -> Response | HTTPException:
    """Raised before the class is loaded, or access to it checked."""
    answers, class_id = Answers(), (request.view_args or {}).get("class_id")
    answers.errors["file"] = gettext(FileProblem.TOO_BIG.value)
    try:
        teacher_or_sign_in()
        room = taught_class(g.setdefault("class_id", class_id)) if class_id else None
    except HTTPException as refusal:
        return refusal
    return render_page("teacher/import.html", status=413, room=room, answers=answers)


@blueprint.route("/classes/new", methods=GET_OR_POST)
@blueprint.route("/classes/<class_id>/list", methods=GET_OR_POST)
def form(room: Classroom | None = None) -> Response:
    teacher_or_sign_in()
    if not is_post():
        return render_page("teacher/import.html", room=room, answers=Answers())
    answers, upload = Answers(request.form), request.files.get("file")
    name, field = answers.first_name("name"), "file" if upload else "names"
    if "offer" in request.form and not answers.errors:
        return _import(room, name, answers)
    source = upload.read(MOST_BYTES + 1) if upload else answers.text("names")
    if not upload and not source.strip():
        answers.errors[field] = gettext("Paste the pupils’ names, or choose a file.")
    if not answers.errors:
        release_connection()  # A workbook waits its turn.
        try:
            found = read_class_list(source, partial(compute, queue=WorkQueue.FILES))
            return _preview(room, name, found)
        except FileRefused as refused:
            answers.errors[field] = refused.words(gettext)
    return render_page("teacher/import.html", room=room, answers=answers)


def _names_in(room: Classroom | None) -> list[str]:
    return [pupil.name for pupil in room.pupils] if room else []


def _preview(room: Classroom | None, name: str, found: ClassList | Ambiguity) -> Response:
    choices = found.choices[:_MOST_OFFERS] if isinstance(found, Ambiguity) else (found,)
    labelled = [(choice.label, choice) for choice in choices]
    ask = found.ask if isinstance(found, Ambiguity) else None
    if isinstance(found, Ambiguity) and ask is AmbiguityKind.CLASS:
        together, label = found.together(), " + ".join(choice.label for choice in choices)
        labelled += [(label, together)] if len(together.names()) <= roster.MOST_PUPILS else []
    moved = names_moved_out(room) if room else []
    offers = [
        offer_of(number, normalise_name(label)[:LONGEST_NAME], choice, _names_in(room), moved)
        for number, (label, choice) in sliced(enumerate(labelled, 1))
    ]
    forms = [(offer, offer.first_answers()) for offer in offers]
    return _preview_page(room, name=name, offers=forms, ask=ask, answers=Answers())


def _preview_page(room: Classroom | None, **context: Any) -> Response:
    return render_page("teacher/preview.html", room=room, most=roster.MOST_PUPILS, **context)


def _import(room: Classroom | None, name: str, answers: Answers) -> Response:
    offer = sent_offer(answers)
    with changing(room, Audience.PUPILS) if room else writing():
        added, renamed = read_intake(offer, answers, _names_in(room))
        if not answers.errors:
            target = room or one_more_class(name or gettext("My class"))
            for pupil in target.pupils:
                pupil.learner.name = renamed.get(pupil.name, pupil.name)
            roster.add_pupils(target, added)
    if answers.errors:
        return _preview_page(room, name=name, offers=[(offer, answers)], ask=None, answers=answers)
    if room is None:
        return go_to(url_for("teacher.projector.show", class_id=target.id))
    flash(ngettext("%(num)d pupil added.", "%(num)d pupils added.", len(added)))
    return go_to(url_for("teacher.pupils.index"))


def one_more_class(name: str) -> Classroom:
    teacher = teacher_or_sign_in()
    if len(classes_of(teacher)) >= MOST_CLASSES:
        advice = gettext(
            "A teacher can have %(most)d classes. Delete an old one.", most=MOST_CLASSES
        )
        raise ExplainedError(409, gettext("You have too many classes"), advice)
    return roster.new_class(name, teacher)

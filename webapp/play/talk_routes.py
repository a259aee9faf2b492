"""The presses of table talk. A script gets a short answer, and a browser goes back to the table."""

from typing import NamedTuple

from flask import Blueprint, abort, flash, jsonify, redirect, request, url_for
from werkzeug.wrappers import Response

from webapp.identity.settings import change_settings
from webapp.play import talk
from webapp.play.access import visitors_log
from webapp.play.device_view import DeviceView
from webapp.play.talk import PHRASES
from webapp.storage.session import writing
from webapp.web.i18n import gettext

blueprint = Blueprint("talk", __name__)
blueprint.add_app_template_global(lambda: PHRASES, "talk_phrases")


class TalkReply(NamedTuple):
    done: bool
    message: str = ""


@blueprint.post("/table/<table_id>/talk")
def press(table_id: str) -> Response:
    device = DeviceView(visitors_log(table_id))
    if (wanted := request.form.get("talk")) in ("on", "off"):
        outcome = _set_listening(device, wanted)
    else:
        outcome = _say(device, request.form.get("say", ""))
    if request.accept_mimetypes.best == "application/json":
        return jsonify(outcome._asdict())
    if outcome.message:
        flash(outcome.message)
    return redirect(url_for("play.table", table_id=table_id, _anchor="status"), 303)


def _say(device: DeviceView, pressed: str) -> TalkReply:
    phrase, _by, number = pressed.partition(" by ")
    if phrase not in PHRASES or number not in map(str, device.mine):
        abort(400)
    if not talk.talk_is_on():
        return TalkReply(False, gettext("Your teacher has turned talking off."))
    with writing():
        said = talk.say(device.log, int(number), phrase)
    return TalkReply(said, "" if said else gettext("Wait a little before you talk again."))


def _set_listening(device: DeviceView, wanted: str) -> TalkReply:
    """One sharer's muting is enough, so hearing again is for them all."""
    with writing():
        for seat in device.mine.values() if wanted == "on" else [device.seat]:
            if seat.learner:
                change_settings(seat.learner, {"talk": wanted})
    if wanted == "on":
        return TalkReply(True, gettext("You get what the others say again."))
    return TalkReply(True, gettext("You no longer get what the others say."))

"""The app factory. Connects every hook, signal and route; importing a module connects nothing."""

import os
from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from flask import Flask
from flask_htmx import HTMX

from webapp.classroom import changes, frame
from webapp.classroom import routes as classroom
from webapp.classroom.guard import guard
from webapp.classroom.period.projection import onlookers_version
from webapp.classroom.period.whereabouts import note_whereabouts
from webapp.classroom.pupils import joining
from webapp.companion import routes as companion
from webapp.decks import routes as decks
from webapp.evidence.summaries import rebuild_missing
from webapp.games import registry as games
from webapp.home import games as my_games
from webapp.home import routes as home
from webapp.identity import storage_quota, teachers, visitors
from webapp.laptop import copies, entering, stopping
from webapp.learn import challenge_routes
from webapp.learn import routes as learn
from webapp.learn.game_evidence import credit_move, credit_refusal
from webapp.live import hub, watching
from webapp.live import routes as live
from webapp.play import invitations, signals, talk_routes
from webapp.play import routes as play
from webapp.play.access import players_version
from webapp.play.log_states import clear_state_cache
from webapp.play.talk import talk_version
from webapp.review import routes as review
from webapp.review.highlights import clear_review_cache
from webapp.settings import routes as settings
from webapp.storage import database, session
from webapp.storage.database import data_invalidated
from webapp.storage.location import URL_VARIABLE, default_data_folder
from webapp.tablet_test import tablet
from webapp.tablet_test import teacher as tablet_test
from webapp.tablet_test.findings import version_of_test
from webapp.teacher import routes as teacher
from webapp.teacher.addresses import teachers_version
from webapp.web import (
    admission,
    assets,
    data_notice,
    errors,
    languages,
    logs,
    proxy,
    security,
    templating,
    time_slices,
)
from webapp.web.resources import resource_folder


def build_app(config: Mapping[str, Any]) -> Flask:
    app = Flask("webapp", static_folder=None, template_folder=resource_folder("templates"))
    app.config.update(
        DATA_DIR=default_data_folder(),
        DATABASE_URL=os.environ.get(URL_VARIABLE),
        EXTRA_GAMES=(),
        MAX_CONTENT_LENGTH=64_000,
        PROXY=None,
        SESSION_COOKIE_NAME="cartable",
        SESSION_COOKIE_SAMESITE="Lax",
        # A long poll that resent its cookie would undo session changes made while it waited.
        SESSION_REFRESH_EACH_REQUEST=False,
        # The longest that browsers keep a cookie. Each day's first visit renews it.
        PERMANENT_SESSION_LIFETIME=timedelta(days=400),
        WTF_CSRF_TIME_LIMIT=None,
    )
    app.config.update(config)

    _add_request_hooks(app)
    _add_page_context(app)
    _add_live_updates(app)
    _add_routes(app)
    signals.moved.connect(credit_move)
    signals.refused.connect(credit_refusal)
    # Every in-process cache of stored data must be cleared here.
    for forget in (
        clear_state_cache,
        clear_review_cache,
        storage_quota.reset_quotas,
        hub.invalidate_all,
    ):
        data_invalidated.connect(forget)
    if not app.extensions["database"].damage:
        with app.app_context():
            rebuild_missing()
    return app


def _add_request_hooks(app: Flask) -> None:
    """Register the request hooks, which run in this order before any view."""
    templating.init_app(app)
    HTMX(app)
    for part in (
        assets,
        database,
        session,
        time_slices,
        languages,
        logs,
        data_notice,
        security,
        errors,
        admission,
        games,
        proxy,
        visitors,
        storage_quota,
        teachers,
    ):
        part.init_app(app)
    app.before_request(guard)
    app.after_request(note_whereabouts)


def _add_page_context(app: Flask) -> None:
    """Register the context that `layout.html` needs on every page."""
    app.config["PAGE_CONTEXT"] = (
        frame.page_context,  # First, as a curtain changes the current learner.
        visitors.page_context,
        watching.page_context,  # Last, as the others add watched channels.
    )


def _add_live_updates(app: Flask) -> None:
    readers: list[tuple[str, watching.VersionReader]] = [
        ("table", players_version),
        ("table", onlookers_version),
        ("talk", talk_version),
        ("addresses", teachers_version),
        ("tablet-test", version_of_test),
        *changes.VERSION_READERS.items(),
    ]
    live.init_app(app, readers)


def _add_routes(app: Flask) -> None:
    for blueprint in (
        home.blueprint,
        my_games.blueprint,
        play.blueprint,
        talk_routes.blueprint,
        invitations.blueprint,
        review.blueprint,
        learn.blueprint,
        challenge_routes.blueprint,
        settings.blueprint,
        live.blueprint,
        companion.blueprint,
        decks.blueprint,
        joining.blueprint,
        classroom.blueprint,
        teacher.create_blueprint(stopping.blueprint, copies.blueprint, tablet_test.blueprint),
        tablet.blueprint,
        entering.blueprint,
    ):
        app.register_blueprint(blueprint)

"""Creating and migrating the tables."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import MetaData, inspect, text

from tests.engine.learning import COURSES
from tests.storage.stored import all_at_once, cartable, everything, location_of
from tests.support.serving import ROOT
from webapp.classroom.seating.table_options import engine_options, stored_options
from webapp.evidence.reading import histories
from webapp.games.registry import game_or_404
from webapp.storage import schema
from webapp.storage.backups import back_up, disposing
from webapp.storage.classes import Classroom
from webapp.storage.errors import BackupNotWritten, NewerData, StorageUnavailable
from webapp.storage.location import Location
from webapp.storage.restoring import restore
from webapp.storage.session import db

NEXT_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "9000", "{last}"

def upgrade():
    with op.batch_alter_table("learners", recreate="{recreate}") as learners:
        learners.add_column(sa.Column("colour", sa.String()))
    {more}
"""


@pytest.fixture
def next_version(tmp_path, monkeypatch, database_url):
    """Turns this Cartable into one that has one more migration."""

    def install(more=""):
        folder = shutil.copytree(schema.MIGRATIONS, tmp_path / "migrations")
        recreate = "auto" if database_url else "always"
        source = NEXT_MIGRATION.format(last=schema.revisions()[-1], recreate=recreate, more=more)
        (folder / "versions" / "9000_add_colours.py").write_text(source)
        monkeypatch.setattr(schema, "MIGRATIONS", folder)

    return install


def has_colours(app):
    columns = inspect(app.extensions["database"].engine).get_columns("learners")
    return "colour" in [column["name"] for column in columns]


def test_the_migrations_give_the_models_and_are_numbered_in_order(app):
    with app.extensions["database"].engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata()) == []
        scripts = ScriptDirectory.from_config(schema.alembic_config(connection))
    assert [script.revision for script in scripts.walk_revisions()][::-1] == schema.revisions()


@pytest.mark.long
def test_processes_that_start_together_make_one_schema_and_one_key(nowhere):
    script = (
        "import sys, alembic.command, webapp.factory\n"
        "print(flush=True); sys.stdin.read()\n"
        "config = {'DATA_DIR': sys.argv[1], 'DATABASE_URL': sys.argv[2]}\n"
        "print(webapp.create_app(config).secret_key)"
    )
    command = [sys.executable, "-c", script, nowhere.folder, nowhere.url or ""]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    processes = [subprocess.Popen(command, cwd=ROOT, **pipes) for _ in range(3)]
    for process in processes:
        process.stdout.readline()
    keys = all_at_once([process.communicate for process in processes])
    assert [process.returncode for process in processes] == [0, 0, 0]
    assert len(set(keys)) == 1
    assert not nowhere.backups.exists()


def test_a_migration_backs_up_first_and_keeps_every_row(app, make_app, visitor, next_version):
    visitor.start("cocofors")
    before, last = everything(app), schema.revisions()[-1]
    next_version()
    upgraded = make_app()
    assert has_colours(upgraded)
    assert everything(upgraded) == before
    (backup,) = location_of(app).backups.iterdir()
    with closing(sqlite3.connect(backup)) as old:
        assert old.execute("SELECT * FROM alembic_version").fetchall() == [(last,)]
        assert old.execute("SELECT count(*) FROM seats").fetchall() == [(2,)]


def test_a_migration_that_fails_changes_nothing(app, make_app, visitor, next_version):
    visitor.start("cocofors")
    before = everything(app)
    next_version(more="op.execute('SELECT * FROM no_such_table')")
    with pytest.raises(StorageUnavailable):
        make_app()
    assert not has_colours(app)
    assert everything(app) == before


def test_without_its_backup_there_is_no_migration(app, make_app, next_version):
    location_of(app).backups.write_text("A file stands in the folder's way.")
    next_version()
    with pytest.raises(StorageUnavailable):
        make_app()
    assert not has_colours(app)


def test_an_older_backup_is_brought_up_to_date(app, make_app, visitor, next_version, tmp_path):
    visitor.start("cocofors")
    before, backup = everything(app), tmp_path / "old.sqlite3"
    back_up(location_of(app), backup)
    app.extensions["database"].close()
    untouched = backup.read_bytes()
    next_version()
    restore(backup, location_of(app))
    assert has_colours(app)
    assert everything(app) == before
    assert backup.read_bytes() == untouched


def test_newer_data_is_refused_untouched(app, make_app, visitor, tmp_path):
    visitor.start("cocofors")
    location, backup = location_of(app), tmp_path / "backup.sqlite3"
    back_up(location, backup)
    with app.extensions["database"].engine.begin() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9000'"))
    before = everything(app)
    app.extensions["database"].close()
    files = {path: path.read_bytes() for path in location.folder.iterdir()}
    for use in (make_app, lambda: restore(backup, location)):
        with pytest.raises(NewerData):
            use()
    assert {path: path.read_bytes() for path in location.folder.glob("*.sqlite3*")} == files
    assert everything(app) == before


def test_a_backup_says_which_file_it_cannot_write(app, tmp_path):
    with pytest.raises(BackupNotWritten, match="no-such-folder"):
        back_up(location_of(app), tmp_path / "no-such-folder" / "backup.sqlite3")


@pytest.mark.postgresql
def test_a_database_that_cannot_be_used_gets_one_line_without_its_password(postgresql, tmp_path):
    url = postgresql.url("no_such_school?password=sesame").replace("@", ":sesame@")
    result = cartable(Location(tmp_path, url), "--port", "0", "--no-browser")
    (line,) = result.stderr.splitlines()
    assert result.returncode == 1
    assert '"no_such_school" does not exist' in line
    assert "sesame" not in line


@pytest.mark.parametrize(
    "url", ["sesame", "mysql://me:sesame@/x", "postgresql://me:sesame@:port/x"]
)
def test_a_malformed_address_is_refused_without_being_shown(tmp_path, url):
    location = Location(tmp_path, url)
    with pytest.raises(StorageUnavailable) as refused, location.translating_errors():
        location.engine()
    assert refused.value.place == "CARTABLE_DATABASE_URL"
    assert "sesame" not in refused.value.cause


def test_table_options_of_the_first_release_are_kept(nowhere, make_app):
    answers = {"game": ["finito"], "size": ["3"], "rounds": ["7"], "specials": ["hat", "seated"]}
    with disposing(nowhere.engine()) as engine:
        schema.upgrade(engine, to="0001")
        with engine.begin() as connection:
            old = MetaData()
            old.reflect(connection)
            learner = {"id": 1, "name": "", "settings": {}, "created_at": 0, "active_at": 0}
            connection.execute(old.tables["learners"].insert(), learner)
            texts = dict.fromkeys(("id", "name", "code", "key", "projected"), "a")
            numbers = dict.fromkeys(("version", "pupils_version", "projector_version"), 0)
            flags = {"picture_codes": False, "paused": False, "learner_id": 1, "created_at": 0}
            room = {**texts, **numbers, **flags, "table_answers": answers}
            connection.execute(old.tables["classes"].insert(), room)
    with make_app(DATA_DIR=nowhere.folder, DATABASE_URL=nowhere.url).app_context():
        room = db().get(Classroom, "a")
        assert answers.items() <= stored_options(room).items()
        assert engine_options(room, game_or_404("cocofors"))["rounds"] == 7


def test_levels_of_the_first_release_become_earlier_results(nowhere, make_app):
    stored = {"higher": ("alone", 1), "chifumi": ("with-help", 0), "diamond": ("with-help", 2)}
    with disposing(nowhere.engine()) as engine:
        schema.upgrade(engine, to="0001")
        with engine.begin() as connection:
            old = MetaData()
            old.reflect(connection)
            learner = {"id": 1, "name": "", "settings": {}, "created_at": 0, "active_at": 500}
            connection.execute(old.tables["learners"].insert(), learner)
            for skill, (level, need) in stored.items():
                row = {"learner_id": 1, "game": "cocofors", "skill": skill, "need": need}
                connection.execute(old.tables["skill_progress"].insert(), {**row, "level": level})
    with make_app(DATA_DIR=nowhere.folder, DATABASE_URL=nowhere.url).app_context():
        progress = histories([1], COURSES[0])[1].progress
    assert {skill: (one.level, one.earlier, one.last_at) for skill, one in progress.items()} == {
        "higher": ("alone", True, 500),
        "chifumi": ("met", True, 500),
        "diamond": ("with-help", True, 500),
    }

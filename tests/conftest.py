import gc
import random
import shutil
from functools import cache
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings
from jinja2 import FileSystemBytecodeCache
from werkzeug.routing import Rule

from tests.support.classes import Class, sign_up
from tests.support.client import Visitor
from tests.support.template_guard import guard_templates
from webapp import create_app
from webapp.teacher.accounts import passwords

ON_SQLITE_ALONE = {"browser", "install", "malformed", "screen_reader"}
REPEAT_OTHERS_QUERIES = {
    *("companion", "decks", "games", "home", "identity"),
    *("laptop", "learn", "review", "settings", "tablet_test", "web", "whole_app"),
}
"""Their tests reach PostgreSQL only with --every-case, but for those marked `own_queries`."""
EVERY_CASE = {"play", "storage"}
"""All the cases of their tests run on PostgreSQL, and not only the first."""
SLOW = ["screen_reader", "install", "browser", "command", "long_runs"]
"""The folders that the quick check leaves out, but for their tests that are marked `quick`."""
FIRST_TO_RUN = [*SLOW, "whole_app"]
"""Their tests are the longest, and one that started last would leave the other workers idle."""

# By default a property test fails when the machine is slow.
settings.register_profile("untimed", deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("untimed")


def pytest_addoption(parser):
    parser.addoption(
        "--postgresql",
        action="store_true",
        help="also run the web and storage tests on a PostgreSQL server, started for them",
    )
    parser.addoption(
        "--every-case",
        action="store_true",
        help="the same, with the web tests and cases that only repeat what others check",
    )


def pytest_generate_tests(metafunc):
    if "database_url" not in metafunc.fixturenames:
        return
    test = metafunc.definition
    if test.get_closest_marker("postgresql"):
        metafunc.parametrize("database_url", ["postgresql"], indirect=True)
    elif _runs_on_both(test):
        both = ["sqlite", pytest.param("postgresql", marks=pytest.mark.postgresql)]
        metafunc.parametrize("database_url", both, indirect=True)


def _runs_on_both(test):
    folder = test.path.parent.name
    if folder in ON_SQLITE_ALONE or test.get_closest_marker("sqlite"):
        return False
    # A long test plays on with the queries that its folder's short ones make.
    long = test.get_closest_marker("long") and folder not in EVERY_CASE
    repeats = (long or folder in REPEAT_OTHERS_QUERIES) and not test.get_closest_marker(
        "own_queries"
    )
    return test.config.getoption("every_case") or not repeats


_has_a_quick_case = set()


def pytest_itemcollected(item):
    if item.path.parent.name in SLOW or any(map(item.get_closest_marker, ("long", "postgresql"))):
        return
    if "database_url" in item.fixturenames:  # A web test's first case stands for the others.
        if item.function in _has_a_quick_case:
            return
        _has_a_quick_case.add(item.function)
    item.add_marker("quick")


def pytest_collection_modifyitems(config, items):
    seen = set()

    def wanted(item):
        if item.get_closest_marker("repeat"):
            return config.getoption("every_case")
        if not item.get_closest_marker("postgresql") or config.getoption("every_case"):
            return True
        # A web test's further cases vary the game or the words, and not the queries.
        repeat = item.function in seen and item.path.parent.name not in EVERY_CASE
        seen.add(item.function)
        return config.getoption("postgresql") and not repeat

    kept = {item: wanted(item) for item in items}
    config.hook.pytest_deselected(items=[item for item in items if not kept[item]])
    ranks = {folder: rank for rank, folder in enumerate(FIRST_TO_RUN)}
    items[:] = filter(kept.get, items)
    items.sort(key=lambda item: ranks.get(item.path.parent.name, len(ranks)))


def pytest_collection_finish():
    # Each page that a test parses is thousands of objects, and would set off many collections.
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def postgresql():
    from tests.support.postgresql import PostgreSQL  # Here, so that SQLite's tests need no psycopg.

    with PostgreSQL() as server:
        yield server


@pytest.fixture(scope="session")
def empty_postgresql(postgresql, tmp_path_factory):
    """A migrated database, to copy."""
    config = {
        "DATA_DIR": tmp_path_factory.mktemp("unused"),
        "DATABASE_URL": postgresql.new_database(),
    }
    create_app(config).extensions["database"].close()
    return config["DATABASE_URL"]


@pytest.fixture
def database_url(request):
    """None on SQLite."""
    if getattr(request, "param", "sqlite") == "sqlite":
        yield None
        return
    server = request.getfixturevalue("postgresql")
    url = server.new_database(like=request.getfixturevalue("empty_postgresql"))
    yield url
    server.drop(url)


@pytest.fixture(scope="session")
def empty_data(tmp_path_factory):
    """A migrated data folder, which is quicker to copy than to make again."""
    folder = tmp_path_factory.mktemp("empty")
    create_app({"DATA_DIR": folder, "DATABASE_URL": None}).extensions["database"].close()
    return folder


@pytest.fixture(scope="session")
def compiled_templates(tmp_path_factory):
    return FileSystemBytecodeCache(str(tmp_path_factory.mktemp("templates")))


@pytest.fixture(scope="session", autouse=True)
def passwords_hashed_once():
    """Hashing is slow on purpose, and hundreds of tests sign up with the same password."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(passwords, "generate_password_hash", cache(passwords.generate_password_hash))
        yield


@pytest.fixture(scope="session", autouse=True)
def url_builders_compiled_when_used():
    """Werkzeug compiles two for every route, which would make web tests 40% slower."""
    compile_builder = Rule._compile_builder

    def when_used(rule, append_unknown):
        builder = cache(lambda: compile_builder(rule, append_unknown))

        def build(*arguments, **values):
            return builder()(*arguments, **values)

        return build

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Rule, "_compile_builder", when_used)
        yield


@pytest.fixture
def same_luck(monkeypatch):
    """Secret deals and the seating of a class come out alike at every run."""
    luck = random.Random(0)
    secrets = SimpleNamespace(
        randbits=luck.getrandbits, token_hex=lambda n: luck.randbytes(n).hex()
    )
    monkeypatch.setattr("webapp.play.opening.secrets", secrets)
    monkeypatch.setattr("webapp.play.lesson_games.secrets", secrets)
    monkeypatch.setattr("webapp.classroom.seating.tables.random", luck)


@pytest.fixture
def make_app(tmp_path, empty_data, compiled_templates, database_url, same_luck):
    """Makes apps that share this test's database, as a restart or a second process would."""
    data, apps = shutil.copytree(empty_data, tmp_path / "data"), []

    def make(**config):
        app = create_app(
            {"DATA_DIR": data, "DATABASE_URL": database_url, "TESTING": True, **config}
        )
        app.jinja_env.bytecode_cache = compiled_templates
        guard_templates(app)
        apps.append(app)
        return app

    yield make
    for app in apps:
        app.extensions["database"].close()


@pytest.fixture
def app(make_app):
    return make_app()


@pytest.fixture
def visitor(app):
    return Visitor(app)


@pytest.fixture
def teacher(app):
    return sign_up(app)


@pytest.fixture
def room(teacher, monkeypatch):
    monkeypatch.setattr("webapp.live.routes.LONGEST_WAIT", 0)
    return Class(teacher)


@pytest.fixture
def connect(monkeypatch):
    """Gives the computer these addresses, in place of its real ones. It starts with one."""

    def give(*addresses):
        monkeypatch.setattr("webapp.web.network.machine_addresses", lambda: list(addresses))

    give("192.168.1.20")
    return give

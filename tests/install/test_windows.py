"""The Windows folder: built, unzipped, and used under Wine. This needs the package indexes."""

import json
import re
import shutil
import subprocess
import sys
import zipfile
from io import BytesIO

import pytest
from pyuca import Collator

from tests.install.wine import Windows
from tests.support.classes import PASSWORD, push
from tests.support.client import Visitor
from tests.support.remote import served_at
from tests.support.serving import ROOT, environment
from tests.support.visit import assert_serves_a_game_in_french

pytestmark = pytest.mark.xdist_group("windows")

LISTS = ROOT / "tests" / "data" / "class-lists"
EXPECTED = json.loads((LISTS / "expected.json").read_bytes())


@pytest.fixture(scope="module")
def archive(repository, tmp_path_factory):
    clone = tmp_path_factory.mktemp("build") / "clone de l’école"
    subprocess.run(["git", "clone", "--quiet", repository, clone], check=True)
    build = [sys.executable, "scripts/build_windows.py"]
    subprocess.run(build, cwd=clone, env=environment(), check=True)
    assert subprocess.check_output(["git", "status", "--porcelain"], cwd=clone) == b""
    return clone / "dist" / "Cartable-windows.zip"


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    folder = tmp_path_factory.mktemp("windows")
    machine = Windows(folder)
    yield machine
    machine.power_off()
    shutil.rmtree(folder)  # It weighs 700 MB.


def unzip(archive, target):
    with zipfile.ZipFile(archive) as opened:
        opened.extractall(target)
    return target / "Cartable"


def test_the_zip_is_small_and_has_a_licence_for_each_part(archive):
    assert archive.stat().st_size <= 60_000_000
    with zipfile.ZipFile(archive) as opened:
        files = [entry.filename for entry in opened.infolist() if entry.file_size]

    def names(pattern):
        found = (re.match(pattern, file) for file in files)
        return {re.sub(r"[-_.]", "", match[1].lower()) for match in found if match}

    licensed = names(r"Cartable/Licences/(.+?)(-\d.*)?/")
    packages = names(r"Cartable/python/packages/([^/]+)-\d[^/]*\.dist-info/") - {"cartable"}
    assert {"flask", "gevent", "cffi"} <= packages <= licensed
    assert {"python", "openssl", "libsqlite", "vc14runtime", "htmxorg", "idiomorph"} <= licensed
    assert "andika" in licensed
    assert f"Cartable/python/packages/pyuca/allkeys-{Collator.UCA_VERSION}.txt" in files
    assert "Cartable/python/vcruntime140.dll" in files
    # Windows allows a path 260 characters, and the teacher's own folders need their share.
    assert max(map(len, files)) < 150


def test_a_teacher_unzips_double_clicks_and_teaches(archive, windows, tmp_path):
    folder = unzip(archive, tmp_path / "Clé de l’école (CE2)")
    first = windows.double_click(folder / "Cartable.cmd", "--port 0")
    port, _closed_by_mistake = windows.page_opened_by(first)
    assert_serves_a_game_in_french(f"http://127.0.0.1:{port}")
    assert f"Cartable est prêt à l’adresse http://127.0.0.1:{port}/" in first.text

    second = windows.double_click(folder / "Cartable.cmd", "--port 0")
    same_port, path = windows.page_opened_by(second)
    assert (same_port, second.finish()) == (port, 0)
    assert "Cartable est déjà en marche" in second.text

    teacher = Visitor(served_at(port))
    teacher.get(path)
    teacher.submit(name="Mme Dupont", password=PASSWORD, again=PASSWORD)
    for file in ("home-made.xlsx", "onde.csv"):
        teacher.get("/teacher/classes/new")
        teacher.submit("#import", name="CE2", file=(BytesIO((LISTS / file).read_bytes()), file))
        assert teacher.page.texts(".chips li") == EXPECTED[file]["names"]
    projector = teacher.submit("#offer-1")
    room, code = projector.url.removesuffix("/projector"), projector.text("#code")

    pupil = Visitor(served_at(port))
    pupil.get("/join")
    push(pupil, "#" + pupil.submit(".code-form", code=code).all("button.tile")[0]["id"])
    teacher.get(room)
    push(teacher, "#seat")
    pupil.get("/class")
    table = push(pupil, "#go").url
    result = pupil.play_on().text("#result")
    assert result

    note = teacher.get("/teacher/tablet-test/note").text("#rule")
    assert f"localport={port} " in note
    assert note.endswith(r'Clé de l’école (CE2)\Cartable\python\python.exe"')

    teacher.get("/teacher/stop")
    assert teacher.submit("#confirm").text("h1") == "Cartable has stopped"
    assert first.finish() == 0
    assert "Traceback" not in first.text

    # A newer folder takes the old one's place, and the teacher has forgotten the password.
    shutil.rmtree(folder)
    folder = unzip(archive, tmp_path / "Année prochaine")
    third = windows.double_click(folder / "Mot de passe - Password.cmd", "--port 0")
    port, path = windows.page_opened_by(third)
    teacher = Visitor(served_at(port))
    teacher.get(path)
    teacher.submit(password="four blue badgers", again="four blue badgers")
    names = EXPECTED["onde.csv"]["names"]
    assert sorted(teacher.get(f"{room}/pupils").texts("a.tile")) == sorted(names)
    assert pupil.moved_to(served_at(port)).get(table).text("#result") == result
    assert list(windows.folder.glob("prefix/drive_c/users/*/AppData/Local/Cartable/*.sqlite3"))

    # A power cut leaves nothing that would keep it from starting again.
    windows.power_off()
    fourth = windows.double_click(folder / "Cartable.cmd", "--port 0")
    port, path = windows.page_opened_by(fourth)
    assert teacher.moved_to(served_at(port)).get(path).texts(".panel h2") == ["CE2"]
    windows.power_off()

    (windows.folder / "taken").write_text("A file stands where the data would go.")
    refused = windows.double_click(folder / "Cartable.cmd", "--port 0", "--data taken")
    assert refused.finish() == 1
    assert "ne peut pas ouvrir ou écrire ses données" in refused.text
    assert "montrez cette fenêtre à votre technicien" in refused.text


def test_a_double_click_inside_the_zip_says_to_unzip(archive, windows, tmp_path):
    with zipfile.ZipFile(archive) as opened:
        alone = opened.extract("Cartable/Cartable.cmd", tmp_path)
    window = windows.double_click(alone)
    assert window.finish() == 1
    assert "Extraire tout" in window.text
    assert "Extract All" in window.text

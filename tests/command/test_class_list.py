import os
import subprocess
import sys

import pytest

from tests.class_lists.test_class_list import EXPECTED, SAMPLES
from tests.support.serving import ROOT
from webapp.command.cli import run

SCHOOL = str(SAMPLES / "onde-whole-school.csv")


@pytest.fixture(autouse=True)
def in_english(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")


def test_the_real_command_reads_a_workbook():
    command = [sys.executable, "-m", "webapp", "class-list", SAMPLES / "home-made.xlsx"]
    printed = subprocess.check_output(command, env={**os.environ, "PYTHONUTF8": "1"})
    assert printed.decode().splitlines() == EXPECTED["home-made.xlsx"]["names"]


def test_one_class_is_picked(capsys):
    assert run(["class-list", SCHOOL, "--class", "ce2a"]) == 0
    assert capsys.readouterr().out == "Inès\nLéa\n"


def test_a_reading_is_asked_then_picked(tmp_path, capsys):
    (file := tmp_path / "list.txt").write_text("Roy Ali\nBlanc Lou")
    assert run(["class-list", str(file)]) == 2
    assert "2. Ali, Lou" in capsys.readouterr().err
    assert run(["class-list", str(file), "--reading", "2"]) == 0
    assert capsys.readouterr().out == "Ali\nLou\n"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([SCHOOL], "--class:\n  CE2 A\n  CE2 B"),
        ([SCHOOL, "--class", "CM1"], "no class “CM1”"),
        ([str(SAMPLES / "typed.txt"), "--class", "CM1"], "names no class"),
        ([str(SAMPLES)], "cannot be opened"),
        ([os.devnull], "is empty"),
        ([str(ROOT / "docs/guide/en/table.webp")], "No text was found"),
        ([], "which file"),
    ],
)
def test_a_refusal_names_its_cause(words, cause, capsys):
    assert run(["class-list", *words]) == 2
    printed = capsys.readouterr()
    assert cause in printed.err
    assert not printed.out


def test_standard_error_tells_what_the_preview_tells(capsys):
    assert run(["class-list", str(SAMPLES / "misread" / "same-full-name.csv")]) == 0
    assert capsys.readouterr().err.splitlines() == [
        "Row 1. Left out: the headings of the columns.",
        "Row 3 (Mamadou D. 2). Doubtful: the same name as on row 2. Taken for another child.",
    ]
    assert run(["class-list", str(SAMPLES / "onde.csv")]) == 0
    assert not capsys.readouterr().err

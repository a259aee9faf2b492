"""What pyproject.toml tells an installer is true."""

import re
import sys
import tomllib
from importlib.metadata import packages_distributions

import grimp
import pytest

from tests.support.serving import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
OURS = {"benchmarks", "rules_engine", "scripts", "tests", "translations", "webapp"}
FROM_THE_SYSTEM = {"gi", "orca"}
"""Imported by the code that runs inside Orca."""


def plain(requirement):
    return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")


@pytest.mark.parametrize(
    ("packages", "extras"),
    [
        (["rules_engine", "webapp"], ["postgresql"]),
        (["benchmarks", "tests", "translations"], PROJECT["optional-dependencies"]),
    ],
)
def test_every_package_that_is_imported_is_declared(packages, extras):
    optional = (one for extra in extras for one in PROJECT["optional-dependencies"][extra])
    declared = set(map(plain, [*PROJECT["dependencies"], *optional]))
    graph = grimp.build_graph(*packages, include_external_packages=True, cache_dir=None)
    imported = {module.partition(".")[0] for module in graph.modules}
    foreign = imported - OURS - FROM_THE_SYSTEM - sys.stdlib_module_names
    providers = packages_distributions()
    assert "flask" in foreign
    assert not {
        one for one in foreign if declared.isdisjoint(map(plain, providers.get(one, [one])))
    }


@pytest.mark.parametrize("package", ["rules_engine", "webapp"])
def test_type_checkers_may_read_the_package(package):
    assert (ROOT / package / "py.typed").is_file()

"""What pyproject.toml lets a user's install bring in."""

import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
USERS_GET = [*PROJECT["dependencies"], *PROJECT["optional-dependencies"]["web"]]


def pinned_version(name):
    """The version of this library that the tests run on."""
    lines = (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()
    pins = dict(line.split("==") for line in lines if "==" in line)
    return Version({canonicalize_name(key): pins[key] for key in pins}[canonicalize_name(name)])


@pytest.mark.parametrize("requirement", map(Requirement, USERS_GET), ids=lambda each: each.name)
def test_a_library_before_its_1_0_stops_short_of_its_next_minor_release(requirement):
    tested = pinned_version(requirement.name)
    assert tested in requirement.specifier
    if tested.major == 0:
        for untested in (f"0.{tested.minor + 1}", f"0.{tested.minor + 2}", "1.0"):
            assert untested not in requirement.specifier

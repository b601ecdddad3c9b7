import gc
import os
from functools import cache

import pytest
from hypothesis import settings
from textual.app import App

from hangman_textual.solver import Solver
from tests.support import crashes
from tests.support.games import close_sessions

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# Otherwise each command that a test starts would compile the whole package again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
App.run, App.run_test = crashes.run, crashes.run_test


def pytest_collection_finish():
    """The garbage collector would spend a fifth of the run looking through imported modules."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets its own data folder, and a terminal environment with no surprises."""
    folder = tmp_path / "home"
    monkeypatch.setenv("HANGMAN_HOME", str(folder))
    for name in ("NO_COLOR", "FORCE_COLOR", "TEXTUAL_THEME", "COLUMNS", "LINES"):
        monkeypatch.delenv(name, raising=False)
    yield folder
    close_sessions()


def _use_documents_folder(monkeypatch, folder):
    """Through the environment, so that it holds for each command that a test starts."""
    for name in ("XDG_DOCUMENTS_DIR", "WIN_PD_OVERRIDE_PERSONAL"):
        monkeypatch.setenv(name, str(folder))


@pytest.fixture(autouse=True, scope="session")
def _shared_documents(tmp_path_factory):
    """The Documents folder of the fixtures that outlast one test."""
    with pytest.MonkeyPatch.context() as monkeypatch:
        _use_documents_folder(monkeypatch, tmp_path_factory.mktemp("documents"))
        yield


@pytest.fixture(autouse=True)
def documents(tmp_path, monkeypatch):
    """Every test gets its own Documents folder, which is not there until something is saved."""
    _use_documents_folder(monkeypatch, tmp_path / "Documents")
    return tmp_path / "Documents"


@cache
def _shared_solver(words, letters):
    return Solver(words, letters)


@pytest.fixture
def shared_solvers(monkeypatch):
    """Learning English takes over a second, and a solver's answers never depend on its past."""
    monkeypatch.setattr(
        "hangman_textual.solver.Solver", lambda words, keys: _shared_solver(tuple(words), keys)
    )

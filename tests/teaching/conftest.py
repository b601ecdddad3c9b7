import pytest

from hangman_textual.cli.command import run as hangman
from tests.support.classroom import open_class
from tests.support.games import write_list
from tests.teaching.pupils import RIVERS, play


@pytest.fixture
def ask(capsys):
    """Runs `hangman`, and gives its output, or its error if it is expected to fail."""

    def ask(*arguments, status=0):
        assert hangman(list(map(str, arguments))) == status
        out, err = capsys.readouterr()
        return err if status else out

    return ask


@pytest.fixture
def teach(home, tmp_path):
    """Serves a lesson in which each pupil types these at a word, and then its answer."""

    def teach(*pupils, words=RIVERS, end=True, **options):
        with open_class(home, words=write_list(tmp_path, words, "Rivers.txt"), **options) as room:
            for name, slips in pupils:
                play(room.join(name), slips)
            if end:
                room.end()

    return teach

"""Edge cases as real processes. tests/test_functionality.sh diffs whole games."""

import os
import sys

import pytest

from hangman_textual.words.packs import simple_words
from tests.support.commands import run

ASCII_LOCALE = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
NO_TEXT = pytest.param(
    b"\xff", marks=pytest.mark.skipif(os.name == "nt", reason="arguments are always text there")
)


@pytest.mark.parametrize("locale", [{}, ASCII_LOCALE])
@pytest.mark.parametrize("culprit", ["é".encode(), "🙂".encode(), NO_TEXT])
def test_an_invalid_character_is_written_back_whole(culprit, locale):
    done = run("hangman-classic", b"a" + culprit, input=b"", env=os.environ | locale)
    assert done.stdout.startswith(b"invalid character: '" + culprit + b"'\nthe secret phrase")
    assert (done.returncode, done.stderr) == (1, b"")


@pytest.mark.parametrize("command", [("hangman-classic", "ab"), ("hangman-random", "--word", "ab")])
class TestBothGames:
    def test_bytes_that_do_not_decode_cost_what_an_empty_line_does(self, command):
        odd = run(*command, input=b"\xff\xfe\n\xc3\n\x00\n\xe2\x84\xaa\n\xc3\xa1\na\nb\n")
        assert odd.stdout == run(*command, input=b"\n\n\n\n\na\nb\n").stdout
        assert odd.returncode == 0

    def test_windows_input_reads_like_clean_input(self, command):
        assert (
            run(*command, input=b"\xef\xbb\xbfa\r\nb").stdout
            == run(*command, input=b"a\nb\n").stdout
        )

    def test_input_that_ends_early(self, command):
        done = run(*command, input="a\n")
        assert (done.returncode, done.stderr.count("\n")) == (1, 1)
        assert done.stdout.endswith(("Guess a letter: ", "Enter a letter:  "))


@pytest.mark.parametrize(("game", "arguments"), [("phrase_game", ["a"]), ("random_game", [])])
def test_they_need_only_the_standard_library_and_no_saved_data(home, game, arguments):
    script = f"""
import sys
before = set(sys.modules)
from hangman_textual.classic.{game} import main
main()
print(*{{name.split(".")[0] for name in set(sys.modules) - before}}, file=sys.stderr)"""
    done = run("python", "-c", script, *arguments, input="\n".join("abcdefghijklmnopqrstuvwxyz"))
    assert set(done.stderr.split()) - sys.stdlib_module_names == {"hangman_textual"}
    assert not home.exists()


def test_a_seed_fixes_the_word_and_seeds_differ():
    def word(seed):
        done = run("hangman-random", "--seed", seed, input="\n".join("abcdefghijklmnopqrstuvwxyz"))
        return done.stdout.split()[-1].rstrip(".")

    words = [word(seed) for seed in "1123"]
    assert words[0] == words[1]
    assert len(set(words)) == 3
    assert set(words) <= set(simple_words())


@pytest.mark.parametrize(
    "arguments",
    [("--word", "a b"), ("--word", ""), ("--seed", "x"), ("--word", "a", "--seed", "1")],
)
def test_random_refuses_bad_usage_by_name(arguments):
    done = run("hangman-random", *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert arguments[0] in done.stderr.splitlines()[-1]

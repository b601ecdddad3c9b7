"""When one of these fails after editing a pack or the solver, run scripts/rate_words.py."""

import subprocess
import sys
from random import Random

import pytest

from hangman_textual.core import CLASSIC, Game, Move
from hangman_textual.play.sources.lists import Lists
from hangman_textual.play.sources.solvers import Solvers
from hangman_textual.words.library import Library
from hangman_textual.words.packs import english_pack_names, load_pack, pack_names, ratings
from scripts import rate_words
from scripts.rate_words import MOST_LIVES


@pytest.fixture(scope="module")
def solvers(tmp_path_factory):
    return Solvers(Lists(Library(tmp_path_factory.mktemp("lists"))))


def words_of(pack):
    return [entry.word for entry in load_pack(pack).entries]


@pytest.mark.parametrize("table", [ratings.DIFFICULTY, ratings.PAR], ids=["difficulty", "par"])
def test_the_tables_hold_exactly_the_packs_words(table):
    rows = [tuple(line.split("\t")[:2]) for line in table.read_text("utf-8").splitlines()[1:]]
    assert set(rows) == {(pack, word) for pack in pack_names() for word in words_of(pack)}


@pytest.mark.parametrize("pack", pack_names())
def test_par_agrees_with_the_review(solvers, pack):
    dice = Random(pack)
    # Each English opening costs a search of the dictionary.
    for word in dice.sample(words_of(pack), 1 if pack in english_pack_names() else 24):
        lives = dice.randint(1, MOST_LIVES)
        game = Game(word, CLASSIC._replace(lives=lives), load_pack(pack).alphabet_for(word))
        review = solvers.review(Library.builtin_name(pack), game.play(Move("give_up")))
        assert ratings.par(pack, word, lives) == review.replay.misses, (word, lives)


def test_every_word_is_rated_for_any_lives():
    for pack in pack_names():
        assert set(ratings.difficulty(pack)) == set(words_of(pack))
        for word in words_of(pack):
            assert all(0 <= ratings.par(pack, word, n) <= n for n in range(1, MOST_LIVES + 1))


def test_what_is_not_rated():
    word = words_of("animals")[0]
    assert ratings.difficulty("anim") == ratings.difficulty("") == {}
    assert ratings.par("spanish", word, 6) is ratings.par("my list", word, 6) is None
    assert ratings.par("animals", word, 0) is ratings.par("animals", word, MOST_LIVES + 1) is None


def test_rating_one_pack_keeps_the_others(tmp_path, monkeypatch):
    path = tmp_path / "par.tsv"
    path.write_text("#\nanimals\tcat\t1\nspanish\tgato\t2\nspanish\tperro\t3\n")
    monkeypatch.setitem(rate_words.LEGENDS, path, "")
    rate_words.write(path, {"spanish": {"año": "4"}})
    assert path.read_text("utf-8").splitlines()[1:] == ["animals\tcat\t1", "spanish\taño\t4"]


def test_looking_up_does_not_load_the_solver():
    code = (
        "import sys; from hangman_textual.words.packs import ratings;"
        "ratings.par('animals', 'fox', 6);"
        "sys.exit('hangman_textual.solver' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0

from concurrent.futures import ThreadPoolExecutor

import pytest

from hangman_textual.core import ENGLISH, Game
from hangman_textual.core.languages import LANGUAGES
from hangman_textual.play.sources.lists import Lists
from hangman_textual.play.sources.solvers import Solvers
from hangman_textual.solver import strategy
from hangman_textual.solver.review import replay
from hangman_textual.words.library import Library
from hangman_textual.words.request import MIXED


@pytest.fixture(scope="module")
def solvers(tmp_path_factory):
    return Solvers(Lists(Library(tmp_path_factory.mktemp("lists"))))


@pytest.mark.parametrize("secret", ["london", "sarah", "new york"])
def test_the_guesser_knows_names_and_places(solvers, secret):
    assert replay(solvers.guesser(MIXED, ENGLISH), Game(secret)).outcome == "won"


def test_names_are_only_for_guessing_in_english(solvers):
    assert solvers.guesser("animals", ENGLISH).words_that_fit("lon_on", "") == ["london"]
    assert solvers.guesser("", ENGLISH) is solvers.guesser(MIXED, ENGLISH)
    assert solvers.solver(MIXED, ENGLISH).words_that_fit("lon_on", "") == []
    italian = LANGUAGES["it"].alphabet
    assert solvers.guesser("", italian) is solvers.solver("built-in:italian", italian)
    assert solvers.guesser("", italian).words_that_fit("gatt_", "") == ["gatto"]


def test_after_a_warm_up_an_unknown_word_has_nothing_to_learn(solvers, monkeypatch):
    spanish = LANGUAGES["es"].alphabet
    solvers.warm_up("spanish", spanish)
    monkeypatch.delattr(strategy, "UnknownWords")
    assert solvers.guesser("spanish", spanish).best_letter("zorq_e", "", 6) == "u"


def test_threads_get_the_same_guesser(tmp_path):
    solvers = Solvers(Lists(Library(tmp_path)))
    with ThreadPoolExecutor() as threads:
        first, *others = threads.map(solvers.guesser, [MIXED] * 3, [ENGLISH] * 3)
    assert all(other is first for other in others)


def test_par_is_the_misses_of_the_reviews_replay(solvers):
    game = Game("zorbit").guess("z").guess("x")
    assert solvers.par("", game) == solvers.review("", game).replay.misses > 1

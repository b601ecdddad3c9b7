import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from threading import Event

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangman_textual.core import ENGLISH, HangmanError
from hangman_textual.solver import Solver, strategy
from hangman_textual.solver.dictionary import familiar_words

PHRASES = ["ice cream", "ice-cream", "red dress", "dream", "cream", "icy", "don't", "r2d2"]
word_lists = st.lists(st.text("abcde", min_size=3, max_size=4), max_size=14)


def show(word, tried):
    return "".join("_" if c.isalpha() and c not in tried else c for c in word)


def misses(solver, word, lives=26):
    tried = missed = ""
    while "_" in show(word, tried) and len(missed) < lives:
        letter = solver.best_letter(show(word, tried), missed, lives - len(missed))
        assert letter in solver.letters
        assert letter not in tried
        tried += letter
        missed += "" if letter in word else letter
    return len(missed)


@pytest.fixture(scope="module")
def english():
    return Solver(familiar_words())


@given(word_lists, st.text("abcde", min_size=3, max_size=4), st.text("abcdef", max_size=4))
def test_the_words_that_fit_are_those_that_would_look_the_same(words, secret, tried):
    pattern, missed = show(secret, tried), "".join(set(tried) - set(secret))
    expected = sorted({word for word in words if show(word, tried) == pattern})
    assert Solver(words).words_that_fit(pattern, missed) == expected


@given(word_lists, st.text("abcxyz '-2", max_size=8))
def test_any_secret_is_found_without_repeating_a_letter(words, secret):
    assert misses(Solver(words), secret) < 26


@given(st.lists(st.text("abcde", min_size=3, max_size=3), unique=True), st.integers(1, 3))
def test_on_a_small_list_it_wins_as_often_as_perfect_play(words, lives):
    @cache
    def most_wins(group, tried, lives):
        if not lives or len(group) <= 1:
            return len(group) if lives else 0
        wins = []
        for letter in set("abcde") - tried:
            families = {}
            for word in group:
                families.setdefault(show(word, letter), []).append(word)
            wins.append(
                sum(
                    most_wins(tuple(family), tried | {letter}, lives - (letter not in family[0]))
                    for family in families.values()
                )
            )
        return max(wins)

    solver = Solver(words)
    won = sum(misses(solver, word, lives) < lives for word in words)
    assert won == most_wins(tuple(words), frozenset(), lives)


def test_it_gives_up_the_likeliest_hit_to_win_more_rounds():
    # After a, the four words that rhyme cannot be told apart with one life.
    solver = Solver(["ab", "ac", "ad", "ae", "xy", "yx", "xx"])
    assert next(iter(solver.odds("__", ""))) == "a"
    assert solver.best_letter("__", "", 1) == "x"


def test_odds_are_the_share_of_the_words_that_fit():
    odds = Solver(["cat", "cot", "cut", "cut", "cob", "coat"], "abcotu").odds("c__", "u")
    assert odds == {"o": 2 / 3, "t": 2 / 3, "a": 1 / 3, "b": 1 / 3}


@pytest.mark.parametrize(
    ("pattern", "missed", "expected"),
    [
        ("___ _____", "", ["ice cream", "red dress"]),
        ("___-_____", "", ["ice-cream"]),
        ("_________", "", []),
        ("___'_", "", ["don't"]),
        ("_2_2", "", ["r2d2"]),
        ("_____ ___ ___", "s", ["cream", "dream", "ice", "icy", "red"]),
        ("icy _rea_", "", ["dream"]),
        ("_r_ss", "", ["dress"]),
    ],
)
def test_a_phrase_fits_whole_entries_and_otherwise_word_by_word(pattern, missed, expected):
    assert Solver(PHRASES).words_that_fit(pattern, missed) == expected


def test_odds_add_up_over_the_words_of_a_phrase():
    assert Solver(["at", "it"]).odds("_t _t", "")["a"] == 0.75


def test_wrong_phrase_guesses_are_ruled_out():
    solver = Solver(PHRASES)
    assert solver.words_that_fit("___ _____", "", ["icecream"]) == ["red dress"]
    assert solver.best_letter("_rea_", "m", 1, ["x"]) not in "ream"
    assert solver.best_letter("_ream", "", 1, ["cream"]) == "d"


@pytest.mark.parametrize(
    ("pattern", "letter"), [("zorq_ick", "u"), ("zorbi_g", "n"), ("mr flumpat_on", "i")]
)
def test_an_unknown_word_is_guessed_from_spelling(english, pattern, letter):
    assert english.words_that_fit(pattern, "") == []
    assert english.best_letter(pattern, "", 3) == letter
    assert sum(english.odds(pattern, "").values()) == pytest.approx(1)


def test_it_finds_most_words_that_it_does_not_know():
    words = [word for word in familiar_words() if len(word) >= 8]
    unknown = words[::40]
    solver = Solver(set(words) - set(unknown))
    assert sum(misses(solver, word, 6) < 6 for word in unknown) > 0.55 * len(unknown)


@pytest.mark.parametrize("pattern", ["_" * 256, "qz" * 127 + "_", "_____ " * 42])
def test_long_patterns_neither_underflow_nor_overflow(english, pattern):
    odds = english.odds(pattern, "")
    assert all(0 <= chance <= 1 for chance in odds.values())
    assert odds[english.best_letter(pattern, "", 6)] == max(odds.values()) > 0


def test_default_letters():
    assert sorted(Solver([]).letters) == list(ENGLISH.letters)
    assert set(Solver(["año 2"]).letters) == {*ENGLISH.letters, "ñ"}
    assert Solver(["кот", "кит"]).letters == "ктио"
    assert Solver([]).best_letter("___", "", 6) == "e"


def test_it_answers_until_no_letter_is_left():
    solver = Solver(["кот"], "котя")
    assert solver.best_letter("к_т", "о", 0) == "я"
    assert solver.best_letter("кот", "", 1) == "я"
    assert solver.odds("к_т", "оя") == {}
    with pytest.raises(HangmanError, match="Every letter"):
        solver.best_letter("к_т", "оя", 1)


def test_answers_depend_on_neither_hash_seed_nor_order_nor_earlier_questions(english):
    questions = [("_____", "e", 3), ("_a___", "", 2), ("zq___ ___", "", 6), ("s____", "ae", 1)]
    program = (
        "from hangman_textual.solver import Solver, dictionary\n"
        "solver = Solver(set(dictionary.familiar_words()))\n"
        f"print([(solver.best_letter(*q), solver.odds(*q[:2])) for q in {questions}[::-1]][::-1])"
    )
    expected = [(english.best_letter(*q), english.odds(*q[:2])) for q in questions]
    for seed in "12":
        environment = os.environ | {"PYTHONHASHSEED": seed}
        output = subprocess.check_output([sys.executable, "-c", program], env=environment)
        assert output.decode().strip() == str(expected)


def test_endings_are_learned_from_the_list():
    stems = ["habl", "cant", "bail", "mont", "salt"]
    solver = Solver([stem + end for stem in stems for end in ("amos", "ar")] + ["juzgamos"])
    assert solver.words_that_fit("ju__ar", "") == []
    odds = solver.odds("ju__ar", "")
    assert min(odds["z"], odds["g"]) > 0.99


def test_beginnings_are_learned_from_the_list():
    verbs = ["kaufen", "suchen", "stehen", "lassen"]
    solver = Solver([*verbs, *("ver" + verb for verb in verbs), "zwingen", "zwanzig"])
    assert solver.words_that_fit("ver__ingen", "") == []
    odds = solver.odds("ver__ingen", "")
    assert min(odds["z"], odds["w"]) > 0.99


def test_among_single_words_a_listed_phrase_must_earn_its_place():
    solver = Solver([*familiar_words(), "green light"])
    assert {"green", "light", "house"} <= set(solver.words_that_fit("_____ _____", ""))
    assert solver.odds("_____ _____", "")["g"] < 0.5
    assert solver.best_letter("_____ _____", "", 6) not in "gh"
    assert "green light" not in solver.words_that_fit("_____ _i___", "")
    assert solver.words_that_fit("green _ight", "") == ["green light"]
    assert "might" in solver.words_that_fit("green _ight", "l")


def test_among_phrases_the_listed_ones_are_the_candidates():
    solver = Solver(["bow tie", "top hat", "a red car", "cat"])
    assert solver.words_that_fit("___ ___", "") == ["bow tie", "top hat"]


def test_a_listed_phrase_is_the_candidate_when_its_words_make_no_other():
    solver = Solver(["cat", "dog", "guinea fowl"])
    assert solver.words_that_fit("______ ____", "") == ["guinea fowl"]


def test_preparing_holds_up_no_known_word_and_is_done_once(monkeypatch):
    started, may_finish, learned = Event(), Event(), []

    class Slow(strategy.UnknownWords):
        def __init__(self, *arguments):
            learned.append(self)
            started.set()
            assert may_finish.wait(10)
            super().__init__(*arguments)

    expected = Solver(PHRASES).best_letter("_o___", "", 6)
    monkeypatch.setattr(strategy, "UnknownWords", Slow)
    solver = Solver(PHRASES)
    with ThreadPoolExecutor() as threads:
        preparing = threads.submit(solver.prepare)
        assert started.wait(10)
        unknown = threads.submit(solver.best_letter, "_o___", "", 6)
        assert solver.best_letter("drea_", "", 6) == "m"
        assert solver.best_letter("ic_ dream", "", 6) == "y"
        assert not preparing.done()
        may_finish.set()
    assert (unknown.result(), len(learned)) == (expected, 1)

import pytest

from hangman_textual.core.languages import LANGUAGES
from hangman_textual.words.packs import load_pack, pack_names
from hangman_textual.words.reader.language_guess import (
    CLEAR_GAP,
    SPELLING,
    Guess,
    fit,
    guess_language,
)


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("björn, häst, fjäril, kött, sjö", "sv"),
        ("Bär, Käse, Löwe, Mädchen", "de"),
        ("Apfel, Banane, Orange", "de"),
        ("Hand, Finger, Arm, Leg", "en"),
        ("September, October, November, December", "en"),
        ("città, perché, gatto, caffè", "it"),
        ("élève, forêt, là-bas, chien", "fr"),
        ("natāre, rāna, gelidus, in hortō", "la"),
        ("māja, saule, ābols, grāmata, skolotājs", "lv"),
        ("pöytä, kissa, järvi, äiti", "fi"),
        ("la oveja, la cabra, el horno", "es"),
        ("їжак, кіт, яблуко", "uk"),
        ("harbour, café, lighthouse", "en"),
        ("jalapeño, sandwich, lettuce, cheese, pickle, mustard, onion, bread", "en"),
        ("cat", "en"),
        ("1066, 猫", "en"),
    ],
)
def test_spelling_shows_the_language(words, code):
    assert guess_language(words.split(", ")) == Guess(code)


@pytest.mark.parametrize("name", pack_names())
def test_a_pack_is_known_by_its_words(name):
    pack = load_pack(name)
    assert guess_language([entry.word for entry in pack.entries]) == Guess(pack.language)


def test_doubt_names_the_option_that_settles_it():
    guess = guess_language(["bär"])
    assert f"taken to be {LANGUAGES[guess.language].name}" in guess.warning
    assert all(f"--lang {code}" in guess.warning for code in {"de", "sv"} - {guess.language})
    assert Guess("de").warning == ""


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("es", "perro gato casa"),
        ("fr", "chien chat maison"),
        ("de", "Hund Katze Haus"),
        ("la", "canis feles domus"),
        ("ru", "собака кошка дом"),
    ],
)
def test_fit_shows_which_side_is_which(code, words):
    foreign, english = words.split(), ["dog", "cat", "house"]
    assert fit(foreign, code) > fit(english, code) + CLEAR_GAP
    assert fit(english, "en") > fit(foreign, "en") + CLEAR_GAP


def test_fit_shows_no_side_for_a_language_that_is_on_neither():
    sides = (["dog", "window", "bird"], ["perro", "ventana", "pájaro"], ["狗", "猫"], ["1"], [])
    assert len({fit(side, "fi") for side in sides}) == 1


def test_every_language_has_its_spelling():
    lines = SPELLING.read_text(encoding="utf-8").splitlines()
    assert [line.partition("\t")[0] for line in lines] == list(LANGUAGES)

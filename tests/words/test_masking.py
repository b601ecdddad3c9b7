import pytest

from hangman_textual.core import Game
from hangman_textual.core.rules import SPELLING
from hangman_textual.words.text.masking import hide_word, visible_clue


@pytest.mark.parametrize(
    ("word", "language", "clue", "shown"),
    [
        ("address", "en", "Write your address on the envelope.", "Write your ___ on the envelope."),
        ("arrive", "en", "Arriving late, she arrived wet.", "___ late, she ___ wet."),
        ("carry", "en", "He carries what I carried", "He ___ what I ___"),
        ("stop", "en", "It stopped at the stop's sign", "It ___ at the ___'s sign"),
        ("knife", "en", "Knives cut", "___ cut"),
        ("apples", "en", "An apple a day", "An ___ a day"),
        ("to go", "en", "She goes to school", "She ___ to school"),
        ("ice cream", "en", "Ice-creams are ice and cream", "___ are ice and cream"),
        ("der Hund", "de", "Die Hunde bellen", "Die ___ bellen"),
        ("das Haus", "de", "Zwei Häuser", "Zwei ___"),
        ("Straße", "de", "STRASSE", "___"),
        ("l'école", "fr", "Je vais à l’ecole", "Je vais à l’___"),
        ("el lápiz", "es", "Dos lápices", "Dos ___"),
        ("книга", "ru", "Я читаю книгу", "Я читаю ___"),
        ("kettle", "en", "水壶kettle", "水壶___"),
    ],
)
def test_the_word_and_its_inflections_are_hidden(word, language, clue, shown):
    assert hide_word(clue, word, language) == shown


@pytest.mark.parametrize(
    ("word", "clue"),
    [
        ("cat", "A category of cattle"),
        ("hat", "He hated that"),
        ("be", "A bed for a bee"),
        ("thing", "The object"),
        ("butter", "Yellow, but soft"),
        ("break a leg", "A wish for a leg up"),
        ("C++ (.*", "A language"),
        ("", "Any clue"),
    ],
)
def test_other_words_stay(word, clue):
    assert hide_word(clue, word, "en") == clue


@pytest.mark.parametrize("clue", ["hotel", "Hotel!", "the hotel", "hotel, hotels"])
def test_a_clue_that_is_only_the_word_shows_except_in_a_spelling_test(clue):
    assert visible_clue(clue, Game("das Hotel")) == clue
    assert visible_clue(clue, Game("das Hotel", SPELLING)) is None


@pytest.mark.parametrize(
    ("clue", "shown"),
    [
        ("I swim.", "I ___."),
        ("swim 游泳", "___ 游泳"),
        ("To bathe in the sea", "To ___ in the sea"),
        ("the", "the"),
        ("🏊", "🏊"),
        (None, None),
    ],
)
def test_any_other_clue_hides_every_right_answer(clue, shown):
    for game in (Game("swim"), Game("swim", SPELLING)):
        assert visible_clue(clue, game, also=["bathe"]) == shown

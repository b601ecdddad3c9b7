import pytest

from hangman_textual.core import Game, Move
from hangman_textual.core.languages import alphabets_for


def game(secret, language):
    return Game(secret, alphabet=alphabets_for([secret], language)["Latin"])


@pytest.mark.parametrize(
    ("secret", "language", "answer"),
    [
        ("Straße", "de", "strasse"),
        ("Straße", "de", "STRASSE"),
        ("schön", "de", "schoen"),
        ("Größe", "de", "groesse"),
        ("Größe", "de", "grösse"),
        ("Größe", "en", "grosse"),
        ("cœur", "fr", "coeur"),
        ("coeur", "fr", "cœur"),
        ("blåbær", "no", "blaabaer"),
        ("țară", "ro", "ţară"),
        ("şapte", "ro", "șapte"),
        ("māter", "la", "mater"),
    ],
)
def test_a_right_answer_wins_and_has_the_right_length(secret, language, answer):
    start = game(secret, language)
    after = start.play(Move("phrase", answer))
    assert (start.fits(answer), after.outcome, after.lives_lost) == (True, "won", 0)


@pytest.mark.parametrize(
    ("secret", "language", "answer"),
    [("schön", "de", "schon"), ("año", "es", "ano"), ("Straße", "de", "strase")],
)
def test_a_letter_with_a_key_of_its_own_still_matters(secret, language, answer):
    assert game(secret, language).play(Move("phrase", answer)).lives_lost == 1


def test_a_length_is_judged_without_giving_hidden_letters_away():
    assert [game(secret, "de").fits("klasse") for secret in ("Größe", "Tisch")] == [True, True]
    assert not game("Tisch", "de").fits("fragen")
    assert not game("cat", "en").fits("blue")
    assert game("ice cream", "en").fits("Sea-horse!")


def test_a_romanian_cedilla_is_the_comma_below():
    assert game("șapte", "ro").guess("Ş").board.masked == "ș____"


def test_an_inexact_answer_costs_a_life_once_and_the_exact_one_still_wins():
    start = game("el papá", "es")
    after = start.play(Move("inexact", "el papa")).play(Move("inexact", "el papa"))
    assert (after.outcome, after.misses, after.wrong_answers) == ("playing", 1, ("el papa",))
    assert after.play(Move("phrase", "el papá")).outcome == "won"

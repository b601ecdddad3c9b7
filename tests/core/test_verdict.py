"""The one rule for a right answer, on lists as a teacher would write them."""

import pytest

from hangman_textual.core import Game, Move
from hangman_textual.core.rules import SPELLING
from hangman_textual.core.verdict import AnswerKey, is_another_word, judge
from hangman_textual.words.reader import read_text


def key_of(text, language=None):
    """For the first entry of a list, whose lines are separated by " | "."""
    word_list = read_text(text.replace(" | ", "\n"), "list", language=language)
    entry = word_list.entries[0]
    return AnswerKey(
        word=entry.word,
        alphabet=word_list.alphabet_for(entry.word),
        also=entry.also,
        note=entry.note or "",
        in_full=entry.in_full,
        needs_capitals=entry.needs_capitals,
    )


# The list, its language, what was written, why it is wrong as a spelling, and if a game takes it.
# fmt: off
TABLE = [
    ("papá", "es", "papa", "accent", True),
    ("où", "fr", "ou", "accent", True),
    ("ou", "fr", "où", "accent", True),
    ("mangé", "fr", "mange", "accent", True),
    ("mangé", "fr", "mangè", "accent", True),
    ("niño", "es", "nino", "accent", False),
    ("Straße", "de", "Strasse", "written_out", True),
    ("schön", "de", "schoen", "written_out", True),
    ("Öl", "de", "Oel", "written_out", True),
    ("Masse", "de", "Maße", "written_out", True),
    ("schön", "de", "schon", "accent", False),
    ("blåbær", "no", "blåbaer", "written_out", True),
    ("cœur", "fr", "coeur", "", True),
    ("coeur", "fr", "cœur", "", True),
    ("ёлка", "ru", "елка", "", True),
    ("ёлка", None, "елка", "", True),
    ("все", "ru", "всё", "accent", True),
    ("молоко\u0301", "ru", "молоко", "", True),
    ("rāna", "la", "rana", "", True),
    ("rāna", "la", "ranā", "accent", True),
    ("māja", "lv", "maja", "accent", False),
    ("piña", "es", "pin\u0303a", "", True),
    ("țară", "ro", "ţară", "", True),
    ("δρόμος", "el", "ΔΡΌΜΟΣ", "", True),
    ("İzmir | kedi", "tr", "izmir", "no_capital", True),
    ("February | because", "en", "february", "no_capital", True),
    ("February | because", "en", "February", "", True),
    ("February | because", "en", "FebRuary", "extra_capital", True),
    ("der Hund | laufen", "de", "der hund", "no_capital", True),
    ("der Hund | laufen", "de", "Der Hund", "", True),
    ("Monday | Friday", "en", "monday", "no_capital", True),
    ("March | April | May | June | July", "en", "march", "no_capital", True),
    ("Hund | Katze", "de", "hund", "no_capital", True),
    ("Apple | Banana", "en", "apple", "", True),
    ("APPLE | BANANA", "en", "apple", "", True),
    ("because | February", "en", "Because", "", True),
    ("Good morning! | because", "en", "good morning", "", True),
    ("Guten Morgen! | laufen", "de", "guten Morgen", "", True),
    ("Guten Morgen! | laufen", "de", "Guten morgen!", "no_capital", True),
    ("der/die Angestellte - employee", "de", "die Angestellte", "", True),
    ("der/die Angestellte - employee", "de", "der/die Angestellte", "", True),
    ("warten auf + Akk - to wait for", "de", "warten auf + Akk", "", True),
    ("warten auf + Akk - to wait for", "de", "warten auf", "", True),
    ("das Kind, -er - child", "de", "das Kind, -er", "", True),
    ("das Kind, -er - child", "de", "das Kinder", "letters", False),
    ("wouldn't", "en", "would'nt", "signs", True),
    ("l'eau", "fr", "l’eau", "", True),
    ("die Tür | laufen", "de", "die tur", "accent no_capital", False),
    ("der Hund | laufen", "de", "die Hund", "wrong_article", False),
    ("der Hund | laufen", "de", "hund", "no_article no_capital", False),
    ("necessary", "en", "neccesary", "letters", False),
]
# fmt: on


@pytest.mark.parametrize(("text", "language", "written", "reasons", "wins_a_game"), TABLE)
def test_the_table(text, language, written, reasons, wins_a_game):
    key = key_of(text, language)
    verdict = judge(written, key, "spelling")
    assert (verdict.is_right, verdict.reasons) == (not reasons, set(reasons.split()))
    assert judge(written, key, "game").is_right == wins_a_game


@pytest.mark.parametrize(
    ("word", "written", "reason"),
    [("morgen", "Morgen", "extra_capital"), ("Morgen", "morgen", "no_capital")],
)
def test_words_that_differ_only_in_a_capital_are_not_taken_for_each_other(word, written, reason):
    key = AnswerKey(word, synonyms=(written,), needs_capitals=True)
    assert judge(written, key, "spelling") == ("wrong", {reason}, word)


@pytest.mark.parametrize(
    ("written", "is_right"),
    [("die Tur", True), ("die Tuer", True), ("die tur", False), ("die Tor", False)],
)
def test_forgiving_accents_forgives_nothing_else(written, is_right):
    key = key_of("die Tür | laufen", "de")
    assert judge(written, key, "spelling", forgives_accents=True).is_right == is_right


@pytest.mark.parametrize(
    ("written", "is_another"),
    [
        ("needed", True),
        ("essential", True),
        ("neccesary", False),
        ("nessesery", False),
        ("nécessary", False),
        ("necessary", False),
    ],
)
def test_a_slip_is_not_another_word(written, is_another):
    assert is_another_word(written, AnswerKey("necessary")) == is_another


@pytest.mark.parametrize(
    ("kind", "written", "outcome"),
    [("phrase", "papa", "won"), ("inexact", "papa", "lost"), ("accepted", "padre", "won")],
)
def test_a_saved_answer_keeps_the_verdict_that_its_move_holds(kind, written, outcome):
    assert Game("papá", SPELLING, moves=(Move(kind, written),)).outcome == outcome

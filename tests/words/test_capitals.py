"""Which entries of a list must be spelt with their capitals."""

import pytest

from hangman_textual.words.capitals import with_required_capitals
from hangman_textual.words.entry import Entry


@pytest.mark.parametrize(
    ("language", "words", "required"),
    [
        ("en", "February, because, NASA", "February, NASA"),
        ("de", "der Hund, laufen", "der Hund"),
        ("en", "Monday, Friday", "Monday, Friday"),
        ("en", "January, March, April, May, June", "January, March, April, May, June"),
        ("en", "March, April, May", "March, April, May"),
        ("en", "Mercury, Venus, Earth, Mars", "Mercury, Venus, Earth, Mars"),
        ("en", "das Hotel, der Hund", "das Hotel, der Hund"),
        ("fr", "la France, le Japon", "la France, le Japon"),
        ("en", "Turkey, Ham, Easter", ""),
        ("de", "Hund, Katze, das Haus", "Hund, Katze, das Haus"),
        ("en", "Apple, Banana, London", ""),
        ("es", "Lunes, Madrid", ""),
        ("en", "APPLE, BANANA", ""),
        ("en", "MONDAY, FRIDAY", ""),
        ("de", "HUND, KATZE", ""),
        ("en", "because, Good morning!, It is late., Mr., See you on Monday.",
         "Mr., See you on Monday."),
        ("es", "casa, ¿Cómo estás?", ""),
        ("de", "morgen, Morgen, heute", "morgen, Morgen"),
        ("en", "Apple, APPLE, Banana", "Apple, APPLE"),
    ],
)  # fmt: skip
def test_the_whole_list_decides(language, words, required):
    entries = with_required_capitals([Entry(word) for word in words.split(", ")], language)
    assert ", ".join(entry.word for entry in entries if entry.needs_capitals) == required


def test_a_spelling_has_only_the_capitals_that_are_required():
    entries = with_required_capitals([Entry("Hello!"), Entry("May"), Entry("can")], "en")
    assert [entry.spelling for entry in entries] == ["hello!", "May", "can"]

import codecs
import re

import pytest

from hangman_textual.solver.dictionary import commonness, english_words, familiar_words, names
from scripts.build_dictionary import choices, offensive_pattern


def rot13(text):
    return set(codecs.decode(text, "rot13").split())


def test_the_dictionary_has_both_spellings_and_contractions():
    words = english_words()
    assert len(set(words)) == len(words) > 60_000
    assert all(re.fullmatch("[a-z]+('[a-z]+)?", word) for word in words)
    assert {"a", "i", "color", "colour", "don't", "classes", "grape", "cocktail"} <= set(words)


def test_the_dictionary_has_no_blocked_word():
    blocked = offensive_pattern(choices("offensive.rot13.txt"))
    assert all(map(blocked.fullmatch, rot13("shpxrq ohyyfuvg fyhggvrfg juberf encvat")))
    assert not any(map(blocked.fullmatch, english_words()))


def test_familiar_words_are_known_and_suitable():
    words = set(familiar_words())
    assert len(words) > 4000
    assert {len(word) for word in words} == set(range(5, 11))
    assert {"garden", "penguin"} <= words <= set(english_words())
    assert words.isdisjoint(choices("unfamiliar.rot13.txt") | rot13("zheqre urebva vqvbg"))
    assert words.isdisjoint({"gardens", "walked", "walking"})


def test_names_are_people_and_places_that_are_not_words():
    listed = set(names())
    assert {"sarah", "london", "new york", "bogota", "mccoy", "adams", "tuesday"} <= listed
    assert all(re.fullmatch("[a-z]+( [a-z]+)*", name) for name in listed)
    assert listed.isdisjoint([*english_words(), "aprils", "januaries"])


def test_no_name_is_blocked():
    blocked = offensive_pattern(choices("offensive.rot13.txt") | choices("unfit-names.rot13.txt"))
    assert all(map(blocked.fullmatch, rot13("arteb uvgyre qvpx")))
    assert not any(map(blocked.fullmatch, " ".join(names()).split()))


@pytest.mark.parametrize(
    ("word", "expected"),
    [("house", 1), ("otter", 0.5), ("zorbit", 0), ("the otter's house", 5 / 6), ("", 0)],
)
def test_commonness(word, expected):
    assert commonness(word) == pytest.approx(expected)

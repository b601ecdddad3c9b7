import json

import pytest

from hangman_textual.words.entry import Entry
from hangman_textual.words.reader import read_text
from hangman_textual.words.word_list import ListError
from tests.words.made_files import opened

CAT, OWL = {"word": "cat", "clue": "pet"}, {"clue": "bird", "word": "owl"}
WORDS = [("cat", None, None), ("owl", None, None)]
CLUES = [("cat", "pet", None), ("owl", "bird", None)]
GROUPS = [("cat", None, "Pets"), ("dog", None, "Pets"), ("owl", None, "Birds")]
BOTH = [("cat", "pet", "Pets"), ("owl", "bird", "Birds")]


def played(text):
    return [(*entry, entry.group) for entry in read_text(text, "test").entries]


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        (["cat", None, "owl"], WORDS),
        ({"version": 2, "words": ["cat", "owl"]}, WORDS),
        ({"meta": {"by": "me"}, "words": ["cat", "owl"]}, WORDS),
        ([CAT, OWL], CLUES),
        ([{"id": 1, **CAT, "known": False}, {"id": 2, **OWL}], CLUES),
        ([["cat", "pet"], ["owl", "bird"]], CLUES),
        ([[1, "cat", "pet"], [2, "owl", "bird"]], CLUES),
        ({"cat": "pet", "owl": "bird"}, CLUES),
        ({"cat": ["pet"], "owl": ["bird"]}, CLUES),
        ({"cat": {"clue": "pet"}, "owl": {"clue": "bird"}}, CLUES),
        ({"1": CAT, "2": OWL}, CLUES),
        ({"data": {"items": [CAT, OWL]}}, CLUES),
        ({"words": [CAT, OWL], "categories": ["pets", "birds"]}, CLUES),
        ([{"word": ["Bye!", "See you!"], "clue": "adiós"}], [("Bye!", "adiós", None)]),
        ([{"word": "cat", "meanings": ["pet", "lion"]}], [("cat", "pet; lion", None)]),
        ({"Pets": ["cat", "dog"], "Birds": ["owl"]}, GROUPS),
        ({"words": ["cat"], "cards": [OWL]}, [("cat", None, None), ("owl", "bird", None)]),
        ([{"name": "Pets", "words": ["cat", "dog"]}, {"name": "Birds", "words": ["owl"]}], GROUPS),
        ({"Pets": {"words": ["cat", "dog"]}, "Birds": {"words": ["owl"]}}, GROUPS),
        ({"Pets": [CAT], "Birds": [OWL]}, BOTH),
        ({"Pets": {"cat": "pet"}, "Birds": {"owl": "bird"}}, BOTH),
        ([CAT | {"category": "Pets"}, OWL | {"category": "Birds"}], BOTH),
        ({"units": [{"title": "Pets", "cards": [CAT]}, {"title": "Birds", "cards": [OWL]}]}, BOTH),
        ([{"topic": "Pets", "xs": [CAT]}, {"topic": "Birds", "xs": [OWL]}], BOTH),
        ({"a1": {"name": "Pets", "words": [CAT]}, "b2": {"name": "Birds", "words": [OWL]}}, BOTH),
        ([{"id": 1, "days": [{"id": 1, "palabras": [CAT]}, {"id": 2, "palabras": [OWL]}]}], CLUES),
        ([{"cat": "pet"}, {"owl": "bird"}], CLUES),
        ([{"Pets": {"list": ["cat", "dog"]}, "Birds": {"list": ["owl"]}}], GROUPS),
        ({"cat": "pet", "owl": {"sg": "bird"}}, CLUES),
    ],
)
@pytest.mark.parametrize("indent", [None, 2])
def test_shapes(value, expected, indent):
    assert played(json.dumps(value, indent=indent)) == expected


def test_records_are_known_by_a_field_that_they_share():
    meanings = {"gatto": "Katze", "cane": "Hund", "topo": "Maus"}
    words = {word: {"de": meaning, "forms": {}} for word, meaning in meanings.items()}
    assert played(json.dumps(words)) == [(*pair, None) for pair in meanings.items()]
    groups = {word: {"icon": "x", "words": [meaning]} for word, meaning in meanings.items()}
    assert played(json.dumps(groups)) == [(each, None, word) for word, each in meanings.items()]


def test_numbered_keys_are_no_fields():
    weeks = [{"1": {"list": [first]}, "2": {"list": [second]}} for first, second in ("ab", "cd")]
    assert [word for word, *_ in played(json.dumps(weeks))] == list("abcd")


def test_many_short_lists_are_meanings():
    words = {f"{letter}at": ["pet", "lion"] for letter in "abcdefghijklmnopqrstuvwxyz"}
    assert played(json.dumps(words)) == [(word, "pet; lion", None) for word in words]


def test_a_record_on_each_line():
    assert played(f"{json.dumps(CAT)}\n{json.dumps(OWL)}\n") == CLUES


def test_a_title_and_a_language():
    listed = read_text('{"title": "Casa", "language": "es", "words": ["mesa"]}', "test")
    assert (listed.title, listed.language, listed.entries) == ("Casa", "es", (Entry("mesa"),))


@pytest.mark.parametrize("text", ["[noun] cat", "[1] cat", "{cat} - a pet", '["cat" is a pet'])
def test_other_text_is_not_json(text):
    assert opened(text).kind == ""


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('["cat",\n"owl" "ox"]', "broken at line 2, column 7"),
        ('["cat", "owl"', "ends too soon"),
        ("[]", "holds no words"),
        ('{"a":' * 5000 + '["b", "c"]' + "}" * 5000, "nested too deeply"),
        ('{"a":' * 500_000, "nested too deeply"),
        ('["a",' + "0," * 5_000_000, "5,000,000 JSON values"),
    ],
    ids=lambda each: each[:20],
)
def test_refused(text, message):
    with pytest.raises(ListError, match=message):
        read_text(text, "test")

"""The built-in packs: enough of them, distinct, fairly clued and winnable."""

import re
import unicodedata
from collections import Counter
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path

import pytest

from hangman_textual import words as words_package
from hangman_textual.core import Game
from hangman_textual.words.packs import (
    english_pack_names,
    examine_pack,
    load_pack,
    pack_names,
    simple_words,
)
from hangman_textual.words.text.masking import hide_word

WORDS = Path(words_package.__file__).parent
OTHER_LANGUAGES = {
    "french": "fr", "german": "de", "italian": "it", "portuguese": "pt", "spanish": "es",
}  # fmt: skip

# The forms of a noun's note, with * for the word. Months, which take no article, have a gender.
NOTES = {
    "french": r"(le|la) \*|(l')?\*, [mf]\.|les \*, [mf]\. pl\.",
    "german": r"(der|die|das) \*, (die [A-ZÄÖÜ]\w+|no plural)|die \*, plural only",
    "italian": r"(il|lo|la|i|gli|le) \*|(l')?\*, [mf]\.",
    "portuguese": r"(o|a|os|as) \*|\*, m\.",
    "spanish": r"(el|la|los|las) \*|el \*, f\.|\*, m\.",
}
# Starts of a note that the language's rules for articles forbid.
WRONG_ARTICLES = {
    "french": r"l[ea] [aeiouâéèêîœ]|l'[^aeiouâéèêîœh]",
    "italian": r"(il|i) ([aeiouz]|s[^aeiou]|gn|ps)|l[oa] [aeiou]|lo (?!z|s[^aeiou]|gn|ps)"
    r"|gli (?![aeiouz]|s[^aeiou]|gn|ps)|l'[^aeiou]",
    "spanish": r"la h?á",
}
TOPICS_OF_NOUNS = {"Animals", "Body", "Clothes", "Food and drink", "Home", "Nature"}

# A clue may share these with an idiom: they give nothing away.
SMALL_WORDS = re.compile(
    r"a|an|and|are|as|at|be|by|can|do|don|for|from|has|have|in|into|is|it|its|me|my|no|not|of|off"
    r"|on|or|s|someone|t|than|that|the|there|to|what|when|with|you|your|yourself"
)
ENDINGS = re.compile(r"s|es|ed|ing|er|ers|or|est|y|ly|ful|ness|ion|ation|ist|al|en")
IRREGULAR = [
    {"best", "better", "good"},
    {"bleed", "blood"},
    {"break", "broke", "broken"},
    {"build", "built"},
    {"catch", "caught"},
    {"child", "children"},
    {"deep", "depth"},
    {"feet", "foot"},
    {"flew", "flight", "fly"},
    {"freeze", "frost", "froze", "frozen"},
    {"geese", "goose", "gosling"},
    {"half", "halves"},
    {"heat", "hot"},
    {"height", "high"},
    {"ice", "icing", "icy"},
    {"leaf", "leaves"},
    {"length", "long"},
    {"life", "live"},
    {"light", "lit"},
    {"man", "men"},
    {"mice", "mouse"},
    {"said", "say"},
    {"sang", "sing", "song", "sung"},
    {"sat", "seat", "sit"},
    {"shelf", "shelves"},
    {"speak", "speech", "spoke", "spoken"},
    {"strength", "strong"},
    {"teeth", "tooth"},
    {"tell", "told"},
    {"think", "thought"},
    {"weave", "wove", "woven"},
    {"wolf", "wolves"},
    {"write", "written", "wrote"},
]

every_pack = pytest.mark.parametrize("name", pack_names())
every_language = pytest.mark.parametrize("name", OTHER_LANGUAGES)


def main_words(text):
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text.casefold()))
    return [word for word in re.findall(r"\w+", plain) if not SMALL_WORDS.fullmatch(word)]


@cache
def stems(word):
    """The word, what it may be without an ending, and the irregular forms of those."""
    found = {word}
    for cut in range(3, len(word)):
        root, ending = word[:cut], word[cut:]
        if ENDINGS.fullmatch(ending):
            found.add(root)
            if ending[0] in "aeioy":
                found |= {root + "e", re.sub(r"(.)\1$", r"\1", root), re.sub("i$", "y", root)}
    found = {stem for stem in found if len(stem) >= 3}
    return found.union(*(family for family in IRREGULAR if family & found))


def begins_or_ends(word, pieces):
    return word.startswith(tuple(pieces)) or word.endswith(tuple(pieces))


def leaks(word, clue):
    """The words of the clue that share a stem with the word, or that form a compound with it."""
    return [
        said
        for said in main_words(clue)
        for part in main_words(word)
        if said == part
        or stems(said) & stems(part)
        or said[:6] == part[:6]
        or begins_or_ends(part.removesuffix("s"), stems(said))
        or (len(part) >= 3 and begins_or_ends(said.removesuffix("s"), [part]))
    ]


def lookalikes(word, clue):
    """The longer words of the clue that are spelt like the word, or nearly."""
    plain = " ".join(main_words(word))
    longer = [said for said in main_words(clue) if len(said) >= 4]
    return [said for said in longer if SequenceMatcher(None, plain, said).ratio() >= 0.8]


def repeated(texts):
    return [text for text, count in Counter(map(str.casefold, texts)).items() if count > 1]


def english_words():
    return [entry.word for name in english_pack_names() for entry in load_pack(name).entries]


def test_there_is_enough_english():
    assert len(english_pack_names()) >= 20
    assert {"advanced", "first-words", "idioms"} <= set(english_pack_names())
    assert len(english_words()) >= 2500
    assert len(load_pack("idioms").entries) >= 200


@every_language
def test_a_language_has_600_words_in_the_same_topics_as_the_others(name):
    pack = load_pack(name)
    sizes = Counter(entry.group for entry in pack.entries)
    assert len(pack.entries) >= 600
    assert list(sizes) == load_pack("spanish").groups
    assert len(sizes) >= 15
    assert min(sizes.values()) >= 12


@pytest.mark.parametrize(("name", "count"), [("french", 320), ("german", 319), ("spanish", 320)])
def test_a_language_keeps_the_words_of_release_1_0(name, count):
    text = Path(__file__).with_name("released_words.txt").read_text(encoding="utf-8")
    released = set(" ".join(re.findall(rf"^{name}: (.*)", text, re.MULTILINE)).split())
    assert len(released) == count
    assert released - {entry.word for entry in load_pack(name).entries} == set()


@every_language
def test_a_note_is_the_word_with_its_article_or_gender(name):
    notes = [e.note.replace(e.word, "*", 1) for e in load_pack(name).entries if e.note]
    assert [note for note in notes if not re.fullmatch(NOTES[name], note)] == []


@every_language
def test_a_noun_in_full_is_its_note_alone(name):
    assert [e.in_full for e in load_pack(name).entries if e.in_full != (e.note or e.word)] == []


@pytest.mark.parametrize("name", WRONG_ARTICLES)
def test_an_article_suits_the_start_of_its_word(name):
    notes = [entry.note for entry in load_pack(name).entries if entry.note]
    assert [note for note in notes if re.match(WRONG_ARTICLES[name], note)] == []


@every_language
def test_nouns_have_a_note_and_verbs_have_none(name):
    for entry in load_pack(name).entries:
        if entry.group in TOPICS_OF_NOUNS:
            assert entry.note, entry.word
        if entry.group == "Verbs":
            assert entry.clue.startswith("to "), entry.word
            assert not entry.note, entry.word


def test_in_german_just_the_nouns_have_a_capital():
    for entry in load_pack("german").entries:
        assert entry.word[0].isupper() == bool(entry.note), entry.word


@every_language
def test_a_word_that_is_spelt_like_its_english_is_described(name):
    pack = load_pack(name)
    assert [entry for entry in pack.entries if lookalikes(*entry)] == []
    assert [e for e in pack.entries if hide_word(e.clue, e.word, pack.language) != e.clue] == []


def test_the_lookalike_rule():
    assert lookalikes("forêt", "forest, wood") == ["forest"]
    assert lookalikes("Fisch", "fish") == ["fish"]
    assert lookalikes("Biene", "bee") == []


def test_space_has_all_eight_planets():
    planets = {"Mercury", "Venus", "Earth", "Mars", "Jupiter", "Saturn", "Uranus", "Neptune"}
    assert planets <= {entry.word for entry in load_pack("space").entries}


@every_pack
def test_every_line_is_read_as_written(name):
    pack = load_pack(name)
    lines = (WORDS / "packs" / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    written = [line for line in lines if line and not line.startswith("#")]
    between = "\t" if "# format: hangman-list 2" in lines else " - "
    assert [between.join(filter(None, [*e, e.note])) for e in pack.entries] == written
    assert not examine_pack(name).left_out
    assert not examine_pack(name).warnings
    assert f"# title: {pack.title}" in lines
    assert f"# language: {pack.language}" in lines
    assert pack.language == OTHER_LANGUAGES.get(name, "en")


@every_pack
def test_no_word_or_clue_is_in_a_pack_twice(name):
    entries = load_pack(name).entries
    assert repeated(entry.word for entry in entries) == []
    assert repeated(entry.clue for entry in entries) == []


def test_no_word_is_in_two_english_packs():
    assert repeated(english_words()) == []


@every_pack
def test_every_entry_has_a_short_clue(name):
    for word, clue in load_pack(name).entries:
        assert clue, word
        assert len(clue) <= 60, word
        assert clue[0].isupper() or name in OTHER_LANGUAGES, word
        assert not clue.endswith("."), word
        assert " - " not in clue, word


@every_pack
def test_no_clue_leaks_its_word(name):
    found = {entry: leaks(*entry) for entry in load_pack(name).entries}
    assert {entry: said for entry, said in found.items() if said} == {}


@pytest.mark.parametrize(
    ("word", "clue"),
    [
        ("tiger", "A Tiger has stripes"),
        ("ox", "An ox pulls a plough"),
        ("berry", "One of many berries"),
        ("baker", "Up early for the baking"),
        ("swimmer", "Someone who swims"),
        ("electrician", "Works with electricity"),
        ("snowflake", "A speck of snow"),
        ("toothbrush", "It cleans your teeth"),
        ("heatwave", "A run of hot days"),
        ("ball", "Kick it in football"),
        ("polar bear", "White cousin of brown bears"),
        ("éléphant", "Elephant, with a trunk"),
        ("think outside the box", "Have a fresh thought"),
    ],
)
def test_the_leak_rule_catches(word, clue):
    assert leaks(word, clue)


@pytest.mark.parametrize(
    ("word", "clue"),
    [
        ("ear", "You listen with it"),
        ("trumpet", "Brass instrument with three valves"),
        ("the ball is in your court", "The next move is up to you"),
    ],
)
def test_the_leak_rule_allows(word, clue):
    assert not leaks(word, clue)


@every_pack
def test_every_entry_is_won_without_a_miss(name):
    pack = load_pack(name)
    for word, _ in pack.entries:
        alphabet = pack.alphabet_for(word)
        game = Game(word, alphabet=alphabet)
        keys = {alphabet.key_for(letter) for letter in word if letter.isalpha()}
        assert keys <= set(alphabet.letters), word
        assert game.outcome == "playing", word
        for key in keys:
            game = game.guess(key)
        assert (game.outcome, game.misses) == ("won", 0), word


def test_simple_words_are_lowercase_a_to_z_and_vary_in_length():
    words = simple_words()
    assert len(words) >= 2000
    assert [word for word in words if not re.fullmatch("[a-z]+", word)] == []
    lengths = Counter(map(len, words))
    assert all(lengths[length] >= 50 for length in range(3, 12))


@every_language
def test_a_language_starts_with_its_most_useful_words(name):
    first = load_pack(name).entries[:100]
    meanings = {re.split(r",| \(|\?", entry.clue)[0] for entry in first}
    assert {"please", "where", "to be", "to have", "to go", "woman", "today", "good"} <= meanings
    assert {"Animals", "Clothes", "Hobbies"}.isdisjoint(entry.group for entry in first)

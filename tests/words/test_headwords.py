"""Trimming invents nothing: what is played was written, and what is unclear is left and doubted."""

import re
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hangman_textual.words.reader.headwords import ListHabits, headword
from hangman_textual.words.reader.layouts.side_by_side import split_into_words
from tests.words.reading import read_list

# fmt: off
WORDS = [
    "shop", "bank", "closed", "warten", "bitten", "Karten", "Hund", "Hunde", "rief", "angerufen",
    "colour", "color", "big", "large", "house", "away", "art", "number", "habe", "gone", "go",
]
SMALL_WORDS = ["is", "ich", "sich", "to", "very", "the", "auf", "um", "for"]
MARKS = [
    "jn.", "etw.", "sb", "sth", "sb's", "sb/sth", "-e", "v.", "adj", "+ Akk.", "=", "*", "/big/",
]
# Notation within one word or in brackets, and each way in which it may be played.
NOTATION = {
    "an|rufen": ["anrufen"], "auf/führen": ["aufführen"], "alumno/a": ["alumno"],
    "der/die": ["der"], "colo(u)r": ["colour"], "ap·ple": ["apple"], "petit(e)": ["petit"],
    "(m)": [""], "[qch]": ["", "qch"], "/ˈæpl/": [""],
}
# fmt: on
JOINERS = [" "] * 6 + ["/", " / ", "|", ", ", "; "]
habits = st.builds(ListHabits, *[st.booleans()] * 4)


@st.composite
def cells(draw):
    """A cell's pieces. Only ordinary words have a slash or a bar between them."""
    pieces = []
    for piece in draw(
        st.lists(st.sampled_from([*WORDS, *SMALL_WORDS, *MARKS, *NOTATION]), min_size=1, max_size=7)
    ):
        if pieces:
            are_words = pieces[-1] in WORDS and piece in WORDS + SMALL_WORDS
            pieces.append(draw(st.sampled_from(JOINERS if are_words else [" ", " ", ", "])))
        pieces.append(piece)
    return pieces


def spaced(text):
    """The text with one space around each word and each mark between words."""
    words = re.sub("[,;/]", r" \g<0> ", text.replace("|", "/")).split()
    return f" {' '.join(words)} "


@settings(max_examples=600)
@given(cells(), habits)
def test_what_is_played_is_an_unbroken_part_of_what_was_written(pieces, habits):
    played = headword("".join(pieces), habits).word
    readings = product(*([piece, *NOTATION.get(piece, [])] for piece in pieces))
    assert any(spaced(played) in spaced("".join(reading)) for reading in readings)


@settings(max_examples=200)
@given(
    st.sampled_from(["The old shop is", "I", "Wir fahren heute", "¿Dónde está mi"]),
    st.lists(st.tuples(st.sampled_from(JOINERS[5:]), st.sampled_from(WORDS)), max_size=4),
    st.sampled_from(["", ".", "?"]),
    habits,
)
def test_a_sentence_is_never_cut(start, more, end, habits):
    sentence = f"{start} here{''.join(map(''.join, more))}{end}"
    assert spaced(headword(sentence, habits).word) == spaced(sentence)


def read(written):
    return read_list(f"{written}\ta clue\nowl\ta bird")


@pytest.mark.parametrize(
    "written",
    [
        "jn. um etw. bitten",
        "auf jn./etw. warten",
        "take sth off",
        "to give sth to sb",
        "pull sb's leg",
        "col·legi",
        "I came; I saw",
    ],
)
def test_what_is_known_to_be_whole_is_played_whole(written):
    listed = read(written)
    assert (listed.entries[0].word, listed.entries[0].note, listed.unsure) == (written, None, {})


@pytest.mark.parametrize(
    "written",
    [
        "The shop / bank is closed today",
        "the shop / bank is closed today",
        "I go by bus/train",
        "a car/motor vehicle",
        "to be good/bad at",
        "make good/bad decisions",
        "orange/ apple juice",
        "her/ stellen",
        "den Rückstand auf/ holen",
        "hello/good morning",
        "red/green/blue light",
        "big|large",
        "We all love art.",
    ],
)
def test_what_is_unclear_is_left_as_written_and_doubted(written):
    listed = read(written)
    assert (listed.entries[0].word, listed.entries[0].note) == (written, None)
    assert "left as written" in listed.unsure[0]
    assert listed.doubts[0].text == written


@pytest.mark.parametrize(
    ("written", "word", "also"),
    [
        ("colour|color", "colour", ("color",)),
        ("wieder|sehen", "wiedersehen", ()),
        ("der/die Angestellte", "der Angestellte", ("die Angestellte",)),
        ("anrufen/ich rief an/ich habe angerufen", "anrufen", ()),
        ("fahren/fuhr/ist gefahren", "fahren", ()),
        ("go/went/has gone", "go", ()),
        ("al mismo tiempo/a la vez", "al mismo tiempo", ("a la vez",)),
        ("mobile phone / cell phone", "mobile phone", ("cell phone",)),
        ("jdm. etw. geben", "geben", ()),
        ("look after sb / take care of sb", "look after", ()),
        ("Look forward to sth", "Look forward to", ()),
        ("Angst haben vor + Dat.", "Angst haben vor", ()),
        ("Hoy estoy muy cansado/a", "Hoy estoy muy cansado", ("Hoy estoy muy cansada",)),
        ("How are you? (formal)", "How are you?", ()),
        ("How are you? / How do you do?", "How are you?", ("How do you do?",)),
    ],
)
def test_what_is_clear_is_still_trimmed(written, word, also):
    listed = read(written)
    assert (listed.entries[0].word, listed.entries[0].also, listed.unsure) == (word, also, {})


def test_a_sentence_that_wraps_in_its_cell_is_whole():
    listed = read_list('"The shop is closed\nfor the day.",cerrada\n"owl\nit hoots.",búho')
    assert [entry.word for entry in listed.entries] == ["The shop is closed for the day.", "owl"]


@pytest.mark.parametrize("written", ["in good/bad health", "make good / bad decisions"])
def test_a_cut_at_a_slash_is_doubted_if_the_choices_may_share_their_end(written):
    assert "may lack its end" in read(written).doubts[0].reason


@pytest.mark.parametrize(
    "cell",
    ["legt man die Kohle\nhinein", "tragen ihn\nin den Stock.", "Sonst\nverpasse ich den Bus!"],
)
def test_a_phrase_that_may_wrap_in_its_cell_is_whole_and_doubted(cell):
    listed = read_list(f'"{cell}",a clue\nEule,owl')
    assert listed.entries[0].word == cell.replace("\n", " ")
    assert "left as written" in listed.doubts[0].reason


def test_a_tab_among_words_with_spaces_between_makes_no_phrase():
    assert split_into_words("clog algae\tweaver", " ") == ["clog", "algae", "weaver"]

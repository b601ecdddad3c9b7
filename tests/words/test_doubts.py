"""The few general signs by which a reading is doubted."""

import random

import pytest

from hangman_textual.words.packs import load_pack
from hangman_textual.words.request import Corrections
from tests.words.reading import read_list

SPELLINGS = "because\nbeautiful\nenough\nisland\nlibrary\nquestion\nspecial\nweight\n"
PETS = "cat\ta pet\nowl\ta bird\nhen\tit lays\nox\ta beast\nrat\ta pest\nbee\tit hums\n"


def doubts(text, **corrections):
    found = read_list(text, corrections=Corrections(**corrections)).doubts
    return [(doubt.written, doubt.reason) for doubt in found]


@pytest.mark.parametrize(
    ("text", "line", "reason"),
    [
        (SPELLINGS, "Test on Friday", "much longer"),
        (SPELLINGS, "mp3", "has a number"),
        (SPELLINGS, "42", "no letter"),
        (SPELLINGS, "кошка", "Cyrillic script"),
        (SPELLINGS, "height (tall", "bracket"),
        (SPELLINGS, "cafÃ©", "garbled"),
        (PETS, "yak\tune bÃªte", "garbled"),
        (PETS, "<<yak>>\ta beast", "separator"),
        (PETS, "yak\t", "no clue"),
    ],
)
def test_an_odd_row_is_doubted_with_its_line(text, line, reason):
    ((written, said),) = doubts(f"{text}{line}\nzebra" + ("\ta horse" if "\t" in text else ""))
    assert written == " ".join(line.split())
    assert reason in said


def test_the_gravest_come_first():
    assert [written for written, _ in doubts(f"{SPELLINGS}mp3\nzebra\n42\nyacht")] == ["42", "mp3"]


def test_titles_headers_comments_and_repeats_are_no_doubts():
    text = f"My pets\n\nWord\tClue\n{PETS}# ask Sam\ncat\ta pet\nowl\tit hoots\n"
    assert len(read_list(text).left_out) >= 4
    assert doubts(text) == []


def test_an_unused_column_of_words_is_a_doubt_and_row_numbers_are_not():
    rows = ["cat,a pet,kitten", "owl,a bird,owlet", "hen,it lays,chick", "goat,it butts,kid"]
    text = "No,Word,Clue,Young\n" + "\n".join(f"{n},{row}" for n, row in enumerate(rows, 1))
    assert doubts(text) == [("kitten, owlet, chick", 'is in "Young", which is not used')]
    assert doubts(text, clue_column="Clue") == []


def test_a_header_with_no_known_name_is_a_doubt():
    text = "Germany,Berlin\nfrance,paris\nspain,madrid\nitaly,rome\nnorway,oslo\n"
    assert [written for written, _ in doubts(text)] == ["Germany,Berlin"]


def test_what_the_user_wants_as_written_may_have_brackets():
    assert doubts("cat (m)\nowl (f)\nhen (f)", separator="none", as_written=True) == []


@pytest.mark.parametrize("pack", ["animals", "food", "spanish", "german", "french"])
def test_ordinary_lists_are_seldom_doubted(pack):
    chance = random.Random(pack)
    samples = (chance.sample(load_pack(pack).entries, 20) for _ in range(10))
    texts = ("\n".join(f"{word}\t{clue}" for word, clue in sample) for sample in samples)
    assert sum(bool(doubts(text)) for text in texts) <= 1

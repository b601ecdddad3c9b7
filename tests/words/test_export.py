"""A list that is saved as a workbook, as CSV or as our own text reads back the same."""

import csv
import io

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hangman_textual.words.entry import Entry
from hangman_textual.words.formats.export import SUFFIXES, exported
from hangman_textual.words.packs import load_pack
from hangman_textual.words.reader import list_of
from hangman_textual.words.request import Corrections
from tests.words.reading import read_list

AWKWARD = list_of(
    [
        Entry("der Hund", "dog", "-e", "Week 1"),
        Entry("big", "groß", "large, huge", "Week 1", ("large", "huge")),
        Entry("grey", "=SUM(A1)", "grey / gray", "Week 1"),
        Entry("#tag", '"quoted", and; more', "'=1", "2"),
        Entry("1. easy come, easy go (UK)", "007", "@home", "2"),
        Entry("'s avonds", "<r>{{c1::x}}</r> _x000D_ [sound:a]", "+ Akk", None),
        Entry("Word", "Clue"),
        Entry("Morgen", "morning"),
        Entry("morgen", "tomorrow"),
    ],
    "test",
    "de",
)


def read_back(word_list, suffix):
    read = read_list(exported(word_list, suffix))
    assert (read.doubts, read.warnings, read.skipped) == ([], (), ())
    return read.language, read.entries


@pytest.mark.parametrize("suffix", SUFFIXES)
@pytest.mark.parametrize("word_list", [AWKWARD, load_pack("german")], ids=["awkward", "german"])
def test_a_list_reads_back_the_same(word_list, suffix):
    assert read_back(word_list, suffix) == (word_list.language, word_list.entries)


TEXTS = st.text("ab éñ-–=+@#'\",;:|/\\()[]<>{}.1`", max_size=8)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(st.tuples(TEXTS, TEXTS, TEXTS, TEXTS, TEXTS), min_size=1, max_size=4))
def test_any_text_reads_back_the_same(rows):
    entries = [
        Entry(f"{word}x", clue, note, group, (f"y{also}",))
        for word, clue, note, group, also in rows
    ]
    word_list = list_of(entries, "test", "es")
    for suffix in SUFFIXES:
        assert read_back(word_list, suffix) == ("es", word_list.entries)


def test_no_cell_is_a_formula():
    sheet = openpyxl.load_workbook(io.BytesIO(exported(AWKWARD, ".xlsx"))).active
    assert {cell.data_type for row in sheet.rows for cell in row if cell.value} == {"s"}
    assert sheet.freeze_panes == "A2"
    rows = list(csv.reader(io.StringIO(exported(AWKWARD, ".csv").decode("utf-8-sig"))))
    assert [cell for row in rows[3:] for cell in row if cell.startswith(tuple("=+-@#"))] == []


def test_a_copy_that_a_spreadsheet_saved_again_is_still_not_guessed():
    text = exported(AWKWARD, ".csv").decode("utf-8-sig")
    again = io.StringIO()
    rows = ([*row, *[""] * (7 - len(row))] for row in csv.reader(io.StringIO(text)))
    csv.writer(again, delimiter=";").writerows(rows)
    assert read_list(again.getvalue()).entries == AWKWARD.entries
    titled = read_list(f"sep=;\nSpring term\n\n{again.getvalue().replace('Clue;', 'CLUE ;', 1)}")
    assert titled.entries == AWKWARD.entries
    assert titled.skipped == ((2, '"Spring term" was read as a title'),)


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_copy_can_be_read_the_other_way_round(suffix):
    read = read_list(exported(AWKWARD, suffix), corrections=Corrections(swap=True))
    assert tuple(read.entries[0]) == ("dog", "der Hund")

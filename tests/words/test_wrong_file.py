"""A long file with no words is refused from a sample of its rows."""

import pytest

from hangman_textual.words.reader.builder import ListBuilder
from hangman_textual.words.word_list import ListError
from tests.words.made_files import xlsx
from tests.words.reading import read_list


def table(template, count=3000):
    return "".join(template.format(number) + "\n" for number in range(count))


@pytest.mark.parametrize(
    ("top", "template", "reason"),
    [
        ("", "{0},1.5,-3", "has no letter to guess"),
        ("", "{0}", "has no letter to guess"),
        ("Readings\ntime;value;ok\n", "2024-02-29T12:00Z;{0}.5e-3;NaN", "has no letter to guess"),
        ("", "[{0}, 2, null],", "has no letter to guess"),
        ("", "猫{0}\t犬", "is in Chinese script"),
    ],
)
def test_it_is_refused_before_any_row_is_read(top, template, reason, monkeypatch):
    monkeypatch.delattr(ListBuilder, "add")
    with pytest.raises(ListError, match=f"holds no words .* On line 21, .* {reason}"):
        read_list(top + table(template))


def test_a_few_very_wide_rows_are_a_long_file_too():
    with pytest.raises(ListError, match="judging by rows from all through it"):
        read_list(table("{0}" + ",0.25" * 1000, 30))


@pytest.mark.parametrize(
    ("text", "count"),
    [
        (table("{0}") + table("word{0}", 200), 200),
        (table("{0},{0}", 100) + "cat\n" + table("{0},{0}"), 1),
        ("No,Word,Clue\n1,cat,a pet\n2,owl,a bird\n" + table("{0},,"), 2),
        (table("猫{0}\tcat{0}s"), 3000),
    ],
    ids=["at the end", "near the top", "above numbered blanks", "beside another script"],
)
def test_words_among_numbers_are_still_found(text, count):
    assert len(read_list(text).entries) == count


def test_a_long_sheet_of_numbers_is_left_out_of_a_workbook():
    data = xlsx(Scores=[["x", "y"], *([n, 2 * n] for n in range(2500))], Pets=[["cat"], ["owl"]])
    listed = read_list(data)
    assert [entry.word for entry in listed.entries] == ["cat", "owl"]
    assert listed.skipped == ((1, '"Scores" was left out, as it holds no words'),)

"""Lists with hidden cells, odd headings and notation, and other lists of the same kinds."""

import json
from pathlib import Path

import pytest

from hangman_textual.words.request import Corrections
from tests.words.made_files import docx, ods, ods_row, paragraph, word_table, xlsx
from tests.words.reading import read_list

SAMPLES = Path(__file__).with_name("checks")
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))


def rows(listed):
    return [(entry.word, entry.clue, entry.group) for entry in listed.entries]


def is_right(listed, expected):
    return [entry.word for entry in listed.entries] == [word for word, *_ in expected] and all(
        (clue or "") in (entry.clue or "") and (group or "") in (entry.group or "")
        for entry, (_, clue, group) in zip(listed.entries, expected, strict=True)
    )


@pytest.mark.parametrize("name", EXPECTED)
def test_samples(name):
    sample = EXPECTED[name]
    listed = read_list(SAMPLES / name)
    if "absent" in sample:
        assert sample["absent"] not in repr((listed.entries, listed.warnings, listed.reading))
        assert sample["absent"] not in " ".join(listed.finding(i).written for i in range(3))
    if "or_doubt" in sample and not is_right(listed, sample["entries"]):
        assert any(sample["or_doubt"] in doubt.text for doubt in listed.doubts)
    else:
        assert is_right(listed, sample["entries"])


PAIRS = {"window": "Fenster", "kitchen": "Küche", "spoon": "Löffel", "pillow": "Kissen"}
PAIRS |= {"ceiling": "Zimmerdecke", "wardrobe": "Kleiderschrank", "mirror": "Spiegel"}


@pytest.mark.parametrize("title", ["", "Wörter:", "Wörter", "Zu Hause", "Vokabeln für Montag"])
@pytest.mark.parametrize("separator", [None, "newline"])
def test_a_title_above_alternating_lines(title, separator):
    pairs = PAIRS | {"stairs": "Treppe", "towel": "Handtuch", "carpet": "Teppich"}
    text = "\n".join([title, *(line for pair in pairs.items() for line in pair)]).strip()
    listed = read_list(text, corrections=Corrections(separator=separator))
    assert dict(listed.entries) == pairs


def test_headings_with_colons_among_alternating_lines():
    text = "Pets:\ncat\nit purrs at night\ndog\nit barks at you\nBirds:\nowl\nit hoots at night"
    listed = read_list(f"{text}\nhen\nit lays an egg")
    assert rows(listed)[1:3] == [
        ("dog", "it barks at you", "Pets"),
        ("owl", "it hoots at night", "Birds"),
    ]


def test_a_missing_last_clue_does_not_make_the_first_word_a_title():
    text = "\n".join([*(line for word, clue in PAIRS.items() for line in (clue, word)), "Treppe"])
    listed = read_list(text, corrections=Corrections(separator="newline"))
    assert rows(listed)[0] == ("Fenster", "window", None)


HEADED = [["cat", "a pet"], ["dog", "it barks"], ["wild birds"], ["owl", "wise"], ["jay", "blue"]]


def merged_in_word():
    merged = f'<w:tcPr><w:gridSpan w:val="2"/></w:tcPr>{paragraph("wild birds")}'
    return docx(word_table(*HEADED[:2], [merged], *HEADED[3:]))


def merged_in_ods():
    spans = 'table:number-columns-spanned="2"'
    return ods("".join(ods_row(*row, cell="" if row[1:] else spans) for row in HEADED))


@pytest.mark.parametrize(
    "make",
    [merged_in_word, merged_in_ods, lambda: xlsx(lambda s: s.merge_cells("A3:B3"), A=HEADED)],
)
def test_a_row_that_is_merged_across_is_a_heading(make):
    assert [(word, group) for word, _, group in rows(read_list(make()))] == [
        ("cat", None),
        ("dog", None),
        ("owl", "wild birds"),
        ("jay", "wild birds"),
    ]


def test_words_that_are_all_merged_across_are_no_headings():
    def merge(sheet):
        for row in (1, 2, 3):
            sheet.merge_cells(f"A{row}:B{row}")

    listed = read_list(xlsx(merge, A=[["Mars"], ["Venus"], ["Saturn"]]))
    assert [entry.word for entry in listed.entries] == ["Mars", "Venus", "Saturn"]


@pytest.mark.parametrize(
    ("text", "clues"),
    [
        ("uno,1\ndos,2\ntres,3", ["1", "2", "3"]),
        ("uno\t1\ndos\t2\ntres\t3", ["1", "2", "3"]),
        ("cuatro: 4\ntres: 3\ndos: 2\nuno: 1", ["4", "3", "2", "1"]),
        ("Spanish,Number\nuno,1\ndos,2", ["1", "2"]),
        ("1,cat\n2,owl\n3,hen", [None] * 3),
        ("Word,Rank\nthe,1\nof,2", [None] * 2),
        ("the,900\nof,700\nand,400\nto,300", [None] * 4),
    ],
)
def test_numbers_are_clues_unless_they_count_or_rank_the_words(text, clues):
    assert [entry.clue for entry in read_list(text).entries] == clues


WEEK = [["Word", "Clue"], ["otter", "it swims"], ["heron", "a bird"]]


@pytest.mark.parametrize(
    ("name", "sheet"),
    [
        ("Marks", [["Name", "English", "Maths"], ["ann lee", "Expected", "Secure"]]),
        ("Marks", [["Surname", "First name"], ["Lee", "Ann"], ["Roy", "Bob"]]),
        ("Pupils", [["ann"], ["bob"], ["cy"]]),
        ("4B", [["Ann"], ["Bob"], ["Chloe"], ["Dev"], ["Eve"]]),
        ("Sheet3", [[1, "Ann Lee", "Red table"], [2, "Bob Roy", "Blue table"]]),
    ],
)
def test_a_sheet_of_names_is_left_out_and_named_unless_it_is_chosen(name, sheet):
    data = xlsx(**{name: sheet, "Rivers": WEEK})
    listed = read_list(data)
    assert [entry.word for entry in listed.entries] == ["otter", "heron"]
    assert listed.reading.sheets == ((name, False), ("Rivers", True))
    assert ("sheet", name) in [(each.kind, each.text) for each in listed.left_out]
    chosen = read_list(data, corrections=Corrections(sheets=(name,)))
    assert chosen.reading.sheets == ((name, True), ("Rivers", False))
    assert "otter" not in dict(chosen.entries)


@pytest.mark.parametrize(
    ("name", "sheet"),
    [
        ("Week 2", [["Monday"], ["Tuesday"], ["Friday"]]),
        ("Gods", [["Name", "Definition"], ["Mars", "war"], ["Venus", "love"]]),
        ("Planets", [["Mars", "the small red one"], ["Saturn", "it has wide rings"]]),
        ("Pets", [["cat", "it purrs"], ["dog", "it barks"]]),
    ],
)
def test_other_sheets_of_words_are_still_played(name, sheet):
    assert read_list(xlsx(Rivers=WEEK, **{name: sheet})).groups == ["Rivers", name]


@pytest.mark.parametrize("emoji", ["👩\u200d🌾", "👨🏽\u200d👩\u200d👧", "🏳\ufe0f\u200d🌈"])
def test_a_joined_emoji_stays_joined_in_a_clue(emoji):
    listed = read_list(f"farmer {emoji}\ta\u200d {emoji}\u200d\nowl\ta bird")
    assert listed.entries[0].clue == f"a {emoji}"
    assert listed.entries[0].word.isprintable()

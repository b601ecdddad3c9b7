"""Worksheets."""

import re

import pytest

from tests.support.games import write_list
from tests.teaching.pupils import LOSE, RIVERS


def test_a_clue_sheet_has_a_box_a_letter_and_its_answers_apart(ask, tmp_path):
    words = write_list(tmp_path, RIVERS.replace(" - ", "\t") + "\nёжик\t")
    _, sheet, answers = ask("print", "--words", words).split("<section>")
    assert [item.count('class="box"') for item in sheet.split("<li>")[1:]] == [4, 4, 9, 4]
    assert "A &lt; crossing &amp; $name" in sheet
    assert "in order: ж и к ё" in sheet
    assert ("weir" in sheet, "weir" in answers) == (False, True)


def test_a_list_without_clues_gets_the_spelling_sheet(ask, tmp_path):
    words, saved = write_list(tmp_path, "weir\nford"), tmp_path / "sheet.html"
    ask("print", "--words", words, "--output", saved)
    assert "Look, then cover" in saved.read_text("utf-8")
    assert "has no clues" in ask("print", "--words", words, "--sheet", "clues", status=1)
    assert "cannot be written" in ask("print", "--pack", "birds", "--output", tmp_path, status=1)


def test_each_pupil_gets_a_page_of_their_own_missed_words(teach, ask):
    teach(("Sam", {"weir": LOSE}), ("<i>Bo", {"ford": ["fjord"]}), ("Cy", {}))
    _, bo, cy, sam = ask("print", "--report", 1, "--sheet", "spelling").split("<section>")
    assert [re.findall(r"weir|ford|lake", page) for page in (bo, cy, sam)] == [
        ["ford"],
        [],
        ["weir"],
    ]
    assert "&lt;i&gt;Bo" in bo


def test_a_sheet_has_a_heading_for_each_week_and_its_answers_have_the_alternatives(ask, tmp_path):
    entries = "1,grey / gray,Dull\n1,bank,A shore\n2,grey / gray,Dull\n2,bank,It keeps money"
    words = write_list(tmp_path, f"Week,Word,Clue\n{entries}", "term.csv")
    *_, answers = ask("print", "--words", words).split("<section>")
    assert re.findall(r">([^<]+)</li>", answers) == ["grey / gray", "bank"] * 2
    sheet = ask("print", "--words", words, "--sheet", "spelling")
    found = re.findall(r">([\w ]+)(?:<small|</h2>)", sheet)
    assert found == ["Week 1", "grey", "bank", "Week 2", "grey", "bank"]


def questions(ask, tmp_path, text):
    sheet = ask("print", "--words", write_list(tmp_path, f"Word,Clue\n{text}", "list.csv"))
    return re.findall(r'<p dir="auto">(.*?) <small', sheet)


@pytest.mark.parametrize(
    ("row", "question"),
    [
        ("necessary,It is necessary to wear a coat.", "It is ___ to wear a coat."),
        ("grey / gray,A gray sky", "A ___ sky"),
        ("das Hotel,hotel", "hotel"),
        ("almost,", "Put these letters in order: l o t a m s"),
        ("Abby,", "Put these letters in order: b y A b"),
        ("aah,", "Put these letters in order: h a a"),
        ("mm,", "Listen to your teacher, and write the word."),
    ],
)
def test_no_question_gives_its_answer_away(ask, tmp_path, row, question):
    assert questions(ask, tmp_path, f"weir,A low dam\nford,A crossing\n{row}")[2] == question


def test_a_spelling_test_s_sheet_is_look_cover_write_and_never_shows_a_clue_that_is_the_word(
    teach, ask
):
    teach(("Ann", {"hotel": LOSE}), words="weir - A low dam\nhotel - a hotel", spell=True)
    assert "Look, then cover" in ask("print", "--report", 1)
    assert "in order: e h l o t" in ask("print", "--report", 1, "--sheet", "clues")


def test_the_title_and_name_are_in_the_head_that_repeats_on_each_page(teach, ask):
    teach(("Ann", 0))
    (head,) = re.findall(r"<thead>(.*?)</thead>", ask("print", "--report", 1), re.DOTALL)[:1]
    assert "Words to practise: Rivers" in head
    assert ">Ann<" in head

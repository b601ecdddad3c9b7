"""What the reader says about each entry, and about all that it leaves out."""

from tests.words.made_files import xlsx
from tests.words.reading import read_list


def test_an_entry_knows_its_line_as_it_was_written():
    listed = read_list("# Pets\n\n1. der Hund, -e - dog\n2. die Kuh - cow")
    assert (listed.finding(0).where, listed.finding(0).written) == (
        "line 3",
        "1. der Hund, -e - dog",
    )
    assert listed.trimmed == {0}


def test_an_entry_knows_its_sheet_and_row():
    listed = read_list(xlsx(Pets=[["cat", "a pet"]], Birds=[[], ["owl", "a bird", 7]]))
    assert listed.finding(1).where == 'line 2 of "Birds"'
    assert listed.finding(1).written == "owl | a bird | 7"


def test_each_kind_of_line_that_is_left_out():
    text = """My animals

Word,Clue
cat,a pet
cat,a pet
cat,it purrs
# to do
42,a number

Week 2
owl,a bird
hen,a layer

Please learn all of these by Friday."""
    left_out = read_list(text).left_out
    assert [(each.kind, each.entries_before, each.finding().written) for each in left_out] == [
        ("heading", 0, "My animals"),
        ("header", 0, "Word,Clue"),
        ("repeat", 1, "cat,a pet"),
        ("repeat", 1, "cat,it purrs"),
        ("comment", 1, "# to do"),
        ("unplayable", 1, "42,a number"),
        ("heading", 1, "Week 2"),
        ("instruction", 3, "Please learn all of these by Friday."),
    ]


def test_a_header_with_no_known_name_is_a_guess():
    listed = read_list("Germany,Berlin\nfrance,paris\nspain,madrid\nitaly,rome")
    assert [each.kind for each in listed.left_out] == ["guessed header"]


def test_row_numbers_are_no_unused_column():
    listed = read_list("No,Word,Clue,Teacher,Page\n1,cat,a pet,Ann,9\n2,owl,a bird,Bob,4")
    assert listed.reading.unused_columns == (
        ('"Teacher"', ("Ann", "Bob"), True),
        ('"Page"', ("9", "4"), False),
    )


def test_findings_follow_their_entries_when_a_full_keyboard_drops_some():
    rare = [f"a{chr(code)}" for code in range(0x250, 0x278)]
    listed = read_list("\n".join([*rare, "go (v.)", "big|large"]), language="en")
    last = len(listed.entries) - 1
    assert last < len(rare)
    assert (listed.trimmed, list(listed.unsure)) == ({last - 1}, [last])
    assert listed.finding(last).written == "big|large"

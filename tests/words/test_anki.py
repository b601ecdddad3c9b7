import sqlite3
from functools import partial

import pytest

from hangman_textual.words.entry import Entry
from hangman_textual.words.request import Corrections
from hangman_textual.words.word_list import MAX_BYTES, ListError
from tests.words.made_files import apkg, cells, collection, opened, zipped, zstd
from tests.words.reading import read_list

HTML = "#separator:tab\n#html:true\n"
PLAIN = "#separator:tab\n#html:false\n"
NOTES = [
    ("Spanish::Farm", "el gallo<br><i>El gallo canta.</i>", "rooster [sound:a.mp3]"),
    ("Spanish::Kitchen", "el horno", "oven"),
]


@pytest.mark.parametrize(
    ("field", "text"),
    [
        ("<div>a&nbsp;<b>b</b></div><div>c</div>", "a\xa0b\nc"),
        ('"a\n\tb"', "a  b"),
        ("a<script>if (1 < 2) b()</script><style>.c {}</style><!-- d -->", "a"),
        ("a [latex]x^2[/latex][$]y[/$][$$]z[/$$]", "a"),
        ("[anki:tts lang=en_US]a[/anki:tts][sound:b [1].mp3][[type:Back]]", "a"),
        ("""<img alt="1 > 0" src="a.png">1 &lt; 2""", "1 < 2"),
        ("<ruby>猫<rt>ねこ</rt></ruby>", "猫"),
        ("cat<hr id=answer>a pet", "a pet"),
        ('"Break a leg" is one', '"Break a leg" is one'),
    ],
)
def test_a_field_is_read_as_anki_shows_it(field, text):
    assert cells(f"{HTML}cat\t{field}\nowl\tbird") == [["cat", text], ["owl", "bird"]]


@pytest.mark.parametrize(
    ("note", "expected"),
    [
        (
            "{{c1::Lima}} is in {{c2::Peru::land}}",
            {"Lima": "___ is in Peru", "Peru": "Lima is in ___ (land)"},
        ),
        ("{{c1::Bees}} make {{c1::honey}}", {"Bees": "___ make ___", "honey": "___ make ___"}),
        ("The {{c1,2::<b>nucleus</b>}} holds", {"nucleus": "The ___ holds"}),
        ("{{c1::Rome {{c2::fell}}}} late", {"Rome fell": "___ late", "fell": "Rome ___ late"}),
        ("A {{c1::set {a} b}} is {x}}", {"set {a} b": "A ___ is {x}}"}),
        ("a " * 99 + "{{c1::cat}}", {"cat": "…" + "a " * 70 + "___"}),
        (
            "[...] make [food].\tBees make honey.<br>More",
            {"Bees": "___ make ___ (food).", "honey": "___ make ___ (food)."},
        ),
        ("It is in [...]\tIt is in Peru<br>More", {"Peru": "It is in ___"}),
        (
            "The capital is called [city]\tThe capital is called Lima  More",
            {"Lima": "The capital is called ___ (city)"},
        ),
        ("bank [n]\tbank of a river", {"bank [n]": "bank of a river"}),
        ("{{c1::never closed\tclue", {"{{c1::never closed": "clue"}),
    ],
)
def test_clozes_in_notes_and_on_cards(note, expected):
    assert dict(cells(HTML + note)) == expected


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("{{c1::image-occlusion:rect:left=.1}}\t<img src=a.jpg>\tHeart", "image occlusion"),
        ("Heart\tHeart    Toggle Masks", "image occlusion"),
        ('<img src="a.png">\t[sound:a.mp3]', "has no text"),
        ("pet\tcat", "the reverse of the card before it"),
    ],
)
def test_what_cannot_be_played_is_reported(row, reason):
    text = f"{HTML}cat\tpet\n{row}"
    assert cells(text) == [["cat", "pet"]]
    (left_out,) = opened(text).left_out
    assert left_out.line == 4
    assert reason in left_out.reason


@pytest.mark.parametrize("separator", "\t;,|:")
def test_a_header_that_names_no_separator(separator):
    rows = [["cat", "a <b>pet</b>"], ["owl", '"wise; or, not"']]
    text = "#html:true\n" + "\n".join(map(separator.join, rows))
    assert cells(text) == [["cat", "a pet"], ["owl", "wise; or, not"]]


def test_a_separator_can_be_corrected():
    assert list(opened(f"{PLAIN}cat=<pet>", "=").tables[0].rows()) == [(3, ["cat", "<pet>"])]


def test_columns_that_are_no_fields():
    settings = "#guid column:1\n#deck column:2\n#tags column:5\n#columns:Id\tDeck\tEs\tEn\tTags\n"
    (table,) = opened(f"{PLAIN}{settings}x#1\tUnit 1\tgato\tcat\tnoun").tables
    assert (table.column_names, table.group_column) == (("Es", "En", "Deck"), 2)
    assert list(table.rows()) == [(7, ["gato", "cat", "Unit 1"])]


@pytest.mark.parametrize(
    "text",
    ["# tags: easy\ncat", "# separator: tab\ncat\tpet", "br - the <br> tag", "cat\n#html:true"],
)
def test_other_text_is_not_ankis(text):
    assert opened(text).kind == ""


@pytest.mark.parametrize("part", ["collection.anki21b", "collection.anki21", "collection.anki2"])
def test_a_deck(part):
    listed = read_list(apkg(NOTES, part), "test")
    assert (listed.title, listed.groups) == ("Spanish", ["Farm", "Kitchen"])
    assert listed.entries == (
        Entry("el gallo", "rooster", "El gallo canta.", "Farm"),
        Entry("el horno", "oven", group="Kitchen"),
    )


def test_a_card_in_a_filtered_deck_keeps_its_home():
    rows = cells(apkg(NOTES, extra="UPDATE cards SET odid = did, did = 99"))
    assert [row[-1] for row in rows] == ["Farm", "Kitchen"]


def test_ankis_first_deck_is_no_group():
    assert cells(apkg([("Default", "cat", "pet")])) == [["cat", "pet"]]


def test_a_database_in_write_ahead_mode():
    data = collection(NOTES, new=False)
    assert len(cells(zipped({"collection.anki2": data[:18] + b"\2\2" + data[20:]}))) == 2


def test_decks_that_expand_are_refused():
    with pytest.raises(ListError, match="50 MB once it is unpacked"):
        opened(zipped({"collection.anki21b": zstd.compress(bytes(MAX_BYTES + 1))}))
    endless = """DROP TABLE notes; CREATE VIEW notes AS WITH RECURSIVE n (id, mid, flds) AS
        (SELECT 1, 7, 'a' UNION ALL SELECT * FROM n) SELECT * FROM n"""
    for extra in (endless, "ALTER TABLE cards ADD COLUMN more AS (zeroblob(9999999))"):
        with pytest.raises(ListError, match="a view or a generated column"):
            opened(apkg(NOTES, extra=extra))


def test_only_a_corrupt_database_is_called_damaged():
    with pytest.raises(ListError, match="damaged or cut-off Anki deck"):
        opened(zipped({"collection.anki2": collection(NOTES, new=False)[:700]}))
    with pytest.raises(ListError, match=r"no such table: cards.*fault may be hangman's"):
        opened(apkg(NOTES, extra="ALTER TABLE cards RENAME TO cards_of_a_later_anki"))


def test_a_full_disk_is_not_blamed_on_the_deck(monkeypatch):
    def fail(*_):
        raise OSError("No space left on device")

    monkeypatch.setattr("pathlib.Path.write_bytes", fail)
    with pytest.raises(ListError, match=r"No space left on device.*not the file's"):
        opened(apkg(NOTES))


def test_a_cloze_is_neither_trimmed_nor_swapped():
    cloze, swap = "Verbs {{c1::go, went, gone}} are odd\t\n", Corrections(swap=True)
    listed = read_list(f"{HTML}{cloze}gato\tcat", "test", corrections=swap)
    assert listed.entries == (Entry("cat", "gato"), Entry("go, went, gone", "Verbs ___ are odd"))
    with pytest.raises(ListError, match="clozes have no other side"):
        read_list(HTML + cloze, "test", corrections=swap)


def test_decks_that_are_played_as_words_are_no_groups():
    listed = read_list(apkg(NOTES), "test", corrections=Corrections(word_column="Deck"))
    assert ([entry.word for entry in listed.entries], listed.groups) == (["Farm", "Kitchen"], [])


def test_notes_with_more_fields_than_are_sampled():
    notes = [(*note, *["1"] * 150) for note in NOTES]
    listed = read_list(f"{HTML}#deck column:1\n" + "\n".join(map("\t".join, notes)), "test")
    assert listed.groups == ["Farm", "Kitchen"]


def test_an_export_pasted_with_its_code_fence():
    text = f"```text\n{PLAIN}#guid column:1\nKq3\tcat\tpet\n```\n"
    assert read_list(text, "test").entries == (Entry("cat", "pet"),)


def test_settings_may_be_quoted():
    listed = read_list('#deck:"Pets"\n#separator:"Comma"\ncat,pet;small\nowl,bird;wise', "test")
    assert (listed.title, listed.entries[0]) == ("Pets", Entry("cat", "pet;small", group="Pets"))


def test_an_export_of_cards_whose_answers_are_typed_in():
    (warning,) = read_list(f"{PLAIN}cat\t\nowl\t\ncow\tit moos\n", "test").warnings
    assert "lacks the answers" in warning
    assert "Notes in Plain Text" in warning
    assert not read_list(PLAIN + "cat\t\n" + "dog\tit barks\n" * 9, "test").warnings


def test_such_an_export_from_before_anki_wrote_settings():
    (warning,) = read_list("cat\t\nowl\t\nhorse\t\n", "test").warnings
    assert "Notes in Plain Text" in warning
    assert not read_list("cat\t\nowl\t\nhen\t\nhorse\tit neighs\n", "test").warnings


def test_a_deck_where_sqlite_cannot_open_bytes(monkeypatch):
    class Older(sqlite3.Connection):
        deserialize = None

    data = apkg(NOTES)
    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=Older))
    assert len(cells(data)) == 2

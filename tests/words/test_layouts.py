"""Layouts that only a competition between readings gets right, and the question that it leaves."""

import json
from pathlib import Path

import pytest

from hangman_textual.words.entry import Entry
from hangman_textual.words.packs import load_pack
from hangman_textual.words.request import Corrections
from hangman_textual.words.text.masking import hide_word
from hangman_textual.words.word_list import ListError
from tests.words.reading import read_list

SAMPLES = Path(__file__).with_name("layouts")
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))


def read(text, language=None, **corrections):
    return read_list(text, "test", language=language, corrections=Corrections(**corrections))


def rows(listed):
    return [(*entry, entry.group) for entry in listed.entries]


def is_right(listed, expected):
    found = {entry.word: entry for entry in listed.entries}
    return sorted(found) == sorted(word for word, *_ in expected) and all(
        (clue or "") in (found[word].clue or "") and (group or "") in (found[word].group or "")
        for word, clue, group in expected
    )


@pytest.mark.parametrize("name", EXPECTED)
def test_samples(name):
    readings = [read_list(SAMPLES / name)]
    for other in readings[0].other_readings[:3] if EXPECTED[name].get("may_ask") else ():
        listed = read_list(SAMPLES / name, corrections=other.corrections)
        readings.append(listed.only(other.group) if other.group else listed)
    assert any(is_right(listed, EXPECTED[name]["entries"]) for listed in readings)


def test_a_year_of_pairs_side_by_side():
    entries = load_pack("animals").entries[:104]
    lines = [
        "\t".join(["Word\tClue"] * 52),
        *("\t".join(map("\t".join, half)) for half in (entries[:52], entries[52:])),
    ]
    assert read("\n".join(lines)).entries == entries


def test_a_header_that_names_the_roles_is_obeyed():
    text = "Word,Clue\nperro,dog\ngato,cat\npájaro,bird\nconejo,rabbit\ncaballo,horse"
    assert read(text, "en").entries[0] == Entry("perro", "dog")
    assert read(text, "en", swap=True).entries[0] == Entry("dog", "perro")
    assert read(text).other_readings == ()


@pytest.mark.parametrize("column", [None, "none"])
def test_a_stray_colon_makes_no_group(column):
    listed = read("дом\nстол\nокно:\nкнига\nдверь", group_column=column)
    assert rows(listed) == [
        (word, None, None) for word in ("дом", "стол", "окно", "книга", "дверь")
    ]


@pytest.mark.parametrize(
    "text", ["Pets:\ncat\ndog\nBirds:\nowl\nhen", "Week 1,Week 2\ncat,owl\ndog,hen"]
)
def test_none_always_means_no_groups(text):
    assert len(read(text).groups) == 2
    listed = read(text, group_column="none")
    assert (len(listed.entries), listed.groups) == (4, [])


def test_tags_go_where_they_are_the_habit():
    text = 'кошка|"cat (<i>koshka</i>)"\nсобака|"dog (<i>sobaka</i>)"\nдом|"house (<i>dom</i>)"'
    assert read(text).entries[0] == Entry("кошка", "cat (koshka)")
    assert (
        read("div|the <div> tag\nspan|a stretch\nbody|the page").entries[0].clue == "the <div> tag"
    )


def test_lessons_with_their_names_to_their_left():
    text = "Lesson 1,gato,cat,Lesson 2,mesa,table\n,perro,dog,,silla,chair"
    assert sorted(rows(read(text))) == [
        ("gato", "cat", "Lesson 1"),
        ("mesa", "table", "Lesson 2"),
        ("perro", "dog", "Lesson 1"),
        ("silla", "chair", "Lesson 2"),
    ]


def test_a_clue_hides_its_word_whatever_language_was_guessed():
    ((word, clue),) = read("der Absender\tEin Brief ohne Absender.").entries
    assert {hide_word(clue, word, code) for code in ("de", "en", "da")} == {"Ein Brief ohne ___."}


@pytest.mark.parametrize("pack", ["animals", "advanced", "countries", "idioms", "science"])
@pytest.mark.parametrize("template", ["{}", "{} - {}", "{}\t{}", '"{}","{}"', "{}\n{}\n"])
def test_one_fair_reading_gets_no_question_and_no_warning(pack, template):
    listed = read("\n".join(template.format(*entry) for entry in load_pack(pack).entries[:20]))
    assert (len(listed.entries), listed.other_readings, listed.warnings) == (20, (), ())


@pytest.mark.parametrize("pack", ["french", "german", "italian", "portuguese", "spanish"])
@pytest.mark.parametrize("header", ["", "Front\tBack\n"])
def test_two_languages_always_have_a_rival(pack, header):
    entries = load_pack(pack).entries[::40]
    listed = read(header + "\n".join(map("\t".join, entries)))
    assert [other.options for other in listed.other_readings] == [("--swap",)]
    assert read("\n".join(map("\t".join, entries)), listed.language).other_readings == ()


# fmt: off
KINDS = {
    "clues with gaps": (
        "shock|I got a ______ today\nbill|Pay the ______.\ngift|It was a ______ for me",
        [("shock", "I got a ______ today"), ("bill", "Pay the ______."),
         ("gift", "It was a ______ for me")],
    ),
    "a link's address": (
        "[source]: https://example.org\n\nweir - a dam\nford - a crossing",
        [("weir", "a dam"), ("ford", "a crossing")],
    ),
    "an HTML table": (
        "<table>\n<tr><th>Word</th><th>Clue</th></tr>\n<tr><td>weir</td><td>a dam</td></tr>\n"
        "<tr><td>ford</td><td>a crossing</td></tr>\n</table>",
        [("weir", "a dam"), ("ford", "a crossing")],
    ),
    "a header over several columns": (
        "Word,Translation,,Page\nweir,presa,,1\nwade,,vadear,2\nford,vado,,4",
        [("weir", "presa"), ("wade", "vadear"), ("ford", "vado")],
    ),
    "a header with an empty first cell": (
        ",meaning,example\nweir,a dam,The weir roars\nford,a crossing,We use the ford",
        [("weir", "a dam"), ("ford", "a crossing")],
    ),
    "pairs side by side with the clue first": (
        "Clue,Word,Clue,Word\na dam,weir,a pet,cat\na crossing,ford,a bird,owl",
        [("weir", "a dam"), ("cat", "a pet"), ("ford", "a crossing"), ("owl", "a bird")],
    ),
    "choices that may share their end": (
        "a thorny/tricky issue\tx\na wave/ a swell\ty\na bit/very little\tz",
        [("a thorny/tricky issue", "x"), ("a wave", "y", "a wave/ a swell"),
         ("a bit", "z", "a bit/very little")],
    ),
}
# fmt: on


@pytest.mark.parametrize("kind", KINDS)
def test_kinds_of_list(kind):
    text, expected = KINDS[kind]
    listed = read(text)
    assert list(listed.entries) == [Entry(*fields) for fields in expected]
    assert listed.faults == []


def test_a_paragraph_of_words_is_no_phrase():
    words = [word for word, _ in load_pack("advanced").entries if word.isalpha()]
    assert [word for word, _ in read(" ".join(words)).entries] == words


def test_a_tick_on_a_few_rows_is_no_group():
    entries = load_pack("animals").entries[:12]
    lines = (f"{word}\t{clue}\t{'new' if n < 3 else ''}" for n, (word, clue) in enumerate(entries))
    assert read("\n".join(f"{line}\tab{n}cd" for n, line in enumerate(lines))).groups == []


def test_a_sound_in_brackets_does_not_hide_the_second_language():
    text = "Agree (agrí) = Concordar\nArrive (arráive) = Chegar\nWrite (ráite) = Escrever"
    text += "\nThink (fínque) = Pensar\nKnow (nôu) = Conhecer\nWalk (uóque) = Caminhar"
    assert [other.options for other in read(text).other_readings] == [("--swap",)]


def test_a_header_that_calls_both_sides_words_does_not_say_which_is_learnt():
    rows = "\ndog,perro\ncat,gato\nhorse,caballo"
    rivals = read(f"English word,Spanish word{rows}").other_readings
    assert [other.options for other in rivals] == [("--swap",)]
    assert read(f"English word,Spanish meaning{rows}").other_readings == ()


def test_a_row_that_was_only_numbered_is_blank():
    listed = read("No,Word,Clue\n1,cat,pet\n2,owl,bird\n3,,\n4,,42\n5,,")
    assert [line for line, _ in listed.skipped] == [1, 5]


def test_repeats_in_a_dictionary_are_reported_by_their_lines():
    listed = read("cat\nowl\nhen\nice cream\nfox\nowl\nfox\nOwl\nemu")
    assert [word for word, _ in listed.entries] == ["cat", "owl", "hen", "ice cream", "fox", "emu"]
    assert listed.skipped == (
        (6, '"owl" repeats line 2'),
        (7, '"fox" repeats line 5'),
        (8, '"Owl" repeats line 2'),
    )


def test_other_forms_after_a_comma_are_no_clues():
    listed = read("das Haus, die Häuser\nder Baum, die Bäume\ndie Maus, die Mäuse")
    assert listed.entries == (
        Entry("das Haus", note="die Häuser", needs_capitals=True),
        Entry("der Baum", note="die Bäume", needs_capitals=True),
        Entry("die Maus", note="die Mäuse", needs_capitals=True),
    )


def test_a_comma_does_not_divide_a_cell():
    places = ["Paris, France", "Lima, Peru", "Oslo, Norway"]
    assert read(json.dumps(places)).entries == tuple(Entry(place) for place in places)


def test_a_run_may_start_with_two_forms_of_a_word():
    assert len(read("a, an, the, is, was, said").entries) == 6


@pytest.mark.parametrize(
    "header", ["Word, Clue, Group", "Word\tDefinition\tGroup", "Term;Meaning;Example;Notes;Level"]
)
def test_a_header_alone_is_no_list(header):
    with pytest.raises(ListError, match="was read as the header"):
        read(header)


@pytest.mark.parametrize(
    ("text", "first", "count"),
    [
        ("otter\tclue 0\nbadger\tclue 1\nfox\tclue 2", ("otter", "clue 0", None), 3),
        ("Autumn Week 1 - Food\ncat - a pet\ndog - it barks", ("cat", "a pet", None), 2),
        ("word,clue\nword1,clue1\nword2,clue2", ("word1", "clue1", None), 2),
        (
            "Random Access Memory,RAM,内存\nSolid State Drive,SSD,固态硬盘\n"
            "Local Area Network,LAN,局域网",
            ("Random Access Memory", "内存", None),
            3,
        ),
        (
            "FR,EN\nç – la cédille,the cedilla\në – le tréma,the dots\né – un accent,an accent",
            ("ç – la cédille", "the cedilla", None),
            3,
        ),
        (
            "HOME\nQ: roof\nA: toit\n\nQ: wall\nA: mur\n\nFOOD\nQ: egg\nA: oeuf\n\n"
            "Q: milk\nA: lait",
            ("toit", "roof", "HOME"),
            4,
        ),
        (
            "My words\n\nHOME\ntetto / roof\nmuro / wall\n\nFOOD\nuovo / egg\nlatte / milk\n\n"
            "PETS\ncane / dog\ngatto / cat",
            ("tetto", "roof", "HOME"),
            6,
        ),
        (
            "Name: ____\n\nHome\n\nroof#keeps rain out\nwall#holds it up\n\nFood\n\n"
            "egg#a hen lays it\nmilk#a cow gives it\n\nPets\n\ndog#it barks\ncat#it purrs",
            ("roof", "keeps rain out", "Home"),
            6,
        ),
    ],
)
def test_readings_that_only_just_win(text, first, count):
    found = rows(read(text))
    assert (found[0], len(found)) == (first, count)


@pytest.mark.parametrize(
    "text",
    [
        "# Words\n\n- Pets\n- Birds\n\n## Pets\n- cat\n- dog\n\n## Birds\n- owl\n- hen",
        '"""\nMy quiz 0.1\n"""\ncat#a pet\ndog#it barks\nowl#a bird\nhen#it lays eggs',
        'words = {\n"cat": ["a pet"],\n"dog": ["it barks"],\n"owl": ["a bird"],\n"hen": ["fowl"]}',
        'export const words = [\n"cat", "dog", "owl", "hen"\n];\n',
    ],
)
def test_what_stands_around_a_list_is_not_played(text):
    assert [entry.word for entry in read(text).entries] == ["cat", "dog", "owl", "hen"]


def test_a_letter_of_three_characters_and_a_word_of_two():
    listed = read("D\n- Dob\n- Duna\n\nDzs\n- Dzsem\n\nJ\n- Jó\n- Jól\n- Jég")
    assert [entry.word for entry in listed.entries] == ["Dob", "Duna", "Dzsem", "Jó", "Jól", "Jég"]
    assert not listed.groups


def test_one_missing_definition_does_not_make_the_translations_the_clues():
    lines = [f"{word}\t{clue}\tvertaling" for word, clue in load_pack("animals").entries[:50]]
    listed = read("\n".join(["Word\tDefinition\tTranslation", *lines, "yeti\t\tsneeuwman"]))
    assert listed.entries[0] == load_pack("animals").entries[0]


@pytest.mark.parametrize("place", [5, 600])
@pytest.mark.parametrize("end", ["", "\t"])
def test_a_doubled_tab_keeps_its_clue_however_late_it_comes(place, end):
    lines = [f"{word}\t{clue}{end}" for word, clue in load_pack("spanish").entries]
    clean = read("\n".join(lines))
    lines[place] = lines[place].replace("\t", "\t\t")
    assert read("\n".join(lines)).entries == clean.entries


def test_hundreds_of_keys_are_words_even_with_several_meanings_each():
    words = [f"word{a}{b}" for a in "abcdefghijklmno" for b in "abcdefghijklmno"]
    meanings = {word: ["eins", "zwei", "drei", "vier", "fünf"] for word in words}
    assert [entry.word for entry in read(json.dumps(meanings)).entries] == words


def test_a_separator_after_a_wide_gap_is_not_left_in_the_clues():
    entries = [entry for entry in load_pack("animals").entries if entry.word.isalpha()][:60]
    lines = [f"{word:20}#{clue}" for word, clue in entries]
    assert list(read("\n".join([*lines, "yeti      a myth"])).entries[:50]) == entries[:50]


def test_numbered_definitions_before_their_words():
    listed = read("1. A pet that purrs - cat\n2. A bird of night - owl\n3. It barks at you - dog")
    assert [entry.word for entry in listed.entries] == ["cat", "owl", "dog"]


def test_a_long_line_with_no_clue_gets_one_doubt():
    listed = read("cat - a pet\n\ndog - it barks\n\nowl a bird of the night\n\nhen - a layer")
    assert [doubt.line for doubt in listed.doubts] == [5]


@pytest.mark.parametrize("letter", "UWT")
def test_a_column_headed_group_may_hold_short_codes(letter):
    listed = read(f"word,clue,group\nvela,candle,{letter}1\nvela,sail,{letter}2\n")
    assert rows(listed) == [("vela", "candle", f"{letter}1"), ("vela", "sail", f"{letter}2")]
